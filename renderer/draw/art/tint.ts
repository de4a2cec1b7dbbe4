import type { Rgba } from '../../sim/picture/picture.ts'

/** The tint that changes nothing, as 0xRRGGBB. */
export const UNTINTED = 0xffffff

/** Multiplies the red, green and blue of a colour by a tint given as 0xRRGGBB. */
export function tinted(colour: Rgba, tint: number): Rgba {
  let result = colour & 0xff
  for (let shift = 0; shift < 24; shift += 8) {
    const product = ((colour >>> (shift + 8)) & 0xff) * ((tint >>> shift) & 0xff)
    result |= Math.round(product / 0xff) << (shift + 8)
  }
  return result >>> 0
}
