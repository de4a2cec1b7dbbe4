import { cellsPerPixelOf, layerOf } from './cells.ts'

/** An odd number with well-mixed bits, which scatters levels over the table. */
const LEVEL_STRIDE = 0x85ebca6b | 0

/** The boxes of a `StaticGrid` that are in one collision layer and fit cells of one size. */
export class StaticLevel {
  /** As `levelFor` gives it. */
  readonly number: number
  readonly layer: number
  readonly salt: number
  readonly cellsPerPixel: number = 0
  /** The size of the largest box: how far one may stick out of the cell that holds its top left corner. */
  width: number = 0
  height: number = 0
  count: number = 0
  items: Int32Array = new Int32Array(16)

  constructor(number: number) {
    this.number = number
    this.layer = layerOf(number)
    this.salt = Math.imul(number, LEVEL_STRIDE)
    this.cellsPerPixel = cellsPerPixelOf(number)
  }
}
