import { type Context, type Entity, type Look, math } from 'evenstep'
import { effects } from '../state/effects.ts'
import type { Point } from '../state/geometry.ts'
import { markOnChart } from './chart.ts'

/** A figure that stands on its entity's place, so that sorting by y puts the nearer one in front. */
export function figure(animation: string): Look {
  return { image: 'sprites', animation, anchor: [0.5, 0.8] }
}

export function addShadow({ world }: Context, parent: Entity, radius: number): void {
  world.spawn({ parent, y: 2, depth: -1, scale: [1, 0.45], shape: { circle: radius }, look: { fill: '#0006' } })
}

/** It hangs on the wall above that place. Its light lies just in front, since one inside a wall lights nothing else. */
export function spawnTorch({ world, use }: Context, { x, y }: Point, colour: string): void {
  const torch = world.spawn({ tag: 'torch', x, y: y - 6, depth: -1 })
  world.spawn({ parent: torch, y: -10, look: { image: 'sprites', animation: 'torch', layer: 'glow' } })
  use(effects).setLight(torch, { radius: 92, colour, shadows: 'static' })
}

export function spawnPot(context: Context, { x, y }: Point): void {
  const body = { damping: 12, fixedRotation: true, layer: 'pots' }
  addShadow(context, context.world.spawn({ tag: 'pot', x, y, shape: { circle: 5 }, body, look: figure('pot') }), 6)
}

export function spawnBrazier(context: Context, at: Point): Entity {
  const brazier = spawnFixture(context, 'brazier', at)
  brazier.data.mark = markOnChart(context.world, brazier, '#ff7a3c')
  context.use(effects).setLight(brazier, { radius: 44, colour: '#c54' })
  return brazier
}

export function kindle({ world, use }: Context, brazier: Entity): void {
  brazier.data.lit = true
  brazier.data.mark.remove()
  world.spawn({ parent: brazier, y: -15, look: { image: 'sprites', animation: 'blaze', layer: 'glow' } })
  const drift = { rate: 9, life: [0.6, 1.6], speed: 12, area: 4, acceleration: [0, -30] } as const
  const emitter = { ...drift, figure: 'square', size: 1, colour: ['#ffd', '#fa3', '#f400'] } as const
  world.spawn({ parent: brazier, y: -16, emitter, look: { layer: 'glow' } })
  use(effects).setLight(brazier, { radius: 180, colour: '#d8884c', shadows: true })
}

export function spawnPedlar(context: Context, at: Point): void {
  const pedlar = spawnFixture(context, 'pedlar', at)
  markOnChart(context.world, pedlar, '#6fe0a0')
  context.use(effects).setLight(pedlar, { radius: 60, colour: '#354' })
}

export function spawnStairs({ world }: Context, { x, y }: Point): void {
  world.spawn({ tag: 'stairs', x, y, depth: -3, look: { image: 'sprites', animation: 'grate' } })
}

export function openStairs({ world, use }: Context, stairs: Entity): void {
  stairs.play('stairs')
  markOnChart(world, stairs, '#8ff').tween({ scaleX: 1.8, scaleY: 1.8 }, { seconds: 0.4, yoyo: true, loop: true })
  use(effects).setLight(stairs, { radius: 80, colour: '#9ef', intensity: 1.5 })
}

export function flicker({ world, use, time }: Context): void {
  for (const fire of [...world.all('torch'), ...world.all('brazier')]) {
    const phase = 7 * time.seconds + fire.x
    use(effects).setLight(fire, { intensity: 1.1 + 0.07 * math.sin(phase) + 0.05 * math.sin(2.3 * phase) })
  }
}

function spawnFixture(context: Context, tag: string, { x, y }: Point): Entity {
  const body = { type: 'static', layer: 'fixtures', friction: 0 } as const
  const fixture = context.world.spawn({ tag, x, y, shape: { circle: 6 }, body, look: figure(tag) })
  addShadow(context, fixture, 8)
  return fixture
}
