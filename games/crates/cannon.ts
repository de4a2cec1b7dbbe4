import { type Entity, math, type World } from 'evenstep'

export const GRAVITY = 900
const PIVOT_X = 96
const PIVOT_Y = 338
const BARREL_LENGTH = 56
/** The ball's speed, in px/s, for each pixel between the cannon and the aim. */
const POWER = 2.2
const SLOWEST = 350
const FASTEST = 1150

export interface Cannon {
  barrel: Entity
  /** The place that it points at. The farther, the harder it throws. */
  aimX: number
  aimY: number
  speed: number
}

export function spawnCannon(world: World): Cannon {
  const look = { image: 'barrel', size: [90, 44], anchor: [0.33, 0.5] } as const
  const barrel = world.spawn({ name: 'cannon', x: PIVOT_X, y: PIVOT_Y, depth: 2, look })
  world.spawn({ x: PIVOT_X - 2, y: PIVOT_Y + 17, depth: 3, look: { image: 'carriage', size: [80, 52] } })
  const cannon = { barrel, aimX: 0, aimY: 0, speed: 0 }
  aim(cannon, 420, 190)
  return cannon
}

export function aim(cannon: Cannon, x: number, y: number): void {
  cannon.aimX = Math.max(PIVOT_X + 10, Math.min(960, x))
  cannon.aimY = Math.max(0, Math.min(540, y))
  const [right, down] = [cannon.aimX - PIVOT_X, cannon.aimY - PIVOT_Y]
  cannon.barrel.angle = Math.min(0.3, math.atan2(down, right))
  cannon.speed = Math.max(SLOWEST, Math.min(FASTEST, POWER * math.hypot(right, down)))
}

/** Where a ball is, that many seconds after it is thrown. */
export function flight(angle: number, speed: number, seconds: number): [number, number] {
  const along = BARREL_LENGTH + speed * seconds
  return [PIVOT_X + along * math.cos(angle), PIVOT_Y + along * math.sin(angle) + (GRAVITY * seconds * seconds) / 2]
}

export function fire(world: World, { barrel, speed }: Cannon): Entity {
  const [x, y] = flight(barrel.angle, speed, 0)
  const [vx, vy] = [speed * math.cos(barrel.angle), speed * math.sin(barrel.angle)]
  barrel.scaleX = 0.72
  barrel.tween({ scaleX: 1 }, { seconds: 0.4, ease: 'back' })
  const ball = world.spawn({
    tag: 'ball',
    x,
    y,
    depth: 1,
    shape: { circle: 14 },
    body: { vx, vy, mass: 3200, restitution: 0.25, bullet: true },
    look: { image: 'ball', size: [28, 28] },
  })
  const emitter = { rate: 70, life: 0.45, speed: 8, gravityScale: 0, size: [12, 2], colour: ['#fff6', '#fff0'] }
  world.spawn({ parent: ball, emitter })
  return ball
}
