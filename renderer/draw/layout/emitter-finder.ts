import { BLENDS, type ParticleBatch, type Picture } from '../../sim/picture/picture.ts'

/** Numbers per particle in `ParticleBatch.births`. */
export const BIRTH = 4

/** Finds an emitter's particles by its slot, without a search in the usual case. */
export class EmitterFinder {
  private readonly lastIndexes: Map<number, number> = new Map()

  find({ particles }: Picture, slot: number): ParticleBatch | undefined {
    const last = this.lastIndexes.get(slot) ?? 0
    if (last < particles.length && particles[last].slot === slot) return particles[last]
    let found: ParticleBatch | undefined
    for (let index = 0; index < particles.length; index++) {
      this.lastIndexes.set(particles[index].slot, index)
      if (particles[index].slot === slot) found = particles[index]
    }
    return found
  }
}

/** Whether an emitter's particles are drawn between the ticks. */
export function isBlended(picture: Picture, slot: number): boolean {
  return BLENDS[picture.blends[slot]] !== 'none'
}
