// The part of a loaded map that the world uses. It imports none of the code that reads one.
import type { Entity, SpawnOptions } from '../../api/entity.ts'
import type { PlacedMap, TileHit, TilesOptions } from '../../api/tiles.ts'
import type { TileMap } from '../../assets/tile-map.ts'
import type { StoredEntity } from '../../core/entities/entity-record.ts'
import type { SlottedEntity } from '../../core/entities/entity-table.ts'
import type { Core } from '../../core/world/core.ts'
import type { Pair } from '../../errors/check.ts'
import type { TilesContent } from '../../picture/picture.ts'
import type { EditorHost, LayerEditor } from './edit/layer-editor.ts'
import type { PartPlan, Placement } from './model/placement.ts'

/**
 * Spawns a part of a map. `key` tells which part it is, however the map is edited. With `tiles` it shows those, and its
 * `look` gives the tint, blend mode, layer and parallax.
 */
export type SpawnTiles = (key: string, options: SpawnOptions, tiles?: TilesContent) => Entity

export interface LoadedMap extends TileMap {
  /** Does the work of `world.spawnMap`. `size` is the game's. */
  place(spawn: SpawnTiles, options: unknown, size: Pair): PlacedMap
  /** What a saved game holds in order to follow later edits of the map. */
  plans(placement: Placement, core: Core): PartPlan[]
  /** Takes the looks off those stored entities that the map now draws otherwise, as their pictures may be gone. */
  stripChanged(placement: Placement, entities: readonly StoredEntity[], core: Core): void
  /** Brings the entities of a restored placement into line with the map as it is now. If the game has set tiles and the
   * map's colliders have changed, all are spawned afresh, and it says so. */
  follow(placement: Placement, core: Core, isEdited: boolean): [placement: Placement, isAfresh: boolean]
  /** Checks the options of `world.spawnTiles`, and returns those of its entity. */
  checkLayer(call: string, options: TilesOptions): SpawnOptions
  createEditor(host: EditorHost, entity: SlottedEntity): LayerEditor
  /** The solid tile with that tag that is nearest a point in the world. */
  tileNear(editors: readonly LayerEditor[], tag: string | undefined, point: Pair): TileHit | undefined
}
