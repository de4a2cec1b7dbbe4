import { type Context, type Entity, math, type World } from 'evenstep'
import { neon } from './arena.ts'

/** In pixels a second. */
const SPEED = 360
const SHOT_SPEED = 900
/** How fast the ship takes up the speed of the stick: the share of the difference, each second. */
const GRIP = 12
const RELOAD_SECONDS = 0.066
/** The angle between two barrels, in radians. */
const FAN = 0.06
/** A nova pours out that many shots in each of that many ticks. */
const [NOVA_SHOTS, NOVA_TICKS] = [64, 36]
/** The motes that it takes to earn each barrel after the first. */
export const BARREL_COSTS = [10, 35, 80, 150, 250, 400]

export interface Ship {
  readonly hull: Entity
  readonly exhaust: Entity
  /** Marks where the pointer aims. */
  readonly sight: Entity
  shields: number
  novas: number
  motes: number
  /** Ticks of a nova that are still to come. */
  novaTicks: number
}

export function barrelsOf(ship: Ship): number {
  return 1 + BARREL_COSTS.filter((cost) => cost <= ship.motes).length
}

export function launchShip({ world, camera, input }: Context): Ship {
  const hull = world.spawn({
    name: 'ship',
    tag: 'ship',
    depth: 3,
    angle: -Math.PI / 2,
    shape: { circle: 9 },
    body: { layer: 'ship', mass: 2000, friction: 0, fixedRotation: true },
    look: neon('ship', 56),
  })
  const exhaust = world.spawn({
    emitter: {
      life: [0.2, 0.5],
      speed: [80, 200],
      direction: Math.PI,
      spread: 0.5,
      figure: 'glow',
      size: [20, 6],
      colour: ['#cff', '#26a0ff', '#40f0'],
    },
    look: { blendMode: 'add' },
  })
  // Not blended, so that it keeps as close to the pointer as it can.
  const sight = world.spawn({
    x: input.pointer.screenX,
    opacity: input.pressed('fire') ? 1 : 0,
    blend: 'none',
    look: { ...neon('sight', 36), layer: 'screen' },
  })
  camera.follow(hull, { smoothing: 0.18 })
  return { hull, exhaust, sight, shields: 3, novas: 1, motes: 0, novaTicks: 0 }
}

export function fly({ input, dt }: Context, { hull, exhaust }: Ship): void {
  const [x, y] = [input.axis('flyX'), input.axis('flyY')]
  const throttle = math.hypot(x, y)
  // No faster on a diagonal.
  const speed = SPEED / Math.max(1, throttle)
  hull.vx += (x * speed - hull.vx) * GRIP * dt
  hull.vy += (y * speed - hull.vy) * GRIP * dt
  exhaust.x = hull.x
  exhaust.y = hull.y
  exhaust.emitter.rate = 160 * Math.min(1, throttle)
  if (throttle > 0) hull.angle = exhaust.angle = math.atan2(hull.vy, hull.vx)
}

/** Shoots the way that the stick or the arrows point, or else at the pointer. */
export function shoot({ world, input, timers, audio, random }: Context, ship: Ship): void {
  const { hull, sight } = ship
  const { pointer } = input
  const [x, y] = [input.axis('aimX'), input.axis('aimY')]
  const byStick = x !== 0 || y !== 0
  if (byStick) sight.opacity = 0
  else if (sight.x !== pointer.screenX || pointer.down) sight.opacity = 1
  sight.teleport(pointer.screenX, pointer.screenY)
  if (!byStick && !input.held('fire')) return

  hull.angle = byStick ? math.atan2(y, x) : math.atan2(pointer.y - hull.y, pointer.x - hull.x)
  if (timers.remaining('reload') > 0) return
  timers.after(RELOAD_SECONDS, 'reload')
  const barrels = barrelsOf(ship)
  for (let barrel = 0; barrel < barrels; barrel++) {
    fire(world, hull, hull.angle + FAN * (barrel - barrels / 2 + random()), SHOT_SPEED * (0.95 + 0.1 * random()))
  }
  audio.play('pew', { volume: 0.12, pitch: 1.2 - 0.05 * barrels + 0.1 * random(), x: hull.x })
}

/** Starts a nova, which also wipes out all that the foes have spat. */
export function setOffNova({ world, camera, audio }: Context, ship: Ship, ticks: number = NOVA_TICKS): void {
  ship.novaTicks = ticks
  for (const spit of world.all('spit')) spit.remove()
  camera.shake(10, 0.7)
  audio.play('boom', { pitch: 0.7 })
}

/** Each ring of a nova is turned a little from the last, which winds them into a spiral. */
export function pourNova({ world }: Context, ship: Ship): void {
  if (ship.novaTicks === 0) return
  ship.novaTicks--
  for (let shot = 0; shot < NOVA_SHOTS; shot++) {
    fire(world, ship.hull, (2 * Math.PI * shot) / NOVA_SHOTS + 0.021 * ship.novaTicks, 0.75 * SHOT_SPEED)
  }
}

function fire(world: World, hull: Entity, angle: number, speed: number): void {
  const [cos, sin] = [math.cos(angle), math.sin(angle)]
  world.spawn({
    tag: 'shot',
    x: hull.x + 10 * cos,
    y: hull.y + 10 * sin,
    angle,
    shape: { circle: 5 },
    // Shots ignore each other, so a thousand in one place cost no more than a thousand apart.
    body: { vx: speed * cos, vy: speed * sin, mass: 20, layer: 'shots', collidesWith: ['foes', 'walls'] },
    look: neon('shot', 28, 12),
    lifetime: 1.2,
  })
}
