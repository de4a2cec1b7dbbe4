import type { Frame } from '../../sim/assets/assets.ts'
import { EvenstepError } from '../../sim/errors/evenstep-error.ts'
import type { Art } from '../art/art.ts'
import type { PainterOptions } from '../contract/painter.ts'
import { bindNewTexture, type Gl } from './context.ts'
import { FRAME_TEXELS, UNITS } from './layout.ts'
import { type Level, makeMipmaps } from './mipmaps.ts'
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
 * whether it is stored turned, its full height over its full width, and the record of its next mipmap level or 0. Last
 * comes its pivot.
 */
export function packAtlas(gl: Gl, { art, pixelArt, mipmaps }: PainterOptions, records: Texels): Map<string, number> {
  const levels = mipmaps && !pixelArt ? makeMipmaps(art) : new Map<Frame, Level[]>()
  const images = [...imagesOf(gl, art), ...[...levels.values()].flat()]
  // Tallest first, which packs best.
  const places = uploadImages(
    gl,
    images.sort((a, b) => b.height - a.height),
    pixelArt,
  )
  const write = (frame: Frame, level: Level | undefined): number => {
    const { width, height, fullWidth, fullHeight, offsetX, offsetY, rotated, pivot = [0.5, 0.5] } = frame
    const { page, x, y } = places.get(level ?? art.imageOf(frame)) as Place
    const at = records.add(FRAME_TEXELS)
    if (level) records.setFloats(at, x, y, level.width, level.height)
    else records.setFloats(at, x + frame.x, y + frame.y, rotated ? height : width, rotated ? width : height)
    records.setFloats(at + 1, offsetX / fullWidth, offsetY / fullHeight, width / fullWidth, height / fullHeight)
    records.setFloats(at + 2, page, Number(rotated), fullHeight / fullWidth, 0)
    records.setFloats(at + 3, pivot[0], pivot[1], 0, 0)
    return at
  }
  const firstFrames = new Map<string, number>()
  for (const [name, { frames }] of art.assets.sheets) {
    firstFrames.set(name, records.count)
    for (const [index, first] of frames.map((frame) => write(frame, undefined)).entries()) {
      let larger = first
      for (const level of levels.get(frames[index]) ?? []) {
        const smaller = write(frames[index], level)
        records.floats[4 * (larger + 2) + 3] = smaller
        larger = smaller
      }
    }
  }
  return firstFrames
}

function imagesOf(gl: Gl, art: Art): ImageBitmap[] {
  const maxSide: number = gl.getParameter(gl.MAX_TEXTURE_SIZE) ?? Infinity
  const images = new Set<ImageBitmap>()
  for (const sheet of art.assets.sheets.values()) {
    for (const frame of sheet.frames) {
      const image = art.imageOf(frame)
      if (Math.max(image.width, image.height) > maxSide) {
        throw new EvenstepError(
          `painter: '${frame.image}' is ${image.width} × ${image.height}, and WebGL here takes ${maxSide} a side. Split it, or choose 'auto'.`,
        )
      }
      images.add(image)
    }
  }
  return [...images]
}

function uploadImages(gl: Gl, images: readonly (ImageBitmap | Level)[], pixelArt: boolean): Map<object, Place> {
  const pageWidth = images.reduce((most, image) => Math.max(most, image.width), PAGE_PIXELS)
  const pageHeight = Math.max(PAGE_PIXELS, images[0]?.height ?? 0)
  const pages: RectanglePacker[] = []
  const places = new Map<object, Place>()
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
  for (const image of images) {
    const { page, x, y } = places.get(image) as Place
    const where = [gl.TEXTURE_2D_ARRAY, 0, x, y, page, image.width, image.height, 1, gl.RGBA, gl.UNSIGNED_BYTE] as const
    if ('data' in image) gl.texSubImage3D(...where, image.data)
    else gl.texSubImage3D(...where, image)
  }
  return places
}
