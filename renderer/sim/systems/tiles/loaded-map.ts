// The part of a loaded map that the world uses. It imports none of the code that reads one.
import type { Entity, SpawnOptions } from '../../api/entity.ts'
import type { PlacedMap } from '../../api/tiles.ts'
import type { TileMap } from '../../assets/tile-map.ts'
import type { Pair } from '../../errors/check.ts'
import type { TilesContent } from '../../picture/picture.ts'

/** Spawns an entity. With `tiles` it shows those, and its `look` gives the tint, blend mode, layer and parallax. */
export type SpawnTiles = (options: SpawnOptions, tiles?: TilesContent) => Entity

export interface LoadedMap extends TileMap {
  /** Does the work of `world.spawnMap`. `size` is the game's. */
  place(spawn: SpawnTiles, options: unknown, size: Pair): PlacedMap
}
