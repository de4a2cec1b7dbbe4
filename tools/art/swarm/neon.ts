import { writeFileSync } from 'node:fs'
import { PNG } from 'pngjs'

export type Point = readonly [number, number]
/** Red, green and blue, from 0 to 1. */
export type Colour = readonly [number, number, number]

/** A glowing line through some points, in the game's pixels from the middle of the picture. One point makes a dot. */
export interface Tube {
  readonly points: readonly Point[]
  readonly colour: Colour
  /** 2 unless given. */
  readonly width?: number
  /** The distance over which its glow falls to 37 %. 2.2 unless given. */
  readonly glow?: number
}

/** Pixels of a file to one of the game's, so that pictures stay sharp in full screen. */
const DETAIL = 2

export function closed(points: readonly Point[]): Point[] {
  return [...points, points[0]]
}

/** A regular polygon with a corner to the right, or with two radii a star. */
export function ring(corners: number, ...radii: number[]): Point[] {
  return Array.from({ length: corners + 1 }, (_, corner) => {
    const [angle, radius] = [(2 * Math.PI * corner) / corners, radii[corner % radii.length]]
    return [radius * Math.cos(angle), radius * Math.sin(angle)]
  })
}

/** Writes a picture whose pixels `paint` gives as red, green, blue and opacity, from 0 to 1. */
export function writePng(file: URL, [width, height]: Point, paint: (x: number, y: number) => readonly number[]): void {
  const png = new PNG({ width, height })
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const bytes = paint(x + 0.5, y + 0.5).map((value) => Math.round(255 * Math.max(0, Math.min(1, value))))
      png.data.set(bytes, 4 * (y * width + x))
    }
  }
  writeFileSync(file, PNG.sync.write(png))
}

export function writeNeon(file: URL, [width, height]: Point, tubes: readonly Tube[]): void {
  writePng(file, [DETAIL * width, DETAIL * height], (column, row) => {
    const [x, y] = [column / DETAIL - width / 2, row / DETAIL - height / 2]
    // The glow ends before the edge, or the picture would show as a faint box.
    const margin = Math.min(1, (width / 2 - Math.abs(x)) / 3, (height / 2 - Math.abs(y)) / 3)
    const light = [0, 0, 0]
    for (const { points, colour, width: thickness = 2, glow = 2.2 } of tubes) {
      const outside = distanceTo(points, x, y) - thickness / 2
      const core = Math.max(0, Math.min(1, 0.5 - outside * DETAIL))
      const halo = 0.6 * Math.exp(-Math.max(0, outside) / glow) * margin
      for (const [at, channel] of colour.entries()) {
        light[at] = Math.max(light[at], core * (0.35 + 0.65 * channel) + (1 - core) * halo * channel)
      }
    }
    const opacity = Math.max(...light)
    return opacity < 1 / 255 ? [0, 0, 0, 0] : [...light.map((channel) => channel / opacity), opacity]
  })
}

function distanceTo(points: readonly Point[], x: number, y: number): number {
  let least = Infinity
  for (const [index, [fromX, fromY]] of points.entries()) {
    const [toX, toY] = points[index + 1] ?? [fromX, fromY]
    const [alongX, alongY] = [toX - fromX, toY - fromY]
    const reach = ((x - fromX) * alongX + (y - fromY) * alongY) / (alongX ** 2 + alongY ** 2 || 1)
    const share = Math.max(0, Math.min(1, reach))
    least = Math.min(least, Math.hypot(x - fromX - share * alongX, y - fromY - share * alongY))
  }
  return least
}
