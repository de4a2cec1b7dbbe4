import { type Context, type Entity, math, type World } from 'evenstep'
import { neon } from './arena.ts'

/** Lengths are in pixels, and `grip` is the share of the way to its wanted velocity that a foe makes up each second. */
export const FOES = {
  mite: { radius: 10, picture: 36, health: 1, points: 10, speed: 215, grip: 1.6, colour: 'pink' },
  dart: { radius: 12, picture: 48, health: 2, points: 25, speed: 330, grip: 0, colour: 'orange' },
  pod: { radius: 24, picture: 72, health: 12, points: 100, speed: 70, grip: 1, colour: 'green' },
  gunner: { radius: 19, picture: 64, health: 8, points: 150, speed: 120, grip: 2, colour: 'violet' },
  queen: { radius: 70, picture: 200, health: 1500, points: 10_000, speed: 45, grip: 2, colour: 'pink' },
} as const

export type Kind = keyof typeof FOES

/** How far from their prey gunners circle, in pixels. */
const STAND_OFF = 380

export function hatch({ world, random }: Context, kind: Kind, x: number, y: number): Entity {
  const { radius, picture, health, speed } = FOES[kind]
  const angle = 2 * Math.PI * random()
  const [cos, sin] = [math.cos(angle), math.sin(angle)]
  return world.spawn({
    name: kind === 'queen' ? kind : undefined,
    tag: 'foe',
    x: x + 20 * cos,
    y: y + 20 * sin,
    angle,
    depth: 1,
    shape: { circle: radius },
    // Foes are solid to each other, which is what makes a swarm of them flow like water.
    body: { vx: speed * cos, vy: speed * sin, layer: 'foes', friction: 0, restitution: kind === 'dart' ? 1 : 0 },
    look: neon(kind, picture),
    data: { kind, health, age: 0, pace: 0.75 + 0.4 * random() },
  })
}

/** Moves every foe for one tick. */
export function hunt(context: Context, prey: { readonly x: number; readonly y: number }): void {
  const { world, dt } = context
  for (const foe of world.all('foe')) {
    const { data } = foe
    const kind: Kind = data.kind
    const { speed, grip } = FOES[kind]
    const [x, y] = [prey.x - foe.x, prey.y - foe.y]
    let heading = math.atan2(y, x)
    data.age++
    if (foe.scaleX > 1) foe.scaleX = foe.scaleY = Math.max(1, foe.scaleX - 2 * dt)

    if (kind === 'dart') {
      // It holds its course and its speed, whatever it strikes.
      foe.angle = math.atan2(foe.vy, foe.vx)
      foe.vx = speed * math.cos(foe.angle)
      foe.vy = speed * math.sin(foe.angle)
      continue
    }
    if (kind === 'queen') reign(context, foe, heading)
    if (kind === 'gunner') {
      if (data.age % 130 === 0) for (const side of [-0.2, 0, 0.2]) spit(world, foe, heading + side, 240)
      heading += math.hypot(x, y) < STAND_OFF ? 2 : 0.6
    }
    foe.vx += (speed * data.pace * math.cos(heading) - foe.vx) * grip * dt
    foe.vy += (speed * data.pace * math.sin(heading) - foe.vy) * grip * dt
    foe.angle = kind === 'mite' ? math.atan2(foe.vy, foe.vx) : foe.angle + dt
  }
}

/** The queen takes turns at a spiral, a brood and a ring with a gap in it. Her wounds give her more arms. */
function reign(context: Context, queen: Entity, heading: number): void {
  const { world } = context
  const { age, health } = queen.data
  const arms = health < FOES.queen.health / 2 ? 9 : 6
  const turn = Math.floor(age / 240) % 3
  if (turn === 0 && age % 7 === 0) {
    for (let arm = 0; arm < arms; arm++) spit(world, queen, age / 110 + (2 * Math.PI * arm) / arms, 190)
  } else if (turn === 1 && age % 2 === 0) {
    hatch(context, 'mite', queen.x + 105 * math.cos(age), queen.y + 105 * math.sin(age))
  } else if (turn === 2 && age % 80 === 0) {
    const gap = heading + context.random() - 0.5
    for (let angle = 0.2; angle < 2 * Math.PI - 0.2; angle += 0.4 / arms) spit(world, queen, gap + angle, 170)
  }
}

function spit(world: World, { x, y }: Entity, angle: number, speed: number): void {
  const [vx, vy] = [speed * math.cos(angle), speed * math.sin(angle)]
  world.spawn({
    tag: 'spit',
    x,
    y,
    depth: 4,
    shape: { circle: 4 },
    body: { vx, vy, layer: 'spit', collidesWith: ['ship', 'walls'] },
    look: { ...neon('spit', 24), blendMode: 'normal' },
  })
}
