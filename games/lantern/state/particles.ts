import type { EmitterOptions, Entity, World } from 'evenstep'

/** One emitter of each kind serves every burst on a floor. */
export type Particles = Record<'embers' | 'rubble' | 'shade' | 'fire', Entity>

export function makeParticles(world: World): Particles {
  const spawn = (layer: string, emitter: EmitterOptions): Entity =>
    world.spawn({ depth: 1, look: { layer }, emitter: { max: 400, figure: 'square', damping: 3, ...emitter } })
  const bouncing = { bounce: 0.6, collidesWith: ['default'] }
  return {
    embers: spawn('glow', {
      ...bouncing,
      life: [0.2, 0.7],
      speed: [30, 140],
      size: [2, 1],
      colour: ['#fff', '#fc4', '#e420'],
    }),
    rubble: spawn('main', {
      ...bouncing,
      life: [0.6, 1.6],
      speed: [40, 220],
      size: [3, 2],
      colour: ['#cba', '#988', '#7660'],
    }),
    shade: spawn('glow', { life: [0.3, 0.8], speed: [10, 80], size: [4, 1], colour: ['#d9f', '#639', '#2130'] }),
    fire: spawn('glow', {
      life: [0.2, 0.55],
      speed: [20, 150],
      figure: 'circle',
      size: [14, 9, 2],
      colour: ['#fff', '#fc4', '#d42', '#3230'],
    }),
  }
}
