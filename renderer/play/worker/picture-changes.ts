// Carries a picture out of a worker: the poses in every tick, and the rest only when it has changed.
import { emptyPicture } from '../../sim/picture/empty-picture.ts'
import type { Appearance, Layer, Picture } from '../../sim/picture/picture.ts'

export interface PictureChanges {
  readonly fields: Partial<Picture>
  /** With a new cast: a key for each slot's appearance or 0, and those that the last cast did not have. */
  readonly cast?: { readonly keys: Float64Array; readonly added: ReadonlyMap<number, Appearance> }
}

export class PictureSender {
  private readonly sent = { formsRevision: -1, framesRevision: -1, castRevision: -1, slots: -1 }
  private keys: Map<Appearance, number> = new Map()
  private lastKey: number = 0

  /** Adds to `buffers` what may be moved to the page without another copy. */
  changes(picture: Picture, buffers: ArrayBuffer[]): PictureChanges {
    const copy = <Numbers extends Float64Array | Int32Array | Uint16Array | Uint8Array>(numbers: Numbers): Numbers => {
      const copied = numbers.slice()
      buffers.push(copied.buffer)
      return copied as Numbers
    }
    const { sent } = this
    const { revision, seconds, count, followed, camera, previousCamera } = picture
    const { previousRevision, formsRevision, framesRevision, castRevision } = picture
    const grew = sent.slots !== picture.ids.length
    const recast = grew || sent.castRevision !== castRevision
    const fields: Partial<Picture> = {
      ...{ revision, seconds, count, followed, camera, previousCamera },
      ...{ previousRevision, formsRevision, framesRevision, castRevision },
      poses: copy(picture.poses),
      previousPoses: copy(picture.previousPoses),
      particles: picture.particles.map(({ slot, count, seconds, previousSeconds, ...batch }) => ({
        ...{ slot, count, seconds, previousSeconds },
        positions: copy(batch.positions.subarray(0, 2 * count)),
        previousPositions: copy(batch.previousPositions.subarray(0, 2 * count)),
        births: copy(batch.births.subarray(0, 4 * count)),
      })),
    }
    if (grew || sent.formsRevision !== formsRevision) {
      fields.forms = copy(picture.forms)
      fields.previousForms = copy(picture.previousForms)
    }
    if (grew || sent.framesRevision !== framesRevision) fields.frames = copy(picture.frames)
    if (recast) {
      const { ids, parents, blends, depths } = picture
      Object.assign(fields, { ids: copy(ids), parents: copy(parents), blends: copy(blends), depths: copy(depths) })
    }
    Object.assign(sent, { formsRevision, framesRevision, castRevision, slots: picture.ids.length })
    return { fields, cast: recast ? this.cast(picture) : undefined }
  }

  private cast({ appearances }: Picture): PictureChanges['cast'] {
    const before = this.keys
    const added = new Map<number, Appearance>()
    this.keys = new Map()
    const keys = Float64Array.from(appearances, (appearance) => {
      if (!appearance) return 0
      let key = this.keys.get(appearance) ?? before.get(appearance)
      if (key === undefined) {
        key = ++this.lastKey
        added.set(key, appearance)
      }
      this.keys.set(appearance, key)
      return key
    })
    return { keys, added }
  }
}

/** Painters compare appearances and layers by identity, which cloning loses and this restores. */
export class PictureReceiver {
  readonly picture: Picture = emptyPicture(0)
  private appearances: Map<number, Appearance> = new Map()

  apply({ fields, cast }: PictureChanges): void {
    Object.assign(this.picture, fields)
    if (!cast) return
    const known = this.appearances
    const layers = new Map<string, Layer>()
    for (const layer of new Set(Array.from(known.values(), ({ layer }) => layer)))
      layers.set(JSON.stringify(layer), layer)
    for (const [key, appearance] of cast.added) {
      const name = JSON.stringify(appearance.layer)
      if (!layers.has(name)) layers.set(name, appearance.layer)
      known.set(key, { ...appearance, layer: layers.get(name) as Layer })
    }
    this.appearances = new Map()
    this.picture.appearances = Array.from(cast.keys, (key) => {
      const appearance = known.get(key)
      if (appearance) this.appearances.set(key, appearance)
      return appearance
    })
  }
}
