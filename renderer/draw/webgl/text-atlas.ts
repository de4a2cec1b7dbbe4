import type { Picture } from '../../sim/picture/picture.ts'
import type { Label } from '../label.ts'
import type { Labels } from '../labels.ts'
import { bindNewTexture, type Gl } from './context.ts'
import { FLAGS, UNITS } from './layout.ts'
import type { Records } from './records.ts'
import { Shelves } from './shelves.ts'

const FIRST_SIDE_PIXELS = 1024
const MAX_SIDE_PIXELS = 8192
/** Below this share of the device's density a text cannot be read, so those that still find no room are left out. */
const LEAST_QUALITY = 1 / 16

interface Place {
  readonly x: number
  readonly y: number
  readonly revision: number
}

/** The bitmaps of texts, in one texture. New ones are added until it is full, and then the live ones are packed anew. */
export class TextAtlas {
  private readonly gl: Gl
  private readonly mostSide: number
  private readonly record: Float32Array = new Float32Array(8)
  private side: number = 1
  private shelves: Shelves = new Shelves(1, 1)
  private places: WeakMap<Label, Place> = new WeakMap()

  constructor(gl: Gl) {
    this.gl = gl
    this.mostSide = Math.min(MAX_SIDE_PIXELS, gl.getParameter(gl.MAX_TEXTURE_SIZE))
    bindNewTexture(gl, UNITS.texts, gl.TEXTURE_2D, gl.LINEAR)
    this.resize(1)
  }

  update(picture: Picture, labels: Labels, records: Records): void {
    labels.update(picture)
    if (this.placeAll(labels, records)) return
    // Room to spare, or a text that changes in every tick would have them all packed in every tick.
    if (this.repack(labels, records) && (this.shelves.bottom <= this.side / 2 || this.side === this.mostSide)) return
    do {
      if (this.side < this.mostSide) this.resize(Math.min(this.mostSide, Math.max(FIRST_SIDE_PIXELS, 2 * this.side)))
      else if (labels.quality <= LEAST_QUALITY) return
      else {
        labels.quality /= 2
        labels.update(picture)
      }
    } while (!this.repack(labels, records))
  }

  private repack(labels: Labels, records: Records): boolean {
    this.shelves = new Shelves(this.side, this.side)
    this.places = new WeakMap()
    return this.placeAll(labels, records)
  }

  /** Brings each text's record up to date. Returns whether all found room. */
  private placeAll(labels: Labels, records: Records): boolean {
    const { record } = this
    const { floats, words } = records.texels
    let allFit = true
    for (let index = 0; index < labels.count; index++) {
      const slot = labels.slots[index]
      const label = labels.at(slot)
      const place = label && this.placeOf(label)
      record.fill(0)
      if (label && place) {
        record[0] = label.left
        record[1] = label.top
        record[2] = label.width
        record[3] = label.height
        record[4] = place.x
        record[5] = place.y
        record[6] = label.surface.canvas.width
        record[7] = label.surface.canvas.height
      } else if (label) allFit = false

      const at = 4 * records.firsts[slot]
      const flags = label?.still ? words[at] | FLAGS.STILL : words[at] & ~FLAGS.STILL
      let same = flags === words[at]
      for (let part = 0; part < record.length; part++) same &&= record[part] === floats[at + 4 + part]
      if (same) continue
      words[at] = flags
      floats.set(record, at + 4)
      records.touch(records.firsts[slot])
    }
    return allFit
  }

  private placeOf(label: Label): Place | undefined {
    const kept = this.places.get(label)
    if (kept?.revision === label.revision) return kept
    const { gl, shelves } = this
    const { canvas } = label.surface
    if (!shelves.place(canvas.width, canvas.height)) return undefined
    const place = { x: shelves.x, y: shelves.y, revision: label.revision }
    this.places.set(label, place)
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
