import type { Entity } from '../../../api/entity.ts'
import type { MapOptions, PlacedMap, TilesOptions } from '../../../api/tiles.ts'

/** One call of `world.spawnMap` or `world.spawnTiles`. Only its lists are ever changed in place. */
export interface Placement {
  readonly map: string
  readonly options: MapOptions & Pick<TilesOptions, 'properties'>
  /** Whether it is one layer that the game has made, with none of the map's own. */
  readonly isBare?: boolean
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
