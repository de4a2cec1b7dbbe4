import { colord, extend } from 'colord'
import names from 'colord/plugins/names'
import { refuse } from '../errors/check.ts'

// The package's types describe its CommonJS build, while the module that is loaded exports the plugin itself.
extend([names as unknown as Parameters<typeof extend>[0][number]])

/** Red, green, blue and alpha, a byte each from the high end, not premultiplied: 0xRRGGBBAA. */
export type Rgba = number

export const WHITE: Rgba = 0xffffffff

export function parseColour(call: string, field: string, value: unknown): Rgba {
  const colour = typeof value === 'string' ? colord(value) : undefined
  if (!colour?.isValid()) return refuse(call, field, "a colour such as '#4e6', 'rgb(64 224 96)' or 'teal'", value)
  const { r, g, b, a } = colour.toRgb()
  return ((r << 24) | (g << 16) | (b << 8) | Math.round(a * 255)) >>> 0
}

export function cssColour(rgba: Rgba): string {
  return `#${(rgba >>> 0).toString(16).padStart(8, '0')}`
}
