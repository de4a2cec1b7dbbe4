import { grown } from '../../../math/grown.ts'
import type { ChangedSlots } from '../../sim/picture/change-log.ts'
import { type Picture, POSE, SIZE_AND_SCALE } from '../../sim/picture/picture.ts'
import type { Gl } from './context.ts'
import { DataTexture } from './data-texture.ts'
import { ENTITY_TEXELS, LAYER_BITS, UNITS } from './layout.ts'
import { LOOK_TEXELS, type LookRecords } from './look-records.ts'
import { Texels } from './texels.ts'

const TURN = 2 * Math.PI
/** All records are written afresh once there are this many more than twice those that are in use. */
const SLACK_RECORDS = 4096

/**
 * All that the shaders know of an entity besides its pose and frame. A changed entity gets a new record at the end, so
 * changes in scattered slots upload as one block. An entity has a record for each of its quads, of four texels:
 *
 * 1. its slot, blend and layer index as bits; its parent's slot; its look's record; its previous opacity;
 * 2. its width, height and scales;
 * 3. its opacity, and how far its x, y and angle have come in the tick;
 * 4. its previous width, height and scales.
 *
 * What is said of the previous tick holds only in the tick in which the record was written.
 */
export class EntityRecords {
  /** By slot, the index of its first record. */
  firsts: Uint32Array = new Uint32Array(0)
  /** Records from this index on were written in the present tick. */
  firstFresh: number = 0

  private readonly texels: Texels = new Texels()
  private readonly texture: DataTexture
  private readonly firstsTexture: DataTexture
  private liveTexels: number = 0
  private revision: number = -1
  private sizeAndScaleRevision: number = -1
  /** The shaders need `firsts` only to find a parent. */
  private hasChildren: boolean = false

  constructor(gl: Gl) {
    this.texture = new DataTexture(gl, UNITS.entities, 'words')
    this.firstsTexture = new DataTexture(gl, UNITS.entityOfSlot, 'word')
  }

  /** With `looksMoved`, every record is written again. Returns whether any was. */
  update(picture: Picture, changes: ChangedSlots, looks: LookRecords, looksMoved: boolean): boolean {
    const { texels } = this
    const isFull = texels.count > 2 * this.liveTexels + SLACK_RECORDS * ENTITY_TEXELS
    const all = changes.all || looksMoved || isFull || picture.sizeAndScaleRevision !== this.sizeAndScaleRevision
    this.firsts = grown(this.firsts, changes.capacity)
    if (all) {
      texels.count = 0
      this.hasChildren = false
    }
    const start = texels.count
    if (all || picture.revision !== this.revision) this.firstFresh = start / ENTITY_TEXELS
    this.revision = picture.revision
    this.sizeAndScaleRevision = picture.sizeAndScaleRevision
    if (all) {
      for (let slot = 0; slot < picture.count; slot++) this.write(picture, slot, looks)
      this.liveTexels = texels.count
    } else for (let index = 0; index < changes.count; index++) this.write(picture, changes.slots[index], looks)
    if (texels.count === start) return false
    this.texture.upload(texels.words, start, texels.count)
    if (this.hasChildren) this.firstsTexture.upload(this.firsts, 0, picture.count)
    return true
  }

  private write(picture: Picture, slot: number, looks: LookRecords): void {
    if (picture.ids[slot] === 0) return
    const { sizeAndScale, previousSizeAndScale, poses, previousPoses } = picture
    const look = looks.bySlot[slot]
    const count = look ? look.count : 1
    const first = this.texels.add(count * ENTITY_TEXELS)
    const { words, floats } = this.texels
    const at = 4 * first
    const sizeAt = slot * SIZE_AND_SCALE
    const pose = slot * POSE
    const turned = poses[pose + 2] - previousPoses[pose + 2]
    this.firsts[slot] = first / ENTITY_TEXELS
    if (picture.parents[slot] >= 0) this.hasChildren = true
    words[at] = (((slot << 2) | picture.blends[slot]) << LAYER_BITS) | (look ? look.layerIndex : 0)
    words[at + 1] = picture.parents[slot]
    words[at + 2] = look ? look.first : 0
    floats[at + 3] = previousSizeAndScale[sizeAt + 4]
    for (let part = 0; part < 4; part++) {
      floats[at + 4 + part] = sizeAndScale[sizeAt + part]
      floats[at + 12 + part] = previousSizeAndScale[sizeAt + part]
    }
    floats[at + 8] = sizeAndScale[sizeAt + 4]
    floats[at + 9] = poses[pose] - previousPoses[pose]
    floats[at + 10] = poses[pose + 1] - previousPoses[pose + 1]
    floats[at + 11] = turned - TURN * Math.round(turned / TURN)
    for (let quad = 1; quad < count; quad++) {
      const copy = at + 4 * ENTITY_TEXELS * quad
      words.copyWithin(copy, at, at + 4 * ENTITY_TEXELS)
      words[copy + 2] += quad * LOOK_TEXELS
    }
  }
}
