import { PNG } from 'pngjs'

/** 0xRRGGBB. */
export type Colour = number
export type Palette = Readonly<Record<string, Colour>>

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5]

/** A number from 0 up to 1 that looks random, and is always the same for the same whole numbers. */
export function noise(x: number, y = 0): number {
  let bits = Math.imul(x + 101, 0x27d4eb2d) ^ Math.imul(y + 977, 0x165667b1)
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b)
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32
}

/** One of a ramp of colours, by a level that may lie between two, which are then dithered. */
export function shade(ramp: readonly Colour[], level: number, x: number, y: number): Colour {
  const step = Math.floor(level + (BAYER[4 * (y & 3) + (x & 3)] + 0.5) / 16)
  return ramp[Math.max(0, Math.min(ramp.length - 1, step))]
}

/** A picture whose pixels are each a colour or clear. */
export class Pixels {
  readonly width: number
  readonly height: number
  readonly colours: Int32Array

  constructor(width: number, height: number) {
    this.width = width
    this.height = height
    this.colours = new Int32Array(width * height).fill(-1)
  }

  /** Side by side, in rows of `columns`. */
  static sheet(frames: readonly Pixels[], columns = frames.length): Pixels {
    const { width, height } = frames[0]
    const sheet = new Pixels(width * columns, height * Math.ceil(frames.length / columns))
    for (const [index, frame] of frames.entries())
      sheet.stamp(frame, width * (index % columns), height * Math.floor(index / columns))
    return sheet
  }

  /** From rows of letters, parted by white space. A letter that the palette lacks is clear. */
  static of(drawing: string, palette: Palette): Pixels {
    const rows = drawing.trim().split(/\s+/)
    return new Pixels(rows[0].length, rows.length).paint((x, y) => palette[rows[y][x]])
  }

  get(x: number, y: number): Colour | undefined {
    const colour = x >= 0 && x < this.width ? this.colours[y * this.width + x] : undefined
    return colour === -1 ? undefined : colour
  }

  set(x: number, y: number, colour: Colour | undefined): this {
    if (colour !== undefined && x >= 0 && x < this.width) this.colours[y * this.width + x] = colour
    return this
  }

  paint(colourAt: (x: number, y: number) => Colour | undefined): this {
    for (let y = 0; y < this.height; y++) for (let x = 0; x < this.width; x++) this.set(x, y, colourAt(x, y))
    return this
  }

  /** Paints by each pixel's distance and direction from a point. */
  around(x: number, y: number, colourAt: (radius: number, angle: number) => Colour | undefined): this {
    return this.paint((px, py) =>
      colourAt(Math.hypot(px + 0.5 - x, py + 0.5 - y), Math.atan2(py + 0.5 - y, px + 0.5 - x)),
    )
  }

  fill(left: number, top: number, width: number, height: number, colour: Colour): this {
    for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) this.set(x, y, colour)
    return this
  }

  stamp(other: Pixels, left: number, top: number): this {
    for (let y = 0; y < other.height; y++)
      for (let x = 0; x < other.width; x++) this.set(left + x, top + y, other.get(x, y))
    return this
  }

  cut(left: number, top: number, width: number, height: number): Pixels {
    return new Pixels(width, height).paint((x, y) => this.get(left + x, top + y))
  }

  outlined(colour: Colour): Pixels {
    const beside = (x: number, y: number): Colour | undefined =>
      this.get(x - 1, y) ?? this.get(x + 1, y) ?? this.get(x, y - 1) ?? this.get(x, y + 1)
    return new Pixels(this.width, this.height).paint(
      (x, y) => this.get(x, y) ?? (beside(x, y) === undefined ? undefined : colour),
    )
  }

  png(): Uint8Array {
    const image = new PNG({ width: this.width, height: this.height })
    for (const [index, colour] of this.colours.entries())
      image.data.writeUInt32BE(colour === -1 ? 0 : colour * 256 + 255, 4 * index)
    return PNG.sync.write(image, { filterType: 0, deflateStrategy: 0 })
  }
}
