import type { Pair } from '../errors/check.ts'
import { EvenstepError } from '../errors/evenstep-error.ts'

/** The largest texture that desktop graphics cards have in common, in pixels. */
const LONGEST_SIDE = 16384

/** Width and height from the header of a PNG, JPEG, GIF or WebP. `place` starts the error for any other file. */
export function imageSize(place: string, bytes: Uint8Array): Pair {
  let size: Pair | undefined
  try {
    size = sizeInHeader(new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength))
  } catch (error) {
    if (!(error instanceof RangeError)) throw error
    throw new EvenstepError(`${place} is cut short. Save it again.`)
  }
  if (!size || size[0] === 0 || size[1] === 0)
    throw new EvenstepError(`${place} is not a PNG, JPEG, GIF or WebP image. Save it as one of those.`)
  if (Math.max(...size) > LONGEST_SIDE)
    throw new EvenstepError(`${place} is ${size.join(' × ')}, and an image may be ${LONGEST_SIDE} pixels a side.`)
  return size
}

/** Reading past the end throws a RangeError. */
function sizeInHeader(view: DataView): Pair | undefined {
  const letters = (at: number): string =>
    String.fromCharCode(view.getUint8(at), view.getUint8(at + 1), view.getUint8(at + 2), view.getUint8(at + 3))
  const signature = letters(0)
  if (signature === '\x89PNG' && letters(12) === 'IHDR') {
    // Walks the chunks to the last, so that a file cut short is found with no window too.
    let sideways: boolean | undefined
    for (let at = 8; letters(at + 4) !== 'IEND'; at += 12 + view.getUint32(at)) {
      // An orientation counts only before the pixels.
      if (letters(at + 4) === 'IDAT') sideways ??= false
      if (letters(at + 4) === 'eXIf') sideways ??= isSideways(view, at + 8)
    }
    return sideways ? [view.getUint32(20), view.getUint32(16)] : [view.getUint32(16), view.getUint32(20)]
  }
  if (signature === 'GIF8') return [view.getUint16(6, true), view.getUint16(8, true)]
  if (signature === 'RIFF' && letters(8) === 'WEBP') return webpSize(view, letters(12))
  return signature.startsWith('\xff\xd8') ? jpegSize(view) : undefined
}

function webpSize(view: DataView, form: string): Pair | undefined {
  if (form === 'VP8 ') return [view.getUint16(26, true) & 0x3fff, view.getUint16(28, true) & 0x3fff]
  if (form === 'VP8X') return [(view.getUint32(23, true) >>> 8) + 1, (view.getUint32(26, true) >>> 8) + 1]
  if (form !== 'VP8L') return undefined
  const bits = view.getUint32(21, true)
  return [(bits & 0x3fff) + 1, ((bits >>> 14) & 0x3fff) + 1]
}

function jpegSize(view: DataView): Pair | undefined {
  const [exif, startOfScan] = [0x45786966, 0xda]
  let size: Pair | undefined
  let sideways: boolean | undefined
  for (let at = 2; ; ) {
    const marker = view.getUint8(at + 1)
    // Decoders pass over stray bytes between segments, and over the markers that have no length.
    if (view.getUint8(at) !== 0xff || marker === 0xff || marker <= 1 || (marker >= 0xd0 && marker < startOfScan)) {
      at++
      continue
    }
    if (marker === startOfScan) return size && sideways ? [size[1], size[0]] : size
    if (marker === 0xe1 && view.getUint32(at + 4) === exif) sideways ??= isSideways(view, at + 10)
    // The markers from C0 to CF start a frame, but for the three that hold tables.
    if (marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker))
      size = [view.getUint16(at + 7), view.getUint16(at + 5)]
    at += 2 + view.getUint16(at + 2)
  }
}

/** A page turns a picture as its Exif orientation says, and the values from 5 to 8 swap its sides. It ignores damaged Exif. */
function isSideways(view: DataView, tiff: number): boolean {
  const [intelOrder, orientationTag, entryBytes] = [0x4949, 0x0112, 12]
  if (tiff + 8 > view.byteLength) return false
  const little = view.getUint16(tiff) === intelOrder
  const table = tiff + view.getUint32(tiff + 4, little)
  for (let index = 0, entry = table + 2; entry + entryBytes <= view.byteLength; index++, entry += entryBytes) {
    if (index >= view.getUint16(table, little)) break
    if (view.getUint16(entry, little) === orientationTag)
      return [5, 6, 7, 8].includes(view.getUint16(entry + 8, little))
  }
  return false
}
