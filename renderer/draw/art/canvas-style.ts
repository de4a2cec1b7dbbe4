import { cssColour, type Rgba } from '../../sim/picture/colour.ts'
import { type CanvasStyle, type Recolouring, STYLE_ENTRIES } from '../../sim/picture/look-properties.ts'
import type { Appearance } from '../../sim/picture/picture.ts'
import type { Surface } from './surface.ts'

/** A look's style properties as the Canvas2D painter applies them. */
export interface ResolvedStyle extends CanvasStyle {
  /** All its recolourings as one, or undefined if it has none. */
  readonly recolouring: Recolouring | undefined
}

const styles = new WeakMap<Appearance, ResolvedStyle>()
const rgb = new Float64Array(3)

export function styleOf(appearance: Appearance): ResolvedStyle {
  const known = styles.get(appearance)
  if (known) return known
  const style: CanvasStyle = { opacity: 1, mirrorX: 1, mirrorY: 1, operation: 'source-over', recolourings: [] }
  for (const [name, property] of STYLE_ENTRIES) property.canvas(appearance[name], style)
  const resolved = { ...style, recolouring: joined(style.recolourings) }
  styles.set(appearance, resolved)
  return resolved
}

export function joined(recolourings: readonly Recolouring[]): Recolouring | undefined {
  if (recolourings.length < 2) return recolourings[0]
  const apply = (colour: Float64Array): void => {
    for (let index = 0; index < recolourings.length; index++) recolourings[index].apply(colour)
  }
  return { key: recolourings.map(({ key }) => key).join(), apply }
}

/** Returns CSS. */
export function recolour(colour: Rgba, recolouring: Recolouring | undefined): string {
  for (let at = 0; at < 3; at++) rgb[at] = (colour >>> (24 - 8 * at)) & 0xff
  recolouring?.apply(rgb)
  const [red, green, blue] = Uint8ClampedArray.from(rgb)
  return cssColour((red << 24) | (green << 16) | (blue << 8) | (colour & 0xff))
}

/** Goes pixel by pixel, because a canvas's own compositing would also paint where the image is translucent. */
export function recolourSurface(surface: Surface, recolouring: Recolouring): void {
  const pixels = surface.getImageData(0, 0, surface.canvas.width, surface.canvas.height)
  const { data } = pixels
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] === 0) continue
    for (let channel = 0; channel < 3; channel++) rgb[channel] = data[at + channel]
    recolouring.apply(rgb)
    for (let channel = 0; channel < 3; channel++) data[at + channel] = rgb[channel]
  }
  surface.putImageData(pixels, 0, 0)
}
