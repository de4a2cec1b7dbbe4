import { createSurface } from './surface.ts'

// Colours are used as the file has them, as Tiled and sprite editors show them.
const AS_SAVED: ImageBitmapOptions = { premultiplyAlpha: 'premultiply', colorSpaceConversion: 'none' }

/** Decodes an image file. Pixels of the colour `colourKey` (0xRRGGBB) become transparent. */
export async function decodeImage(bytes: Uint8Array<ArrayBuffer>, colourKey: number | undefined): Promise<ImageBitmap> {
  const image = await createImageBitmap(new Blob([bytes]), AS_SAVED)
  if (colourKey === undefined) return image
  const surface = createSurface(image.width, image.height, true)
  surface.drawImage(image, 0, 0)
  const pixels = surface.getImageData(0, 0, image.width, image.height)
  image.close()
  const { data } = pixels
  for (let at = 0; at < data.length; at += 4) {
    if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === colourKey) data[at + 3] = 0
  }
  return createImageBitmap(pixels, AS_SAVED)
}
