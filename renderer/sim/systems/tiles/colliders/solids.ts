// Finds what is solid in a map's layers.

import type { MapProperties } from '../../../api/tiles.ts'
import { MAX_FRAMES } from '../../../assets/frames.ts'
import type { Grid } from '../../../assets/tile-map.ts'
import { boxAround, type Figure, isBox, rectangle, transformed } from '../model/figures.ts'
import { seenFrom } from '../model/levels.ts'
import { Allowance, MAX_POINTS } from '../model/limits.ts'
import type { Box, LayerData, MapData, ObjectData, TileData } from '../model/map-data.ts'
import { checkOutline, layoutOf, tileFigures } from '../model/object-layout.ts'
import { staggeredOutline } from '../model/stagger.ts'
import { flipBy, inTurn, moveBy, pixelsOf, projection, withoutMove } from '../model/transform.ts'
import { chunkQuads, MAX_CHUNK_TILES, QUAD } from '../model/visible-tiles.ts'
import { type Material, materialOf } from './material.ts'

/** All the figures of one material, in pixels from the map's origin. */
export interface Solid {
  readonly material: Material
  readonly figures: Figure[]
}

/** A figure of one tile in one flip: about the centre of its picture, or with `fillsCell` about that of its cell. */
export interface Stamp {
  readonly material: Material
  readonly figure: Figure
  readonly box: Box | undefined
  readonly fillsCell: boolean
}

/** A game can tell these apart, so each is an entity of its own. */
export function standsAlone(object: ObjectData, material: Material): boolean {
  return object.name !== '' || object.kind === 'tile' || object.kind === 'text' || material.body.sensor === true
}

export function findSolids(map: MapData): Solid[] {
  const solids = new Map<string, Solid>()
  const points = new Allowance(4 * MAX_POINTS, 'corners of solid shapes before they are merged')
  const solidOf = (material: Material): Solid => {
    const key = JSON.stringify(material)
    if (!solids.has(key)) solids.set(key, { material, figures: [] })
    return solids.get(key) as Solid
  }
  const add = (solid: Solid, figure: Figure): void => {
    points.spend(map.place, figure.points.length)
    solid.figures.push(figure)
  }
  for (const layer of map.layers) {
    if (layer.kind === 'tiles') stampTiles(seenFrom(layer, map), layer, solidOf, add)
    for (const { material, figure } of objectSolids(map, layer)) add(solidOf(material), figure)
  }
  return [...solids.values()]
}

/** The figures of a layer's objects that are merged with others. */
export function objectSolids(map: MapData, layer: LayerData): { material: Material; figure: Figure }[] {
  return (layer.kind === 'objects' ? layer.objects : []).flatMap((object) => {
    const material = materialOf(layer, [object], false)
    if (!material || standsAlone(object, material)) return []
    const { toLayer, figure } = layoutOf(object, seenFrom(layer, map).grid)
    if (!figure) return []
    checkOutline(object)
    return { material, figure: transformed(figure, inTurn(toLayer, moveBy(...layer.offset))) }
  })
}

function stampTiles(
  map: MapData,
  layer: LayerData & { kind: 'tiles' },
  solidOf: (material: Material) => Solid,
  add: (solid: Solid, figure: Figure) => void,
): void {
  const stamps = new Map<number, (Stamp & { solid: Solid })[]>()
  const quads = new Float64Array(QUAD * MAX_CHUNK_TILES)
  // Boxes in a row are joined as they come, which leaves the union far less to do.
  const runs = new Map<Solid, [number, number, number, number]>()
  const endRun = ([left, top, right, bottom]: Box, solid: Solid): void =>
    add(solid, transformed(rectangle(right - left, bottom - top), moveBy((left + right) / 2, (top + bottom) / 2)))

  for (const chunk of map.tileLayers[layer.index].chunks) {
    const count = chunkQuads(map, chunk, { seconds: 0 }, quads)
    for (let index = 0; index < count; index++) {
      const key = MAX_FRAMES * chunk.flips[index] + chunk.frames[index]
      if (!stamps.has(key))
        stamps.set(
          key,
          stampsOf(map.grid, layer, map.tiles[chunk.frames[index]], chunk.flips[index]).map((stamp) => ({
            ...stamp,
            solid: solidOf(stamp.material),
          })),
        )
      for (const { solid, figure, box, fillsCell } of stamps.get(key) ?? []) {
        const [column, row, at] = [chunk.columns[index], chunk.rows[index], index * QUAD]
        const [left, top] = [chunk.left + quads[at], chunk.top + quads[at + 1]]
        const around = fillsCell
          ? pixelsOf(map.grid, [column, row, column + 1, row + 1])
          : [left, top, left + quads[at + 2], top + quads[at + 3]]
        const x = (around[0] + around[2]) / 2 + layer.offset[0]
        const y = (around[1] + around[3]) / 2 + layer.offset[1]
        const run = runs.get(solid)
        if (!box) add(solid, transformed(figure, moveBy(x, y)))
        else if (
          run &&
          run[1] === y + box[1] &&
          run[3] === y + box[3] &&
          run[0] <= x + box[2] &&
          run[2] >= x + box[0]
        ) {
          run[0] = Math.min(run[0], x + box[0])
          run[2] = Math.max(run[2], x + box[2])
        } else {
          if (run) endRun(run, solid)
          runs.set(solid, [x + box[0], y + box[1], x + box[2], y + box[3]])
        }
      }
    }
  }
  runs.forEach(endRun)
}

/** `own` are the properties that a game has given the cell. */
export function stampsOf(grid: Grid, layer: LayerData, tile: TileData, flips: number, own?: MapProperties): Stamp[] {
  const last = own ? [{ place: 'tiles.setProperties', class: '', properties: own }] : []
  const stamp = (material: Material | undefined, figure: Figure, fillsCell: boolean): Stamp[] =>
    material ? [{ material, figure, box: isBox(figure) ? boxAround(figure.points) : undefined, fillsCell }] : []
  const shapes = tileFigures(tile, [tile.width, tile.height])
  if (shapes.length > 0)
    return shapes.flatMap(({ shape, figure }) =>
      stamp(materialOf(layer, [tile, shape, ...last], true), transformed(figure, flipBy(flips)), false),
    )
  const cell: Figure = grid.stagger
    ? { kind: 'area', points: staggeredOutline(grid, grid.stagger) }
    : rectangle(grid.isometric ? grid.cellHeight : grid.cellWidth, grid.cellHeight)
  return stamp(materialOf(layer, [tile, ...last], false), transformed(cell, withoutMove(projection(grid))), true)
}
