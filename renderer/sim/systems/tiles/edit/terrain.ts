// Chooses edge tiles from Tiled's terrain sets, which is also called autotiling.
import { oneOf } from '../../../errors/check.ts'
import type { TerrainSet } from '../model/map-data.ts'

/** From a cell to its neighbours, in the order of a tile's sides: clockwise from the top, edges and corners in turn. */
const AROUND = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const
const NO_SIDES: readonly number[] = AROUND.map(() => 0)

/** What painting needs of a layer. `painted` is the terrain that a cell was painted with, if it was. */
export interface Canvas {
  tileAt(column: number, row: number): number | undefined
  paintedAt(column: number, row: number): string | undefined
  put(column: number, row: number, tile: number | undefined, painted: string | undefined): void
}

export function paintTerrain(
  sets: readonly TerrainSet[],
  canvas: Canvas,
  column: number,
  row: number,
  terrain: string | undefined,
): void {
  if (terrain !== undefined)
    oneOf('tiles.setTerrain', 'terrain', terrain, [...new Set(sets.flatMap(({ terrains }) => terrains))])
  const here = canvas.tileAt(column, row) ?? 0
  const fitting = sets.filter(({ terrains }) => terrain === undefined || terrains.includes(terrain))
  const set = fitting.find(({ tiles }) => tiles.has(here)) ?? (terrain === undefined ? undefined : fitting[0])
  if (!set) canvas.put(column, row, undefined, undefined)
  else if (set.type === 'corner')
    paintCorners(set, canvas, column, row, terrain === undefined ? 0 : set.terrains.indexOf(terrain) + 1)
  else paintCell(set, canvas, column, row, terrain)
}

/** As in Tiled: all four corners take the terrain, so the cells around become its border. */
function paintCorners(set: TerrainSet, canvas: Canvas, column: number, row: number, terrain: number): void {
  for (const [across, down] of [[0, 0], ...AROUND]) {
    const tile = canvas.tileAt(column + across, row + down)
    const isCentre = across === 0 && down === 0
    const before = tile === undefined ? NO_SIDES : set.tiles.get(tile)?.sides
    if (!before && !isCentre) continue
    const sides = AROUND.map(([x, y], side) =>
      side % 2 === 0 ? 0 : x !== across && y !== down ? terrain : (before?.[side] ?? 0),
    )
    canvas.put(
      column + across,
      row + down,
      sides.some(Boolean) ? bestTile(set, sides, column + across, row + down) : undefined,
      undefined,
    )
  }
}

/** A terrain stays within its own cells. A side that two terrains share takes the earlier in the set, and next to an empty cell none. */
function paintCell(set: TerrainSet, canvas: Canvas, column: number, row: number, painted: string | undefined): void {
  const terrainAt = (across: number, down: number): number => {
    const name = across === column && down === row ? painted : canvas.paintedAt(across, down)
    if (name !== undefined || (across === column && down === row))
      return name === undefined ? 0 : set.terrains.indexOf(name) + 1
    return Math.max(...(set.tiles.get(canvas.tileAt(across, down) ?? 0)?.sides ?? NO_SIDES))
  }
  const cells = [[0, 0], ...AROUND].map(([x, y]) => [column + x, row + y, terrainAt(column + x, row + y)])
  const chosen = cells.map(([x, y, own]) => {
    const sides = AROUND.map(([across, down], side) =>
      side % 2 === 1 && set.type === 'edge'
        ? 0
        : Math.min(own, terrainAt(x + across, y + down), terrainAt(x + across, y), terrainAt(x, y + down)),
    )
    return own === 0 ? undefined : bestTile(set, sides, x, y, own)
  })
  for (const [index, [x, y, own]] of cells.entries()) {
    if (own > 0 || index === 0) canvas.put(x, y, chosen[index], set.terrains[own - 1])
  }
}

/** Of those that differ at the fewest sides, one by their probabilities. The cell decides which, so it is the same each time. */
function bestTile(
  { tiles }: TerrainSet,
  wanted: readonly number[],
  column: number,
  row: number,
  own: number = Infinity,
): number | undefined {
  let [least, total] = [Number.POSITIVE_INFINITY, 0]
  let best: [tile: number, upTo: number][] = []
  for (const [tile, { sides, probability }] of tiles) {
    // A wrong edge shows more than a wrong corner, and a later terrain than the cell's own most of all.
    const misses = sides.reduce(
      (sum, terrain, side) => sum + (terrain === wanted[side] ? 0 : terrain > own ? 16 : 2 - (side % 2)),
      0,
    )
    if (misses > least) continue
    if (misses < least) [least, total, best] = [misses, 0, []]
    total += probability
    best.push([tile, total])
  }
  const mixed = Math.imul(Math.imul(column, 0x9e3779b1) ^ Math.imul(row + 1, 0x85ebca6b), 0xc2b2ae35)
  const roll = ((Math.imul(mixed ^ (mixed >>> 15), 0x27d4eb2f) >>> 0) / 2 ** 32) * total
  return (best.find(([, upTo]) => roll < upTo) ?? best[0])?.[0]
}
