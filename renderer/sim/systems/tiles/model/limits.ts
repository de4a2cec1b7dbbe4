import { MAX_NESTING } from '../../../assets/xml.ts'
import { EvenstepError } from '../../../errors/evenstep-error.ts'

/** Over all the tile layers of a map. At four bytes a cell, this also caps inflated data at 64 MB. */
export const MAX_CELLS = 4096 * 4096
/** Of one map or level. */
export const MAX_LAYERS = 1024
export const MAX_LEVELS = 4096
/** Over all object layers and the collision shapes of all tiles. */
export const MAX_OBJECTS = 100_000
/** Over all polygons and polylines, as drawn and again as merged into colliders. */
export const MAX_POINTS = 500_000
/** How far from the origin a cell may lie, and how large one may be in pixels. */
export const FARTHEST_CELL = 1_000_000
export const LARGEST_TILE_PX = 16384
/** For places, sizes and offsets. */
export const FARTHEST_PX = 100_000_000

/** Counts something over a whole map, and refuses the map as soon as there is too much. */
export class Allowance {
  readonly #most: number
  readonly #what: string
  #used: number = 0

  constructor(most: number, what: string) {
    this.#most = most
    this.#what = what
  }

  spend(place: string, amount: number): void {
    this.#used += amount
    if (this.#used > this.#most)
      throw new EvenstepError(`${place}: the map is past the limit of ${this.#most} ${this.#what}. Split it up.`)
  }
}

export function checkNesting(place: string, depth: number): void {
  if (depth > MAX_NESTING)
    throw new EvenstepError(`${place}: nested more than ${MAX_NESTING} deep, which is the limit.`)
}

export function unsupported(place: string, what: string, wayOut: string): never {
  throw new EvenstepError(`${place}: ${what} is not supported. ${wayOut}`)
}
