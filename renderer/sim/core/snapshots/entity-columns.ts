import { POSE, SIZE_AND_SCALE } from '../../picture/picture.ts'
import { bytesOf } from '../data/pages.ts'
import type { EntityTable } from '../entities/entity-table.ts'

/** The table's arrays under their saved names, each with its type and how many numbers a slot has in it. */
export const COLUMNS = {
  poses: [Float64Array, POSE, (table: EntityTable) => table.picture.poses],
  sizeAndScale: [Float64Array, SIZE_AND_SCALE, (table: EntityTable) => table.picture.sizeAndScale],
  frames: [Uint16Array, 1, (table: EntityTable) => table.picture.frames],
  ids: [Float64Array, 1, (table: EntityTable) => table.picture.ids],
  parents: [Int32Array, 1, (table: EntityTable) => table.picture.parents],
  blends: [Uint8Array, 1, (table: EntityTable) => table.picture.blends],
  depths: [Float64Array, 1, (table: EntityTable) => table.picture.depths],
  resetTicks: [Float64Array, 1, (table: EntityTable) => table.resetTicks],
} as const

export type ColumnName = keyof typeof COLUMNS
export type Columns = { readonly [Name in ColumnName]: InstanceType<(typeof COLUMNS)[Name][0]> }

export const COLUMN_NAMES = Object.keys(COLUMNS) as readonly ColumnName[]

/** The part of a column that is in use. */
export function columnBytes(table: EntityTable, name: ColumnName): Uint8Array {
  const [type, width, arrayOf] = COLUMNS[name]
  return bytesOf(arrayOf(table), table.picture.count * width * type.BYTES_PER_ELEMENT)
}

export function mapColumns<Value>(make: (name: ColumnName) => Value): Record<ColumnName, Value> {
  const made = {} as Record<ColumnName, Value>
  for (const name of COLUMN_NAMES) made[name] = make(name)
  return made
}
