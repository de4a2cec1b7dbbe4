import type { TileHit } from '../../../api/tiles.ts'
import type { Pair } from '../../../errors/check.ts'
import { TILE_BITS } from '../model/chunk-layout.ts'
import { boxAround } from '../model/figures.ts'
import type { LayerEditor } from './layer-editor.ts'
import { grownBox, visitCellsNear } from './reach.ts'

/** An engine's contact point may lie this far from the surface. */
const SLACK_PX = 4

/** The solid tile with that tag that is nearest a point in the world. Of two that are as near, the one in the higher layer. */
export function tileNear(editors: readonly LayerEditor[], tag: string | undefined, point: Pair): TileHit | undefined {
  let [least, found]: [number, TileHit | undefined] = [SLACK_PX, undefined]
  for (const { map, cells, entity, placement } of editors) {
    const [x, y] = [point[0] - (placement?.options.x ?? 0), point[1] - (placement?.options.y ?? 0)]
    const [left, top] = cells.layer.offset
    visitCellsNear(map, grownBox([x - left, y - top, x - left, y - top], SLACK_PX), (column, row) => {
      for (const { material, figure } of cells.solidsAt(column, row)) {
        const box = grownBox(boxAround(figure.points), figure.kind === 'round' ? figure.radius : 0)
        const distance = Math.max(box[0] - x, x - box[2], box[1] - y, y - box[3], 0)
        if (material.tag !== tag || distance > least) continue
        least = distance
        found = { layer: entity, column, row, tile: cells.gidAt(column, row) & TILE_BITS }
      }
    })
  }
  return found
}
