// The part of a loaded map that the world uses. It imports none of the code that reads one.
import type { Entity, SpawnOptions } from '../../api/entity.ts'
import type { MapOptions, PlacedMap } from '../../api/tiles.ts'
import type { TileMap } from '../../assets/tile-map.ts'
import type { StoredEntity } from '../../core/entities/entity-record.ts'
import type { Core } from '../../core/world/core.ts'
import type { Pair } from '../../errors/check.ts'
import type { TilesContent } from '../../picture/picture.ts'

/**
 * Spawns a part of a map. `key` tells which part it is, however the map is edited. With `tiles` it shows those, and its
 * `look` gives the tint, blend mode, layer and parallax.
 */
export type SpawnTiles = (key: string, options: SpawnOptions, tiles?: TilesContent) => Entity

/** One call of `world.spawnMap`. Never changed in place. */
export interface Placement {
  readonly map: string
  readonly options: MapOptions
  readonly inScene: boolean
  /** One for each part, in the order of the map. */
  readonly parts: readonly Entity[]
  /** The very lists that the game was given. */
  readonly lists: Pick<PlacedMap, 'entities' | 'colliders'>
  /** In a saved game: what the map asked for when it was saved, for each of `parts`. */
  readonly plans?: readonly PartPlan[]
}

export interface PartPlan {
  readonly key: string
  /** What it was spawned from, as JSON. A collider's key says all that. */
  readonly json?: string
}

export interface LoadedMap extends TileMap {
  /** Does the work of `world.spawnMap`. `size` is the game's. */
  place(spawn: SpawnTiles, options: unknown, size: Pair): PlacedMap
  /** What a saved game holds in order to follow later edits of the map. */
  plans(placement: Placement, core: Core): PartPlan[]
  /** Takes the looks off those stored entities that the map now draws otherwise, as their pictures may be gone. */
  stripChanged(placement: Placement, entities: readonly StoredEntity[], core: Core): void
  /** Brings the entities of a restored placement into line with the map as it is now. */
  follow(placement: Placement, core: Core): Placement
}
