import { BLENDS, type ParticleBatch, type Picture } from '../sim/picture/picture.ts'

/** Numbers a particle in `ParticleBatch.births`. */
export const BIRTH = 4

/** The particles of the emitter in a slot. */
export function batchOf({ particles }: Picture, slot: number): ParticleBatch | undefined {
  for (let index = 0; index < particles.length; index++) if (particles[index].slot === slot) return particles[index]
  return undefined
}

/** How far between the ticks an emitter's particles are drawn. */
export function alphaOf(picture: Picture, slot: number, alpha: number): number {
  return BLENDS[picture.blends[slot]] === 'none' ? 1 : alpha
}
