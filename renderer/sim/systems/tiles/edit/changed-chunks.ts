// The chunks that are drawn in place of a map's own, where a game has changed its tiles.
import type { TileChunk } from '../../../assets/tile-map.ts'
import { runOf, withoutCells } from '../model/listed-tiles.ts'
import type { CellLayer } from '../model/map-data.ts'
import type { LayerCells } from './layer-cells.ts'

/** For a listed layer: the keys of the runs that have tiles in each cell. */
const runsOfLayers = new WeakMap<CellLayer, Map<string, Set<number>>>()

/** The keys of the chunks that show a cell. */
export function chunkKeysAt(layer: CellLayer, column: number, row: number): number[] {
  const key = layer.layout.keyOf(column, row)
  return layer.isListed ? [key, ...(runsOf(layer).get(`${column} ${row}`) ?? [])] : [key]
}

export function buildChunk(cells: LayerCells, key: number): TileChunk {
  const { own, map } = cells
  const run = own.isListed && runOf(own.chunks, key)
  if (run) return withoutCells(run, (column, row) => cells.isChanged(column, row), map)
  return own.layout.build(
    key,
    (_, column, row) => (own.isListed && !cells.isChanged(column, row) ? 0 : cells.gidAt(column, row)),
    (id) => map.frames.get(id) as number,
  )
}

function runsOf(layer: CellLayer): Map<string, Set<number>> {
  const known = runsOfLayers.get(layer)
  if (known) return known
  const runs = new Map<string, Set<number>>()
  for (const { key, columns, rows } of layer.chunks) {
    for (const [index, column] of columns.entries()) {
      const cell = `${column} ${rows[index]}`
      runs.set(cell, (runs.get(cell) ?? new Set<number>()).add(key))
    }
  }
  runsOfLayers.set(layer, runs)
  return runs
}
