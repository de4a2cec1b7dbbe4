import { LAST_TICK } from '../../sim/picture/blend.ts'
import type { ParticleBatch, Picture } from '../../sim/picture/picture.ts'
import type { DrawOrder } from '../draw-order.ts'
import { BatchFinder, BIRTH } from '../particle-batch.ts'
import type { Projection } from '../projection.ts'
import type { Gl } from './context.ts'
import { DataTexture } from './data-texture.ts'
import { PARTICLE_TEXELS, SOURCES, UNITS } from './layout.ts'
import type { Records } from './records.ts'
import type { Run, Runs } from './runs.ts'
import { Texels } from './texels.ts'

/**
 * The particles of all emitters in one list, so that neighbouring emitters share a draw call. A particle is three
 * texels: its previous and current place from the run's anchor; its previous and current age, the length of its life
 * and its spin; and its angle at birth, with its emitter's slot and record.
 */
export class ParticleQuads {
  private readonly texture: DataTexture
  private readonly texels: Texels = new Texels()
  private readonly batches: BatchFinder = new BatchFinder()

  constructor(gl: Gl) {
    this.texture = new DataTexture(gl, UNITS.particles, 'floats')
  }

  update(picture: Picture, order: DrawOrder, runs: Runs, records: Records, projection: Projection): void {
    const { texels } = this
    texels.count = 0
    projection.begin(picture, LAST_TICK)
    for (let index = 0; index < runs.count; index++) {
      const run = runs.list[index]
      if (run.source !== SOURCES.FROM_PARTICLES) continue
      projection.choose(picture, run.layers[0])
      run.anchorX = -projection.originX / projection.scaleX
      run.anchorY = -projection.originY / projection.scaleY
      run.first = texels.count / PARTICLE_TEXELS
      for (let place = run.start; place < run.end; place++) {
        const batch = this.batches.find(picture, order.slots[place])
        if (batch) this.write(batch, run, records.firsts[batch.slot])
      }
      run.count = texels.count / PARTICLE_TEXELS - run.first
    }
    this.texture.upload(texels.floats, 0, texels.count)
  }

  private write(batch: ParticleBatch, { anchorX, anchorY }: Run, record: number): void {
    const { slot, count, positions, previousPositions, births, seconds, previousSeconds } = batch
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
      floats[at + 9] = slot
      floats[at + 10] = record
    }
  }
}
