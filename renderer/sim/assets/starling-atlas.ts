// The XML of Starling and Sparrow, in which Kenney's packs come too. It is brought into the form of TexturePacker's JSON.
import { finite } from '../errors/check.ts'
import { EvenstepError } from '../errors/evenstep-error.ts'
import { show } from '../errors/wording.ts'
import { elementsIn, parseXmlRoot } from './xml.ts'

export function fromStarling(place: string, source: string): Record<string, unknown> {
  const root = parseXmlRoot(place, source)
  const textures = elementsIn(root, 'SubTexture')
  if (textures.length === 0)
    throw new EvenstepError(
      `${place} has no SubTexture, so it is no atlas that can be read. Export it for Starling, or as JSON.`,
    )
  // Adobe Animate writes a pivot only on the first of a symbol's numbered frames.
  const pivots = new Map<string, readonly number[]>()
  const frames = textures.map(({ attributes }) => {
    const { name = '', rotated } = attributes
    const number = (key: string, fallback?: number): number =>
      finite(`${place}, frame ${show(name)}`, key, Number(attributes[key] ?? fallback))
    // Its width and height are those that it covers in the image.
    const [w, h] = rotated === 'true' ? [number('height'), number('width')] : [number('width'), number('height')]
    const full = { w: Math.round(number('frameWidth', 0)) || w, h: Math.round(number('frameHeight', 0)) || h }
    const symbol = name.replace(/\d{4}$/, '')
    if (attributes.pivotX ?? attributes.pivotY) pivots.set(symbol, [number('pivotX', 0), number('pivotY', 0)])
    const pivot = pivots.get(symbol)
    return {
      filename: name,
      frame: { x: number('x'), y: number('y'), w, h },
      rotated: rotated === 'true',
      spriteSourceSize: { x: 0 - number('frameX', 0), y: 0 - number('frameY', 0) },
      sourceSize: full,
      pivot: pivot && { x: pivot[0] / full.w, y: pivot[1] / full.h },
    }
  })
  return { frames, meta: { image: root.attributes.imagePath } }
}
