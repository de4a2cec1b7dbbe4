// Where Tiled's objects lie. It turns each about its x and y, which is a corner, where an entity turns about its centre.

import type { Grid } from '../../../assets/tile-map.ts'
import type { Pair } from '../../../errors/check.ts'
import { checkShape } from '../../../shapes/check-shape.ts'
import { type Figure, figureOf, rectangle, transformed } from './figures.ts'
import { fitTile } from './fit-tile.ts'
import type { ObjectData, TileData } from './map-data.ts'
import {
  apply,
  inTurn,
  moveBy,
  projection,
  scaleBy,
  type Transform,
  turnBy,
  UNMOVED,
  withoutMove,
} from './transform.ts'

/** A tile's shape that ends this close to the tile's edge was meant to end on it. */
const EDGE_SNAP_PX = 0.5

export interface Layout {
  /** Its centre, or a polygon's origin, in pixels from its layer's origin. */
  readonly centre: Pair
  /** From pixels about that centre, before it is turned, to its layer's. */
  readonly toLayer: Transform
  /** About that centre. */
  readonly figure: Figure | undefined
}

/** `anchor` is that of its tile, for a tile object. */
export function layoutOf(object: ObjectData, grid: Grid, anchor: Pair = [0, 0]): Layout {
  const { kind, width, height } = object
  const slant = kind === 'tile' || kind === 'text' ? UNMOVED : withoutMove(projection(grid))
  const hasBox = kind !== 'polygon' && kind !== 'polyline' && kind !== 'point'
  const middle: Pair = hasBox ? [(0.5 - anchor[0]) * width, (0.5 - anchor[1]) * height] : [0, 0]
  const origin = apply(projection(grid), [object.x, object.y])
  const toLayer = inTurn(moveBy(...apply(slant, middle)), turnBy(object.degrees), moveBy(...origin))
  const figure = figureOf(object)
  return { centre: apply(toLayer, [0, 0]), toLayer, figure: figure && transformed(figure, slant) }
}

/** Throws, naming the object, if no engine could take its outline. */
export function checkOutline(object: ObjectData): void {
  const { place, kind, points } = object
  if (kind === 'polygon' && figureOf(object)?.kind === 'area') checkShape(place, 'its shape', { polygon: points })
}

/** A tile's collision shapes about the centre of its picture, when that fills a box of the given size. */
export function tileFigures(tile: TileData, box: Pair): { shape: ObjectData; figure: Figure }[] {
  const { size, shapeGrid } = tile
  const { pictureWidth, pictureHeight } = fitTile(tile, box)
  const lowered = shapeGrid.isometric ? size[1] - shapeGrid.cellHeight : 0
  const stretch = scaleBy(pictureWidth / size[0], pictureHeight / size[1])
  return tile.shapes.flatMap((shape) => {
    const { toLayer, figure } = layoutOf(shape, shapeGrid)
    if (!figure) return []
    checkOutline(shape)
    const centred = transformed(figure, inTurn(toLayer, moveBy(-size[0] / 2, lowered - size[1] / 2)))
    return [{ shape, figure: transformed(snappedToEdges(centred, size), stretch) }]
  })
}

/** A tile's whole picture, about its centre. */
export function pictureFigure(tile: TileData, box: Pair): Figure {
  const { pictureWidth, pictureHeight } = fitTile(tile, box)
  return rectangle(pictureWidth, pictureHeight)
}

function snappedToEdges(figure: Figure, [width, height]: Pair): Figure {
  if (figure.kind === 'round') return figure
  const snap = (value: number, edge: number): number =>
    Math.abs(Math.abs(value) - edge) <= EDGE_SNAP_PX ? Math.sign(value) * edge : value
  const points = figure.points.map(([x, y]): Pair => [snap(x, width / 2), snap(y, height / 2)])
  // A shape thinner than the snap would be left with nothing.
  const distinct = (list: readonly Pair[]): number => new Set(list.map(String)).size
  return distinct(points) === distinct(figure.points) ? { kind: figure.kind, points } : figure
}
