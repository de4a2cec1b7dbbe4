import pixelmatch from 'pixelmatch'
import { PNG } from 'pngjs'
import type { Pixels } from './painter-page.ts'

export type Colour = readonly [number, number, number, number]

/** A painted frame, to measure. */
export class Shot {
  readonly width: number
  readonly height: number
  readonly data: Buffer

  constructor({ width, height, data }: Pixels) {
    this.width = width
    this.height = height
    this.data = Buffer.from(data, 'base64')
  }

  at(x: number, y: number): number[] {
    const at = 4 * (Math.floor(y) * this.width + Math.floor(x))
    return [...this.data.subarray(at, at + 4)]
  }

  /** The area, centre and extent of what is in one channel, each pixel weighed by its brightness there. */
  ink(channel = 0) {
    const ink = { area: 0, x: 0, y: 0, left: Infinity, top: Infinity, right: 0, bottom: 0 }
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        const weight = this.data[4 * (y * this.width + x) + channel] / 255
        if (weight === 0) continue
        ink.area += weight
        ink.x += weight * (x + 0.5)
        ink.y += weight * (y + 0.5)
        ink.left = Math.min(ink.left, x)
        ink.top = Math.min(ink.top, y)
        ink.right = Math.max(ink.right, x + 1)
        ink.bottom = Math.max(ink.bottom, y + 1)
      }
    }
    return { ...ink, x: ink.x / ink.area, y: ink.y / ink.area }
  }

  /** Every colour in it, as 'r,g,b,a'. */
  colours(): string[] {
    const seen = new Set<string>()
    for (let at = 0; at < this.data.length; at += 4) seen.add(this.data.subarray(at, at + 4).join())
    return [...seen].sort()
  }

  /** At half the size, each pixel the mean of four. That keeps where the ink is, and forgets how its edge is smoothed. */
  halved(): Shot {
    const [width, height] = [this.width >> 1, this.height >> 1]
    const data = Buffer.alloc(4 * width * height)
    for (let at = 0; at < data.length; at++) {
      const upper = 8 * (Math.floor(at / 4 / width) * this.width + ((at >> 2) % width)) + (at % 4)
      const lower = upper + 4 * this.width
      data[at] = (this.data[upper] + this.data[upper + 4] + this.data[lower] + this.data[lower + 4] + 2) >> 2
    }
    return new Shot({ width, height, data: data.toString('base64') })
  }

  /** The share of pixels that look different in another shot, smoothed edges included. */
  shareUnlike(other: Shot, threshold: number): number {
    const { data, width, height } = this
    return pixelmatch(data, other.data, undefined, width, height, { threshold, includeAA: true }) / (width * height)
  }
}

/** A PNG file in base 64. */
export function png(width: number, height: number, colourAt: (x: number, y: number) => Colour): string {
  const image = new PNG({ width, height })
  for (let at = 0; at < width * height; at++) image.data.set(colourAt(at % width, Math.floor(at / width)), 4 * at)
  return PNG.sync.write(image).toString('base64')
}

/** A JSON file in base 64. */
export function json(value: unknown): string {
  return Buffer.from(JSON.stringify(value)).toString('base64')
}
