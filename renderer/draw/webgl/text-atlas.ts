import type { Picture } from '../../sim/picture/picture.ts'
import type { TextBitmap } from '../text/text-bitmap.ts'
import type { TextBitmaps } from '../text/text-bitmaps.ts'
import { bindNewTexture, type Gl } from './context.ts'
import { FLAGS, UNITS } from './layout.ts'
import { STYLE_TEXELS } from './look-packing.ts'
import type { LookRecord, LookRecords } from './look-records.ts'
import { RectanglePacker } from './rectangle-packer.ts'

const FIRST_SIDE_PIXELS = 1024
const MAX_SIDE_PIXELS = 8192
/** Below this share of the device's density a text cannot be read, so those that still find no room are left out. */
const MIN_QUALITY = 1 / 16

interface Place {
  readonly x: number
  readonly y: number
  readonly revision: number
}

/** The bitmaps of texts, in one texture. New ones are added until it is full, and then the live ones are packed anew. */
export class TextAtlas {
  private readonly gl: Gl
  private readonly maxSide: number
  private readonly record: Float32Array = new Float32Array(8)
  private side: number = 1
  private packer: RectanglePacker = new RectanglePacker(1, 1)
  private places: WeakMap<TextBitmap, Place> = new WeakMap()

  constructor(gl: Gl) {
    this.gl = gl
    this.maxSide = Math.min(MAX_SIDE_PIXELS, gl.getParameter(gl.MAX_TEXTURE_SIZE))
    bindNewTexture(gl, UNITS.texts, gl.TEXTURE_2D, gl.LINEAR)
    this.resize(1)
  }

  update(picture: Picture, bitmaps: TextBitmaps, records: LookRecords): void {
    bitmaps.update(picture)
    if (this.placeAll(bitmaps, records)) return
    // Keep half of it free. Otherwise a text that changes in every tick would cause a repack in every tick.
    if (this.repack(bitmaps, records) && (this.packer.bottom <= this.side / 2 || this.side === this.maxSide)) return
    do {
      if (this.side < this.maxSide) this.resize(Math.min(this.maxSide, Math.max(FIRST_SIDE_PIXELS, 2 * this.side)))
      else if (bitmaps.quality <= MIN_QUALITY) return
      else {
        bitmaps.quality /= 2
        bitmaps.update(picture)
      }
    } while (!this.repack(bitmaps, records))
  }

  private repack(bitmaps: TextBitmaps, records: LookRecords): boolean {
    this.packer = new RectanglePacker(this.side, this.side)
    this.places = new WeakMap()
    return this.placeAll(bitmaps, records)
  }

  /** Brings each text's record up to date. Returns whether all found room. */
  private placeAll(bitmaps: TextBitmaps, records: LookRecords): boolean {
    const { record } = this
    const { floats, words } = records.texels
    let allFit = true
    for (let index = 0; index < bitmaps.count; index++) {
      const slot = bitmaps.slots[index]
      const bitmap = bitmaps.at(slot)
      const place = bitmap && this.placeOf(bitmap)
      record.fill(0)
      if (bitmap && place) {
        record[0] = bitmap.left
        record[1] = bitmap.top
        record[2] = bitmap.width
        record[3] = bitmap.height
        record[4] = place.x
        record[5] = place.y
        record[6] = bitmap.surface.canvas.width
        record[7] = bitmap.surface.canvas.height
      } else if (bitmap) allFit = false

      const header = (records.bySlot[slot] as LookRecord).first + STYLE_TEXELS
      const at = 4 * header
      const flags = bitmap?.still ? words[at] | FLAGS.STILL : words[at] & ~FLAGS.STILL
      let same = flags === words[at]
      for (let part = 0; part < record.length; part++) same &&= record[part] === floats[at + 4 + part]
      if (same) continue
      words[at] = flags
      floats.set(record, at + 4)
      records.markChanged(header)
    }
    return allFit
  }

  private placeOf(bitmap: TextBitmap): Place | undefined {
    const kept = this.places.get(bitmap)
    if (kept?.revision === bitmap.revision) return kept
    const { gl, packer } = this
    const { canvas } = bitmap.surface
    if (!packer.place(canvas.width, canvas.height)) return undefined
    const place = { x: packer.x, y: packer.y, revision: bitmap.revision }
    this.places.set(bitmap, place)
    gl.activeTexture(gl.TEXTURE0 + UNITS.texts)
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true)
    gl.texSubImage2D(gl.TEXTURE_2D, 0, place.x, place.y, gl.RGBA, gl.UNSIGNED_BYTE, canvas)
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false)
    return place
  }

  private resize(side: number): void {
    const { gl } = this
    this.side = side
    gl.activeTexture(gl.TEXTURE0 + UNITS.texts)
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, side, side, 0, gl.RGBA, gl.UNSIGNED_BYTE, null)
  }
}
