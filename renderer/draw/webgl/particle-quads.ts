import { LAST_TICK } from '../../sim/picture/blend.ts'
import type { ParticleBatch, Picture } from '../../sim/picture/picture.ts'
import type { DrawOrder } from '../layout/draw-order.ts'
import { BIRTH, EmitterFinder } from '../layout/emitter-finder.ts'
import type { Projection } from '../layout/projection.ts'
import type { Batch, Batches } from './batches.ts'
import type { Gl } from './context.ts'
import { DataTexture } from './data-texture.ts'
import { PARTICLE_TEXELS, SOURCES, UNITS } from './layout.ts'
import { Texels } from './texels.ts'

/**
 * The particles of all emitters in one list, so that neighbouring emitters share a draw call. A particle is three
 * texels: its previous and current place from the batch's anchor; its previous and current age, the length of its life
 * and its spin; and its angle at birth, with its emitter's entity record.
 */
export class ParticleQuads {
  private readonly texture: DataTexture
  private readonly texels: Texels = new Texels()
  private readonly emitters: EmitterFinder = new EmitterFinder()

  constructor(gl: Gl) {
    this.texture = new DataTexture(gl, UNITS.particles, 'floats')
  }

  update(
    picture: Picture,
    order: DrawOrder,
    batches: Batches,
    entityRecords: Uint32Array,
    projection: Projection,
  ): void {
    const { texels } = this
    texels.count = 0
    projection.begin(picture, LAST_TICK)
    for (let index = 0; index < batches.count; index++) {
      const batch = batches.list[index]
      if (batch.source !== SOURCES.FROM_PARTICLES) continue
      projection.setLayer(picture, batch.layer)
      batch.anchorX = -projection.originX / projection.scaleX
      batch.anchorY = -projection.originY / projection.scaleY
      batch.first = texels.count / PARTICLE_TEXELS
      for (let place = batch.start; place < batch.end; place++) {
        batches.setFirstQuadAt(place, texels.count / PARTICLE_TEXELS)
        const emitter = this.emitters.find(picture, order.slots[place])
        if (emitter) this.write(emitter, batch, entityRecords[emitter.slot])
      }
      batch.count = texels.count / PARTICLE_TEXELS - batch.first
    }
    this.texture.upload(texels.floats, 0, texels.count)
  }

  private write(emitter: ParticleBatch, { anchorX, anchorY }: Batch, record: number): void {
    const { count, positions, previousPositions, births, seconds, previousSeconds } = emitter
    let at = 4 * this.texels.add(PARTICLE_TEXELS * count)
    const { floats } = this.texels
    for (let index = 0; index < count; index++, at += 4 * PARTICLE_TEXELS) {
      const birth = BIRTH * index
      floats[at] = previousPositions[2 * index] - anchorX
      floats[at + 1] = previousPositions[2 * index + 1] - anchorY
      floats[at + 2] = positions[2 * index] - anchorX
      floats[at + 3] = positions[2 * index + 1] - anchorY
      floats[at + 4] = previousSeconds - births[birth]
      floats[at + 5] = seconds - births[birth]
      floats[at + 6] = births[birth + 1]
      floats[at + 7] = births[birth + 3]
      floats[at + 8] = births[birth + 2]
      floats[at + 9] = record
    }
  }
}
