// Carries a picture out of a worker: the poses in every tick, and the rest only when it has changed.

import { ChangedSlots, logChange } from '../../sim/picture/change-log.ts'
import { emptyPicture } from '../../sim/picture/empty-picture.ts'
import type { Appearance, Layer, Picture } from '../../sim/picture/picture.ts'
import { applyTileChanges, type TileChanges, TileSender } from './tile-changes.ts'

/** The sender forgets unused appearances once it knows this many more than there are slots. */
const SLACK_APPEARANCES = 1024

export interface PictureChanges {
  readonly fields: Partial<Picture>
  readonly tiles: TileChanges | undefined
  /** The slots that have changed, or undefined if any may have. */
  readonly slots: Int32Array | undefined
  /** For each of those, or else for every slot, the key of its appearance or 0. */
  readonly keys: Float64Array
  /** The appearances that the receiver does not have yet. */
  readonly added: ReadonlyMap<number, Appearance>
}

export class PictureSender {
  private readonly sent = {
    sizeAndScaleRevision: -1,
    framesRevision: -1,
    depthsRevision: -1,
    length: -1,
    sizesDiffer: false,
  }
  private readonly changed: ChangedSlots = new ChangedSlots()
  private readonly tiles: TileSender = new TileSender()
  private keys: Map<Appearance, number> = new Map()
  private lastKey: number = 0

  /** Adds to `buffers` what may be moved to the page without another copy. */
  changes(picture: Picture, buffers: ArrayBuffer[]): PictureChanges {
    const copy = <Numbers extends Float64Array | Int32Array | Uint16Array | Uint8Array>(numbers: Numbers): Numbers => {
      const copied = numbers.slice()
      buffers.push(copied.buffer)
      return copied as Numbers
    }
    const { sent, changed } = this
    const { revision, seconds, count, followed, camera, previousCamera, systems } = picture
    const { previousRevision, sizeAndScaleRevision, framesRevision, depthsRevision } = picture
    const { viewport, shownLayers, backdrop, otherViews } = picture
    changed.read(picture)
    const grew = sent.length !== picture.ids.length
    const logged = grew || changed.count > 0
    const fields: Partial<Picture> = {
      ...{ revision, seconds, count, followed, camera, previousCamera, systems },
      ...{ viewport, shownLayers, backdrop, otherViews },
      ...{ previousRevision, sizeAndScaleRevision, framesRevision, depthsRevision },
      poses: copy(picture.poses),
      previousPoses: copy(picture.previousPoses),
      particles: picture.particles.map(({ slot, count, seconds, previousSeconds, ...batch }) => ({
        ...{ slot, count, seconds, previousSeconds },
        positions: copy(batch.positions.subarray(0, 2 * count)),
        previousPositions: copy(batch.previousPositions.subarray(0, 2 * count)),
        births: copy(batch.births.subarray(0, 4 * count)),
      })),
    }
    if (logged || sent.sizesDiffer || sent.sizeAndScaleRevision !== sizeAndScaleRevision) {
      // If they differ now, the previous values will catch up in the next tick, which is not logged.
      sent.sizesDiffer = picture.sizeAndScale.some((value, at) => value !== picture.previousSizeAndScale[at])
      fields.sizeAndScale = copy(picture.sizeAndScale)
      fields.previousSizeAndScale = copy(picture.previousSizeAndScale)
    }
    if (grew || sent.framesRevision !== framesRevision) fields.frames = copy(picture.frames)
    if (logged || sent.depthsRevision !== depthsRevision) fields.depths = copy(picture.depths)
    if (logged) {
      const { ids, parents, blends } = picture
      Object.assign(fields, { ids: copy(ids), parents: copy(parents), blends: copy(blends) })
    }
    Object.assign(sent, { sizeAndScaleRevision, framesRevision, depthsRevision, length: picture.ids.length })
    return { fields, tiles: this.tiles.changes(picture), ...this.appearancesOf(picture) }
  }

  private appearancesOf({ appearances, count }: Picture): Omit<PictureChanges, 'fields' | 'tiles'> {
    const { changed, keys: known } = this
    const all = changed.all || known.size > count + SLACK_APPEARANCES
    const added = new Map<number, Appearance>()
    if (all) this.keys = new Map()
    const keyOf = (appearance: Appearance | undefined): number => {
      if (!appearance) return 0
      let key = this.keys.get(appearance) ?? known.get(appearance)
      if (key === undefined) {
        key = ++this.lastKey
        added.set(key, appearance)
      }
      this.keys.set(appearance, key)
      return key
    }
    const slots = all ? undefined : changed.slots.slice(0, changed.count)
    const keys = slots
      ? Float64Array.from(slots, (slot) => keyOf(appearances[slot]))
      : Float64Array.from(appearances, keyOf)
    return { slots, keys, added }
  }
}

/** Painters compare appearances and layers by identity, which cloning loses and this restores. */
export class PictureReceiver {
  readonly picture: Picture = emptyPicture(0)
  private appearances: Map<number, Appearance> = new Map()
  private layers: Map<string, Layer> = new Map()

  apply({ fields, tiles, slots, keys, added }: PictureChanges): void {
    const { picture, appearances: known, layers } = this
    Object.assign(picture, fields)
    if (tiles) applyTileChanges(picture, tiles)
    for (const [key, appearance] of added) {
      const name = JSON.stringify(appearance.layer)
      if (!layers.has(name)) layers.set(name, appearance.layer)
      known.set(key, { ...appearance, layer: layers.get(name) as Layer })
    }
    if (slots) {
      while (picture.appearances.length < picture.count) picture.appearances.push(undefined)
      for (let index = 0; index < slots.length; index++) {
        picture.appearances[slots[index]] = known.get(keys[index])
        logChange(picture, slots[index])
      }
      return
    }
    this.appearances = new Map()
    picture.structureVersion++
    picture.appearances = Array.from(keys, (key) => {
      const appearance = known.get(key)
      if (appearance) this.appearances.set(key, appearance)
      return appearance
    })
    const used = new Set(Array.from(this.appearances.values(), ({ layer }) => layer))
    this.layers = new Map([...layers].filter(([, layer]) => used.has(layer)))
  }
}
