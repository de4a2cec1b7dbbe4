import type { EmitterOptions } from 'evenstep'
import type { Tick } from './names.ts'

const UP = -Math.PI / 2
const EFFECTS = {
  dust: {
    life: [0.15, 0.35],
    speed: [15, 45],
    direction: UP,
    spread: 3,
    gravityScale: 0,
    size: [3, 1],
    colour: '#fff3dc',
  },
  brass: { life: [0.2, 0.5], speed: [30, 90], gravityScale: 0.15, size: [3, 1], colour: ['#ffffff', '#ffcf48'] },
  jade: {
    life: [0.2, 0.6],
    speed: [60, 160],
    gravityScale: 0,
    damping: 4,
    size: [4, 1],
    colour: ['#ffffff', '#5cf09a'],
  },
  rubble: { life: [0.4, 0.8], speed: [10, 50], area: [14, 8], gravityScale: 0.6, size: [4, 2], colour: '#e0c08c' },
} as const satisfies Record<string, EmitterOptions<never>>

/** One emitter serves every puff of its kind. */
export function spawnEffects({ world }: Tick): void {
  for (const [name, options] of Object.entries(EFFECTS))
    world.spawn({ name, depth: 6, emitter: { ...options, figure: 'square', max: 200 } })
}

export function puff({ world }: Tick, effect: keyof typeof EFFECTS, x: number, y: number, count: number): void {
  world.find(effect)?.emitter.burst(count, { x, y })
}
