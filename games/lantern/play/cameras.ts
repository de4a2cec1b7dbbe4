import type { Context } from 'evenstep'
import { COLUMNS, ROWS } from '../dungeon/layout.ts'
import { TILE } from '../dungeon/tileset.ts'
import type { Hero } from '../state/floor.ts'

export const SCREEN = [480, 270] as const
/** The pixels of the screen that a cell takes on the minimap. */
const MINIMAP_CELL = 1.5

/** Gives each hero a share of the screen. The minimap goes in the corner, or between the two. */
export function aimCameras({ cameras }: Context, heroes: readonly Hero[]): void {
  const [width, height] = SCREEN
  const isSplit = heroes.length > 1
  for (const { entity, player } of heroes) {
    const camera = player === 0 ? cameras.main : cameras.second
    if (isSplit) camera.viewport = [player * (width / 2 + 1), 0, width / 2 - 1, height]
    camera.follow(entity, { smoothing: 0.12 })
  }
  const [mapWidth, mapHeight] = [MINIMAP_CELL * COLUMNS, MINIMAP_CELL * ROWS]
  cameras.minimap.viewport = [isSplit ? (width - mapWidth) / 2 : width - mapWidth - 6, 6, mapWidth, mapHeight]
  cameras.minimap.zoom = MINIMAP_CELL / TILE
  cameras.minimap.teleport((TILE * COLUMNS) / 2, (TILE * ROWS) / 2)
}

export function shake({ cameras }: Context, pixels: number, seconds: number): void {
  for (const camera of [cameras.main, cameras.second]) camera.shake(pixels, seconds)
}
