import { whole } from '../../../errors/check.ts'
import { EvenstepError, messageOf } from '../../../errors/evenstep-error.ts'
import { type Allowance, FARTHEST_CELL } from '../model/limits.ts'
import type { Fields } from './fields.ts'
import { inflate } from './inflate.ts'

export const LARGEST_GID = 0xffffffff

/** A rectangle of cells, row by row. */
export interface Block {
  readonly column: number
  readonly row: number
  readonly width: number
  readonly gids: Uint32Array
}

/** The cells of a tile layer: one block, or those of an infinite map's chunks. */
export function readBlocks(layer: Fields, infinite: boolean, cells: Allowance): Block[] {
  const { data } = layer.values
  const isEmpty = typeof data === 'string' ? data.trim() === '' : Array.isArray(data) && data.length === 0
  if (infinite && isEmpty && !layer.has('chunks')) return []
  const holders = layer.has('chunks') ? [...layer.children('chunks')] : [layer]
  const sized = holders.map((holder) => {
    const [width, height] = [holder.whole('width', undefined, 0), holder.whole('height', undefined, 0)]
    cells.spend(layer.place, width * height)
    return { holder, width, height }
  })
  return sized.map(({ holder, width, height }) => ({
    column: holder.whole('x', 0, -FARTHEST_CELL, FARTHEST_CELL),
    row: holder.whole('y', 0, -FARTHEST_CELL, FARTHEST_CELL),
    width,
    gids: readGids(layer, holder, width * height),
  }))
}

function readGids(layer: Fields, holder: Fields, count: number): Uint32Array {
  const encoding = layer.choice('encoding', ['csv', 'base64'])
  if (typeof holder.values.data === 'string') {
    const data = holder.text('data')
    return encoding === 'csv' ? fromCsv(layer.place, data, count) : fromBase64(layer, data, count)
  }
  const listed = holder.list('data')
  checkCount(layer.place, listed.length, count)
  const gids = new Uint32Array(count)
  for (let at = 0; at < count; at++) gids[at] = whole(layer.place, 'each tile', listed[at], 0, LARGEST_GID)
  return gids
}

function fromCsv(place: string, data: string, count: number): Uint32Array {
  const gids = new Uint32Array(count)
  let found = 0
  for (let start = 0; start < data.length; found++) {
    const comma = data.indexOf(',', start)
    const end = comma < 0 ? data.length : comma
    const cell = data.slice(start, end).trim()
    if (cell === '' && comma < 0) break
    gids[found] = whole(place, 'each tile', /^\d+$/.test(cell) ? Number(cell) : cell, 0, LARGEST_GID)
    start = end + 1
  }
  checkCount(place, found, count)
  return gids
}

function fromBase64(layer: Fields, data: string, count: number): Uint32Array {
  const compression = layer.text('compression', '') && layer.choice('compression', ['zlib', 'gzip', 'zstd'] as const)
  let bytes: Uint8Array
  try {
    const binary = atob(data)
    bytes = new Uint8Array(binary.length)
    for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at)
    if (compression !== '') bytes = inflate(bytes, compression, 4 * count)
  } catch (error) {
    const form = compression || 'base64'
    throw new EvenstepError(`${layer.place}: its ${form} data is damaged (${messageOf(error)}). Save the map again.`)
  }
  checkCount(layer.place, bytes.length / 4, count)
  // Little-endian, as is every machine that Electron, Node and Deno share.
  return new Uint32Array(bytes.buffer)
}

function checkCount(place: string, found: number, count: number): void {
  if (found !== count)
    throw new EvenstepError(`${place}: holds ${found} tiles for its ${count} cells. Save the map again.`)
}
