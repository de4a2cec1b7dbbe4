import { type Entity, type Joint, math, type World } from 'evenstep'
import { type Ragdoll, spawnRagdoll } from './ragdoll.ts'

/** A wheel's greatest spin in radians a second, and the torques that drive it, slow it and tilt the car. */
const TOP_SPIN = 32
const DRIVE_TORQUE = 4.2e7
const ROLLING_TORQUE = 6e6
const LEAN_TORQUE = 9e7
const WHEEL_X = 56
const WHEEL_Y = 32
/** Where a spring meets the chassis, ahead of its middle or behind. */
export const SPRING_MOUNT = [52, -10] as const

const PART = { layer: 'car', collidesWith: ['default', 'bridge', 'hay'] }
const OUTLINE = [
  [-62, -15],
  [27, -15],
  [64, -6],
  [52, 11],
  [-54, 11],
] as const

export interface Car {
  chassis: Entity
  /** The rear one first. */
  wheels: Entity[]
  axles: Joint[]
  exhaust: Entity
  rider: Ragdoll
}

/** Takes away the last car, and stands a new one on the ground at that place. */
export function spawnCar(world: World, x: number, groundY: number): Car {
  for (const part of world.all('car')) part.remove()
  const y = groundY - WHEEL_Y - 26
  const chassis = world.spawn({
    name: 'chassis',
    tag: 'car',
    x,
    y,
    depth: 2,
    shape: { polygon: OUTLINE },
    body: { ...PART, mass: 3000, friction: 0.3, spinDamping: 1 },
    look: { image: 'chassis', size: [150, 110], anchor: [0.5, 75 / 110] },
  })
  const axles = [-1, 1].map((side) => spawnWheel(world, chassis, side))
  const exhaust = world.spawn({
    parent: chassis,
    x: -62,
    y: -38,
    emitter: {
      direction: -2.5,
      spread: 0.6,
      speed: [30, 80],
      life: 0.7,
      gravityScale: -0.05,
      size: [6, 22],
      colour: ['#fffc', '#fff0'],
    },
  })
  return { chassis, wheels: axles.map(({ b }) => b as Entity), axles, exhaust, rider: spawnRagdoll(world, chassis) }
}

/** A wheel turns at the end of a swinging arm, and a spring holds it away from the chassis. Returns its axle. */
function spawnWheel(world: World, chassis: Entity, side: number): Joint {
  const [pivotX, pivotY] = [chassis.x + 14 * side, chassis.y + 8]
  const [x, y] = [chassis.x + WHEEL_X * side, chassis.y + WHEEL_Y]
  const arm = world.spawn({
    tag: 'car',
    x: (pivotX + x) / 2,
    y: (pivotY + y) / 2,
    angle: math.atan2(y - pivotY, x - pivotX),
    depth: 1.5,
    shape: { capsule: [56, 8] },
    body: { mass: 400, layer: 'car', collidesWith: [] },
    look: { fill: '#8a93ab', stroke: '#2b2a3d', lineWidth: 1.5 },
  })
  const wheel = world.spawn({
    tag: 'car',
    x,
    y,
    depth: 3,
    shape: { circle: 23 },
    body: { ...PART, mass: 700, friction: 1.6 },
    look: { image: 'wheel', size: [48, 48] },
  })
  const from = [chassis.x + SPRING_MOUNT[0] * side, chassis.y + SPRING_MOUNT[1]] as const
  world.joint({ type: 'pin', a: chassis, b: arm, at: [pivotX, pivotY], limits: side > 0 ? [-0.45, 0.1] : [-0.1, 0.45] })
  world.joint({ type: 'spring', a: chassis, b: wheel, from, frequency: 4, dampingRatio: 0.9 })
  return world.joint({ type: 'pin', a: arm, b: wheel })
}

/** Both go from −1 to 1. */
export function drive({ chassis, axles, exhaust }: Car, throttle: number, lean: number): void {
  const motor = { speed: TOP_SPIN * throttle, strength: throttle === 0 ? ROLLING_TORQUE : DRIVE_TORQUE }
  for (const axle of axles) axle.set({ motor })
  if (lean !== 0) chassis.applyTorque(LEAN_TORQUE * lean)
  exhaust.emitter.rate = 5 + 35 * Math.abs(throttle)
}
