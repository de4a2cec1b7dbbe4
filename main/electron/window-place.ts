import { readFileSync, writeFileSync } from 'node:fs'
import { type BrowserWindow, type Rectangle, screen } from 'electron'
import * as v from 'valibot'

/** A smaller picture, as pixel art has, opens enlarged by a whole number to at most twice this width. */
const MIN_UNSCALED_PX = 640
/** Leaves room for the window's frame. */
const MAX_OF_SCREEN = 0.9
/** How much of a remembered window must lie on a screen, each way, for the player to get hold of it. */
const MIN_VISIBLE_PX = 100

const position = v.pipe(v.number(), v.integer(), v.minValue(-100_000), v.maxValue(100_000))
const length = v.pipe(position, v.minValue(MIN_VISIBLE_PX))
const windowPlace = v.object({
  bounds: v.object({ x: position, y: position, width: length, height: length }),
  maximised: v.boolean(),
  fullScreen: v.boolean(),
})

export type Placement = v.InferOutput<typeof windowPlace>

/** The size of the content of a window that has never been opened. */
export function firstSize([width, height]: readonly [number, number]): { width: number; height: number } {
  const room = screen.getPrimaryDisplay().workAreaSize
  const most = MAX_OF_SCREEN * Math.min(room.width / width, room.height / height)
  const wanted = width < MIN_UNSCALED_PX ? (2 * MIN_UNSCALED_PX) / width : 1
  const scale = most < 1 ? most : Math.floor(Math.min(wanted, most))
  return { width: Math.round(width * scale), height: Math.round(height * scale) }
}

/** Where the window last was, unless that is unknown or on a screen that has since been unplugged. */
export function loadPlacement(file: string): Placement | undefined {
  try {
    const place = v.parse(windowPlace, JSON.parse(readFileSync(file, 'utf8')))
    return screen.getAllDisplays().some(({ workArea }) => isVisible(place.bounds, workArea)) ? place : undefined
  } catch {
    return undefined
  }
}

export function savePlacement(window: BrowserWindow, file: string): void {
  const place: Placement = {
    bounds: window.getNormalBounds(),
    maximised: window.isMaximized(),
    fullScreen: window.isFullScreen(),
  }
  try {
    writeFileSync(file, JSON.stringify(place))
  } catch {
    // On a full or read-only disk the window opens in its first place, which is no loss.
  }
}

function isVisible(a: Rectangle, b: Rectangle): boolean {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y)
  return Math.min(across, down) >= MIN_VISIBLE_PX
}
