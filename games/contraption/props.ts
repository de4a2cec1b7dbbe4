import { type Entity, math, type World } from 'evenstep'
import { BRIDGE_SPAN, groundAt } from './layout.ts'

const TIMBER = { fill: '#c98a48', stroke: '#5c3420', lineWidth: 1.5 }
const BRIDGE = { planks: 14, sag: 34 }
export const POST_HEIGHT = 90

/** Returns its parts from the near post, over the planks, to the far post. */
export function spawnBridge(world: World, left: number): Entity[] {
  const { planks, sag } = BRIDGE
  const right = left + BRIDGE_SPAN
  const hinge = (index: number): [number, number] => {
    const share = index / planks
    return [left + (right - left) * share, groundAt(left) + 6 + 4 * sag * share * (1 - share)]
  }
  const post = (x: number): Entity =>
    world.spawn({
      x,
      y: groundAt(left) - POST_HEIGHT / 2,
      depth: 4,
      shape: { box: [10, POST_HEIGHT + 10] },
      look: TIMBER,
    })
  const deck: Entity[] = []
  for (let index = 0; index < planks; index++) {
    const [[fromX, fromY], [toX, toY]] = [hinge(index), hinge(index + 1)]
    const plank = world.spawn({
      x: (fromX + toX) / 2,
      y: (fromY + toY) / 2,
      angle: math.atan2(toY - fromY, toX - fromX),
      shape: { capsule: [(right - left) / planks + 6, 12] },
      body: {
        mass: 600,
        friction: 1,
        damping: 0.5,
        spinDamping: 3,
        layer: 'bridge',
        collidesWith: ['car', 'rider', 'hay'],
      },
      look: TIMBER,
    })
    world.joint({ type: 'pin', a: plank, b: deck.at(-1), at: hinge(index) })
    deck.push(plank)
  }
  world.joint({ type: 'pin', a: deck[planks - 1], at: hinge(planks) })
  return [post(left - 8), ...deck, post(right + 8)]
}

export function spawnSeesaw(world: World, x: number): Entity[] {
  const y = groundAt(x)
  const polygon = [
    [0, -46],
    [26, 0],
    [-26, 0],
  ] as const
  const pivot = world.spawn({
    x,
    y,
    depth: 1,
    shape: { polygon },
    look: { fill: '#8a93ab', stroke: '#2b2a3d', lineWidth: 1.5 },
  })
  // Tapered, so that its tip meets the ground. A blunt end is a kerb, which flips a fast car.
  const outline = [
    [-210, -6],
    [210, -6],
    [150, 6],
    [-150, 6],
  ] as const
  const beam = world.spawn({
    x,
    y: y - 42,
    angle: -0.21,
    shape: { polygon: outline },
    body: { mass: 2500, friction: 1 },
    look: TIMBER,
  })
  // Pinned beyond its middle, so that it always tips back toward the driver.
  world.joint({ type: 'pin', a: beam, at: [x + 6, y - 43] })
  return [pivot, beam]
}

export function spawnRamp(world: World, x: number): Entity {
  const polygon = [
    [-240, 0],
    [-120, -22],
    [0, -66],
    [0, 0],
  ] as const
  return world.spawn({
    x,
    y: groundAt(x),
    shape: { polygon },
    body: { type: 'static', friction: 1 },
    look: TIMBER,
  })
}

export function spawnCog(world: World, x: number, y: number): Entity {
  const body = { type: 'kinematic', spin: 2, sensor: true, collidesWith: ['car', 'rider'] } as const
  return world.spawn({ tag: 'cog', x, y, shape: { circle: 20 }, body, look: { image: 'cog', size: [32, 32] } })
}
