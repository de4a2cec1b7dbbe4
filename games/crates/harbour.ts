import type { Entity, World } from 'evenstep'

export const SEA_LEVEL = 484

/** One emitter of each kind serves the whole game. */
export interface Effects {
  spray: Entity
  splinters: Entity
  flames: Entity
}

export function spawnHarbour(world: World): Effects {
  // A little larger than the screen, so that no edge shows when the camera shakes.
  world.spawn({ x: 480, y: 270, depth: -9, look: { image: 'harbour', size: [992, 558] } })
  world.spawn({
    x: 74,
    y: 460,
    shape: { box: [180, 160] },
    body: { type: 'static' },
    look: { image: 'quay', size: [180, 160] },
  })
  spawnWaves(world, { y: SEA_LEVEL + 28, depth: -2, opacity: 0.7 }, -480)
  spawnWaves(world, { y: SEA_LEVEL + 38, depth: 5, opacity: 0.9 }, 480)
  return {
    spray: world.spawn({
      depth: 4,
      emitter: {
        direction: -Math.PI / 2,
        spread: 0.9,
        area: [30, 4],
        speed: [120, 380],
        life: [0.4, 0.8],
        size: [7, 2],
        colour: ['#fff', '#9fd8ff', '#9fd8ff00'],
      },
    }),
    splinters: world.spawn({
      depth: 4,
      emitter: {
        figure: 'square',
        speed: [60, 280],
        life: [0.3, 0.7],
        spin: [-12, 12],
        size: [5, 1],
        colour: '#f0c080',
      },
    }),
    flames: world.spawn({
      depth: 6,
      look: { blendMode: 'add' },
      emitter: {
        figure: 'glow',
        speed: [30, 520],
        life: [0.25, 0.6],
        damping: 5,
        gravityScale: -0.2,
        size: [30, 56, 20],
        colour: ['#fff2b0', '#ff8a30', '#a0202000'],
      },
    }),
  }
}

function spawnWaves(world: World, place: { y: number; depth: number; opacity: number }, drift: number): void {
  const waves = world.spawn({ ...place, look: { image: 'sea', size: [480, 90], repeat: 'x' } })
  waves.tween({ x: drift }, { seconds: 22, ease: 'inOut', yoyo: true, loop: true })
  waves.tween({ y: place.y + 4 }, { seconds: 1.7, delay: drift > 0 ? 0 : 1, ease: 'inOut', yoyo: true, loop: true })
}
