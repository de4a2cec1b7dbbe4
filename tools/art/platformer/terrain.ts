// Paints a level's layers whole, in patterns that repeat, so that cutting them up gives few different tiles.

import { noise, Pixels, shade } from '../pixel/pixels.ts'
import type { Layout } from './layouts.ts'
import { INK, STEEL, type Theme, WOOD } from './themes.ts'

export const TILE = 16
/** The height of each kind of ground at the left and the right of its cell. */
export const GROUND: Readonly<Record<string, readonly [number, number]>> = {
  '#': [16, 16],
  '/': [0, 16],
  '\\': [16, 0],
  a: [0, 8],
  b: [8, 16],
  c: [16, 8],
  d: [8, 0],
}
const LIT_PX = 15

export const blankLayer = ({ rows }: Layout): Pixels => new Pixels(rows[0].length * TILE, rows.length * TILE)

/** A cell of a level. Past its edges, the nearest. */
export function cellAt({ rows }: Layout, column: number, row: number): string {
  const line = rows[Math.max(0, Math.min(rows.length - 1, row))]
  return line[Math.max(0, Math.min(line.length - 1, column))]
}

function isSolid(layout: Layout, x: number, y: number): boolean {
  const heights = GROUND[cellAt(layout, x >> 4, y >> 4)]
  if (heights === undefined) return false
  return TILE - (y & 15) - 0.5 <= heights[0] + ((heights[1] - heights[0]) * ((x & 15) + 0.5)) / TILE
}

/** Each pixel's distance from the air, as far as light reaches. */
function depths(layout: Layout, { width, height }: Pixels): Float32Array {
  const depth = Float32Array.from({ length: width * height }, (_, at) =>
    isSolid(layout, at % width, Math.floor(at / width)) ? LIT_PX : 0,
  )
  for (const way of [1, -1])
    for (let count = 0, at = way > 0 ? 0 : depth.length - 1; count < depth.length; count++, at += way)
      for (const [dx, dy] of [
        [-1, 0],
        [-1, -1],
        [0, -1],
        [1, -1],
      ]) {
        const x = (at % width) + way * dx
        const neighbour = x >= 0 && x < width ? depth[at + way * (dy * width + dx)] : undefined
        depth[at] = Math.min(depth[at], (neighbour ?? LIT_PX) + Math.hypot(dx, dy))
      }
  return depth
}

/** Cobbles that repeat every 32 px across and 16 down: 0 on a lit edge, 1 on a face and 2 in a joint. */
function cobble(x: number, y: number): number {
  const stones = [
    [3, 3],
    [14, 2],
    [24, 5],
    [8, 11],
    [19, 12],
    [29, 13],
  ]
  const [first, second] = stones
    .map(([sx, sy]) => [((x - sx + 48) % 32) - 16, ((y - sy + 24) % 16) - 8])
    .map(([dx, dy]) => ({ dy, distance: Math.hypot(dx, dy * 1.2) }))
    .sort((a, b) => a.distance - b.distance)
  const margin = second.distance - first.distance
  return margin < 1.1 ? 2 : margin < 3.2 && first.dy < 0 ? 0 : 1
}

export function paintGround(layout: Layout): Pixels {
  const { turf, rock } = layout.theme
  const layer = blankLayer(layout)
  const depth = depths(layout, layer)
  const cobbles = Array.from({ length: 512 }, (_, at) => cobble(at % 32, at >> 5))
  return layer.paint((x, y) => {
    const inside = depth[y * layer.width + x]
    if (inside === 0) return furniture(layout, x, y)
    const fringe = 4 + Math.round(2.4 * noise((x & 15) >> 1, 1))
    let below = 1
    while (below <= fringe + 1 && isSolid(layout, x, y - below)) below++
    if (below <= fringe) return turf[below === 1 ? 0 : below === fringe ? 3 : below > fringe - 2 || inside <= 1 ? 2 : 1]
    if (inside <= 1 || below === fringe + 1) return rock[4]
    const relief = cobbles[32 * (y & 15) + (x & 31)]
    return inside >= LIT_PX ? rock[relief === 2 ? 5 : 4] : rock[relief + (inside < 8 ? 0 : inside < 12 ? 1 : 2)]
  })
}

/** Planks and spikes. */
function furniture(layout: Layout, x: number, y: number): number | undefined {
  const cell = cellAt(layout, x >> 4, y >> 4)
  const [across, down] = [x & 15, y & 15]
  if (cell === '=') {
    if (down > 5) return down < 8 && across > 5 && across < 10 ? WOOD[3] : undefined
    return down === 5 ? INK : across === 15 || (down === 2 && across % 10 === 2) ? WOOD[3] : WOOD[(down + 1) >> 1]
  }
  if (cell !== '^') return undefined
  const aside = (across % 8) - 3.5
  const margin = (down - 5) / 2.5 - Math.abs(aside)
  return margin < 0 ? undefined : margin < 0.9 ? INK : STEEL[aside < 0 ? 0 : 2]
}

/** One frame of the rippling top of a pool, or with no frame its depths. */
export function liquidTile({ liquid }: Theme, frame?: number): Pixels {
  return new Pixels(TILE, TILE).paint((x, y) => {
    if (frame === undefined) return liquid[3]
    const depth = y - Math.round(3 + 1.4 * Math.sin(((x + 4 * frame) * Math.PI) / 8))
    return depth < 0 ? undefined : depth === 0 ? liquid[0] : shade(liquid, 0.6 + depth / 4.5, x, y)
  })
}
