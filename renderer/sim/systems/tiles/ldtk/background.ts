import { plainFrame } from '../../../assets/frames.ts'
import type { Grid } from '../../../assets/tile-map.ts'
import { type Pair, within } from '../../../errors/check.ts'
import { LARGEST_TILE_PX } from '../model/limits.ts'
import type { ListedTile } from '../model/listed-tiles.ts'
import type { CellLayer } from '../model/map-data.ts'
import type { Fields } from '../read/fields.ts'
import type { Gathered } from '../read/reading.ts'
import { listedLayer } from './cell-layers.ts'
import type { Picture, Pictures } from './pictures.ts'

/** A level's background image, as a layer of one tile or, if it repeats, of as many as cover the level. */
export function readBackground(
  level: Fields,
  image: Picture,
  size: Pair,
  grid: Grid,
  pictures: Pictures,
  all: Gathered,
): CellLayer {
  const { place } = level
  const list: ListedTile[] = []
  const add = (frame: number, x: number, y: number): void => {
    const shiftY = y + all.tiles[frame].height - grid.cellHeight
    list.push({ column: 0, row: 0, gid: 0, frame, shiftX: x, shiftY, opacity: 1 })
  }
  if (level.values.bgPos === 'Repeat') {
    all.cells.spend(place, Math.ceil(size[0] / image.size[0] + 1) * Math.ceil(size[1] / image.size[1] + 1))
    const [across, down] = ['bgPivotX', 'bgPivotY'].map((key, axis) =>
      spansOf(size[axis], image.size[axis], level.number(key, 0, 0, 1)),
    )
    for (const row of down)
      for (const column of across)
        add(pictures.cut(place, image, column.from, row.from, column.length, row.length), column.at, row.at)
  } else {
    const position = level.child('__bgPos')
    const crop = [0, 1, 2, 3].map((at) => within(place, 'cropRect', position.list('cropRect')[at], 0, LARGEST_TILE_PX))
    const scale = position.pair('scale')
    const [x, y] = [0, 1].map((axis) => Math.min(Math.round(crop[axis]), image.size[axis] - 1))
    const [width, height] = [x, y].map((start, axis) =>
      Math.max(1, Math.min(Math.round(crop[axis + 2]), image.size[axis] - start)),
    )
    const drawn: Pair = [crop[2] * scale[0], crop[3] * scale[1]]
    add(pictures.add(place, plainFrame(image.path, x, y, width, height), drawn), ...position.pair('topLeftPx'))
  }
  return listedLayer(place, list, { grid, columns: 0, rows: 0, frames: new Map() }, all)
}

/** The pieces of a repeated image along one side of the level: where each lies, and which part of the image it shows. */
function spansOf(side: number, period: number, pivot: number): { at: number; from: number; length: number }[] {
  const aligned = Math.round(pivot * (side - period))
  const spans = []
  for (let start = aligned - Math.ceil(aligned / period) * period; start < side; start += period) {
    const at = Math.max(0, start)
    spans.push({ at, from: at - start, length: Math.min(side, start + period) - at })
  }
  return spans
}
