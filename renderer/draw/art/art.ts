import type { Assets, Frame } from '../../sim/assets/assets.ts'
import { EvenstepError, LoadError } from '../../sim/errors/evenstep-error.ts'
import { decodeImage } from './decode-image.ts'

/** A game's images and fonts, decoded. */
export interface Art {
  readonly assets: Assets
  /** The whole image file of a declared image or atlas. */
  image(name: string): ImageBitmap
  /** The image that a frame is cut from, with its colour key applied. */
  imageOf(frame: Frame): ImageBitmap
  /** The CSS family for a font asset's name. Any other name is taken to be a CSS family already. */
  family(font: string): string
  dispose(): void
}

const keyOf = (frame: Frame): string => `${frame.colourKey ?? ''}:${frame.image}`

/** Decodes every image and font. Rejects with the name of one that is broken, and then keeps nothing. */
export async function loadArt(assets: Assets): Promise<Art> {
  const images = new Map<string, ImageBitmap>()
  const families = new Map<string, string>()
  const faces: FontFace[] = []
  const bytesOf = (path: string): Uint8Array<ArrayBuffer> => new Uint8Array(assets.files.get(path) ?? [])

  async function addImage(frame: Frame): Promise<void> {
    const image = await decodeImage(bytesOf(frame.image), frame.colourKey).catch(() => {
      throw new LoadError(`assets: '${frame.image}' is not an image that can be decoded. Save it again as a PNG.`)
    })
    images.set(keyOf(frame), image)
  }

  async function addFont(name: string, path: string): Promise<void> {
    // Families are shared by the whole page, where another game may have given the same name to another font.
    const own = `evenstep-${crypto.getRandomValues(new Uint32Array(2)).join('-')}`
    // The declared name is there too, for `canvas.font` in the game's own `draw`.
    for (const family of [own, name]) {
      const face = await new FontFace(family, bytesOf(path)).load().catch(() => {
        throw new LoadError(`assets: '${path}' is not a font that can be read. Use a TTF, OTF, WOFF or WOFF2 file.`)
      })
      faces.push(face)
      document.fonts.add(face)
    }
    families.set(name, own)
  }

  const art: Art = {
    assets,
    image(name: string): ImageBitmap {
      const frame = assets.sheets.get(name)?.frames[0]
      if (!frame) throw new EvenstepError(`image: there is no image '${name}'. Declare it in the game's assets.`)
      return art.imageOf(frame)
    },
    imageOf(frame: Frame): ImageBitmap {
      const image = images.get(keyOf(frame))
      if (!image) throw new Error(`'${frame.image}' was not loaded.`)
      return image
    },
    family: (font: string): string => families.get(font) ?? font,
    dispose(): void {
      for (const image of images.values()) image.close()
      for (const face of faces) document.fonts.delete(face)
    },
  }

  const wanted = new Map<string, Frame>()
  for (const sheet of assets.sheets.values()) for (const frame of sheet.frames) wanted.set(keyOf(frame), frame)
  const outcomes = await Promise.allSettled([
    ...Array.from(wanted.values(), addImage),
    ...Array.from(assets.fonts, ([name, path]) => addFont(name, path)),
  ])
  const failure = outcomes.find((outcome) => outcome.status === 'rejected')
  if (!failure) return art
  art.dispose()
  throw failure.reason
}
