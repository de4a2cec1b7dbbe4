import { EvenstepError } from '../../sim/errors/evenstep-error.ts'
import type { Art } from '../art/art.ts'
import { bindNewTexture, type Gl } from './context.ts'
import { FRAME_TEXELS, UNITS } from './layout.ts'
import { RectanglePacker } from './rectangle-packer.ts'
import type { Texels } from './texels.ts'

/** A page is this large unless an image needs more, or all of them less. */
const PAGE_PIXELS = 2048

interface Place {
  readonly page: number
  readonly x: number
  readonly y: number
}

/**
 * Puts all of a game's images into one array texture, so that a change of image never costs a draw call, and describes
 * every frame in `records`. Returns the record of each sheet's first frame.
 *
 * A frame is three texels: its rectangle in the page; its kept part as fractions of its full size; and its page,
 * whether it is stored turned, and its full height over its full width.
 */
export function packAtlas(gl: Gl, art: Art, pixelArt: boolean, records: Texels): ReadonlyMap<string, number> {
  const places = uploadImages(gl, imagesOf(gl, art), pixelArt)
  const firstFrames = new Map<string, number>()
  for (const [name, sheet] of art.assets.sheets) {
    firstFrames.set(name, records.count)
    for (const frame of sheet.frames) {
      const { width, height, fullWidth, fullHeight, offsetX, offsetY, rotated } = frame
      const { page = 0, x = 0, y = 0 } = places.get(art.imageOf(frame)) ?? {}
      const at = records.add(FRAME_TEXELS)
      records.setFloats(at, x + frame.x, y + frame.y, rotated ? height : width, rotated ? width : height)
      records.setFloats(at + 1, offsetX / fullWidth, offsetY / fullHeight, width / fullWidth, height / fullHeight)
      records.setFloats(at + 2, page, Number(rotated), fullHeight / fullWidth, 0)
    }
  }
  return firstFrames
}

/** Tallest first, which packs best. */
function imagesOf(gl: Gl, art: Art): ImageBitmap[] {
  const most: number = gl.getParameter(gl.MAX_TEXTURE_SIZE) ?? Infinity
  const images = new Set<ImageBitmap>()
  for (const sheet of art.assets.sheets.values()) {
    for (const frame of sheet.frames) {
      const image = art.imageOf(frame)
      if (Math.max(image.width, image.height) > most) {
        throw new EvenstepError(
          `painter: '${frame.image}' is ${image.width} × ${image.height}, and WebGL here takes ${most} a side. Split it, or choose 'auto'.`,
        )
      }
      images.add(image)
    }
  }
  return [...images].sort((a, b) => b.height - a.height)
}

function uploadImages(gl: Gl, images: readonly ImageBitmap[], pixelArt: boolean): Map<ImageBitmap, Place> {
  const pageWidth = images.reduce((most, image) => Math.max(most, image.width), PAGE_PIXELS)
  const pageHeight = Math.max(PAGE_PIXELS, images[0]?.height ?? 0)
  const pages: RectanglePacker[] = []
  const places = new Map<ImageBitmap, Place>()
  let width = 1
  let height = 1
  for (const image of images) {
    let page = 0
    for (; ; page++) {
      pages[page] ??= new RectanglePacker(pageWidth, pageHeight)
      if (pages[page].place(image.width, image.height)) break
    }
    const { x, y } = pages[page]
    places.set(image, { page, x, y })
    width = Math.max(width, x + image.width)
    height = Math.max(height, y + image.height)
  }

  bindNewTexture(gl, UNITS.atlas, gl.TEXTURE_2D_ARRAY, pixelArt ? gl.NEAREST : gl.LINEAR)
  gl.texStorage3D(gl.TEXTURE_2D_ARRAY, 1, gl.RGBA8, width, height, Math.max(1, pages.length))
  if (gl.getError() !== gl.NO_ERROR && !gl.isContextLost()) {
    throw new EvenstepError("painter: the game's images do not fit in graphics memory. Shrink them, or choose 'auto'.")
  }
  for (const [image, { page, x, y }] of places) {
    gl.texSubImage3D(gl.TEXTURE_2D_ARRAY, 0, x, y, page, image.width, image.height, 1, gl.RGBA, gl.UNSIGNED_BYTE, image)
  }
  return places
}
