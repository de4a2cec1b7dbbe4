import { type Context, type Entity, math } from 'evenstep'
import { HALF_HEIGHT, HALF_WIDTH, neon } from './arena.ts'
import { FOES, hatch, type Kind } from './foes.ts'
import { hexOf } from './sparks.ts'

/** Each wave is a list of gates, which open one after another: what comes out of each, and how many. */
// biome-ignore format: a line for each wave
export const WAVES: readonly (readonly (readonly [Kind, number])[])[] = [
  [['mite', 10], ['mite', 14], ['mite', 18]],
  [['mite', 30], ['dart', 8], ['mite', 30], ['pod', 2]],
  [['pod', 4], ['mite', 50], ['gunner', 3], ['mite', 50]],
  [['dart', 18], ['mite', 80], ['gunner', 4], ['pod', 6], ['mite', 80]],
  [['mite', 140], ['mite', 140], ['pod', 8], ['mite', 140]],
  [['gunner', 8], ['dart', 30], ['mite', 160], ['pod', 12], ['mite', 160]],
  [['mite', 220], ['gunner', 8], ['mite', 220], ['pod', 12], ['mite', 220], ['dart', 24]],
  [['queen', 1]],
]

/** In ticks: between one gate and the next, how long each warns before it opens, and how long it takes to empty. */
const [STAGGER, WARNING, POURING] = [110, 80, 90]
/** No gate appears nearer to the ship than this, in pixels. */
const FAIR_DISTANCE = 420

export function startWave({ world, audio }: Context, wave: number): void {
  for (const [index, [kind, count]] of WAVES[wave - 1].entries()) {
    const look = { ...neon('gate', 120), tint: hexOf(FOES[kind].colour) }
    world.spawn({ tag: 'gate', scale: 0, look, data: { kind, count, hatched: 0, age: -STAGGER * index } })
  }
  audio.play('wave', { volume: 0.5 })
}

export function runGates(context: Context, ship: Entity): void {
  for (const gate of context.world.all('gate')) {
    const { data } = gate
    if (data.age === 0) appear(context, gate, ship)
    data.age++
    gate.angle += 3 * context.dt
    const due = Math.ceil((data.count * (data.age - WARNING)) / POURING)
    for (; data.hatched < Math.min(due, data.count); data.hatched++) hatch(context, data.kind, gate.x, gate.y)
    if (data.age === WARNING + POURING) gate.tween({ scaleX: 0, scaleY: 0 }, { seconds: 0.3, ease: 'in' })
    if (data.age === WARNING + POURING + 20) gate.remove()
  }
}

function appear({ random }: Context, gate: Entity, ship: Entity): void {
  do gate.teleport((2 * random() - 1) * (HALF_WIDTH - 150), (2 * random() - 1) * (HALF_HEIGHT - 150))
  while (math.hypot(gate.x - ship.x, gate.y - ship.y) < FAIR_DISTANCE)
  const scale = gate.data.kind === 'queen' ? 2.2 : 1
  gate.tween({ scaleX: scale, scaleY: scale }, { seconds: 0.6, ease: 'back' })
}
