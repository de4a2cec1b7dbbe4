// The cameras of a picture. The first is the picture's own, and the others follow in the order of drawing.
import { cos, sin } from '../../../math/portable-math.ts'
import type { Pair } from '../errors/check.ts'
import type { Picture, View } from './picture.ts'

/** Where the numbers of a camera lie, after its x and y. */
export const [ZOOM, CAMERA_ANGLE] = [2, 3]

export function viewCount(picture: Picture): number {
  return 1 + picture.otherViews.length
}

/** Undefined for a camera that is not shown. */
export function shownView(picture: Picture, index: number): View | undefined {
  if (index === 0) return picture
  return picture.otherViews[index - 1].viewport ? picture.otherViews[index - 1] : undefined
}

/** `camera` is x, y, zoom and angle. `size` is the game's. */
export function toScreen(camera: Float64Array, viewport: View['viewport'], size: Pair, x: number, y: number): Pair {
  const [across, down] = turned((x - camera[0]) * camera[ZOOM], (y - camera[1]) * camera[ZOOM], -camera[CAMERA_ANGLE])
  return [across + centreOf(viewport, size, 0), down + centreOf(viewport, size, 1)]
}

export function toWorld(camera: Float64Array, viewport: View['viewport'], size: Pair, x: number, y: number): Pair {
  const [across, down] = turned(x - centreOf(viewport, size, 0), y - centreOf(viewport, size, 1), camera[CAMERA_ANGLE])
  return [camera[0] + across / camera[ZOOM], camera[1] + down / camera[ZOOM]]
}

/** Where a camera's own x or y lies on the screen. */
export function centreOf(viewport: View['viewport'], size: Pair, axis: number): number {
  return viewport ? viewport[axis] + viewport[axis + 2] / 2 : size[axis] / 2
}

/** Half the width or height of the upright rectangle around what a camera shows, in the world. */
export function halfExtent(camera: Float64Array, viewport: View['viewport'], size: Pair, axis: number): number {
  const along = viewport ? viewport[2 + axis] : size[axis]
  const angle = camera[CAMERA_ANGLE]
  if (angle === 0) return along / camera[ZOOM] / 2
  const across = viewport ? viewport[3 - axis] : size[1 - axis]
  return (Math.abs(along * cos(angle)) + Math.abs(across * sin(angle))) / camera[ZOOM] / 2
}

function turned(x: number, y: number, angle: number): Pair {
  if (angle === 0) return [x, y]
  return [x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)]
}
