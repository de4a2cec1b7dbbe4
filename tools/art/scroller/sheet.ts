import { PNG } from 'pngjs'

export type Point = readonly [number, number]
/** Red, green and blue from 0 to 255, and opacity from 0 to 1. */
export type Colour = readonly [number, number, number, number]
type Paint = Colour | ((x: number, y: number) => Colour)

/** Scan lines in a pixel, for smooth edges. */
const SCAN_LINES = 4

export function colour(rgb: number, opacity = 1): Colour {
  return [rgb >> 16, (rgb >> 8) & 255, rgb & 255, opacity]
}

/** Colours spread evenly from one y to another. */
export function gradient(top: number, bottom: number, ...stops: Colour[]): (x: number, y: number) => Colour {
  return (_x, y) => {
    const place = Math.min(Math.max((y - top) / (bottom - top), 0), 0.9999) * (stops.length - 1)
    const [from, to] = stops.slice(Math.floor(place))
    const mix = (channel: number): number => from[channel] + (to[channel] - from[channel]) * (place % 1)
    return [mix(0), mix(1), mix(2), mix(3)]
  }
}

export function ellipse(x: number, y: number, radiusX: number, radiusY = radiusX): Point[] {
  return Array.from({ length: 96 }, (_, step): Point => {
    const angle = (step * Math.PI) / 48
    return [x + radiusX * Math.cos(angle), y + radiusY * Math.sin(angle)]
  })
}

export function box(left: number, top: number, width: number, height: number): Point[] {
  return [
    [left, top],
    [left + width, top],
    [left + width, top + height],
    [left, top + height],
  ]
}

/** A picture that is painted in polygons. What leaves it at one side comes in at the other, so it repeats unseen. */
export class Sheet {
  readonly width: number
  readonly height: number
  private readonly density: number
  /** Premultiplied. */
  private readonly pixels: Float32Array

  /** `density` is its pixels for one unit of `width`, `height` and all that is painted. */
  constructor(width: number, height: number, density: number) {
    this.width = width
    this.height = height
    this.density = density
    this.pixels = new Float32Array(4 * width * height * density ** 2)
  }

  fill(outline: readonly Point[], paint: Paint): this {
    const { density } = this
    const points = outline.map(([x, y]): Point => [x * density, y * density])
    const heights = points.map(([, y]) => y)
    const bottom = Math.min(Math.max(...heights), this.height * density)
    for (let row = Math.max(0, Math.floor(Math.min(...heights))); row < bottom; row++) {
      for (const [column, cover] of coverOf(points, row)) {
        this.dab(column, row, typeof paint === 'function' ? paint(column / density, row / density) : paint, cover)
      }
    }
    return this
  }

  png(): Uint8Array {
    const { pixels, density } = this
    const image = new PNG({ width: this.width * density, height: this.height * density })
    for (let at = 0; at < pixels.length; at += 4) {
      const opacity = pixels[at + 3]
      if (opacity < 0.002) continue
      for (let channel = 0; channel < 3; channel++)
        image.data[at + channel] = Math.round(pixels[at + channel] / opacity)
      image.data[at + 3] = Math.round(255 * opacity)
    }
    return PNG.sync.write(image, { filterType: 1, deflateStrategy: 0 })
  }

  private dab(column: number, row: number, paint: Colour, cover: number): void {
    const columns = this.width * this.density
    const at = 4 * (row * columns + ((column + columns) % columns))
    const opacity = paint[3] * cover
    for (let channel = 0; channel < 4; channel++) {
      this.pixels[at + channel] += ((channel < 3 ? paint[channel] : 1) - this.pixels[at + channel]) * opacity
    }
  }
}

/** By column, how much of each pixel in a row lies inside a polygon. */
function coverOf(points: readonly Point[], row: number): Map<number, number> {
  const covers = new Map<number, number>()
  for (let line = 0; line < SCAN_LINES; line++) {
    const y = row + (line + 0.5) / SCAN_LINES
    const crossings = points.flatMap(([fromX, fromY], index) => {
      const [toX, toY] = points[(index + 1) % points.length]
      return fromY > y === toY > y ? [] : [fromX + ((toX - fromX) * (y - fromY)) / (toY - fromY)]
    })
    crossings.sort((a, b) => a - b)
    for (let pair = 0; pair < crossings.length; pair += 2) {
      const [start, end] = crossings.slice(pair)
      for (let column = Math.floor(start); column < end; column++) {
        const inside = Math.min(end, column + 1) - Math.max(start, column)
        covers.set(column, (covers.get(column) ?? 0) + inside / SCAN_LINES)
      }
    }
  }
  return covers
}
