import { type Entity, math, type World } from 'evenstep'
import { spawnHay } from './hay.ts'
import { groundAt } from './terrain.ts'

/** Where the car starts, and starts again once it has passed them. */
export const CHECKPOINTS = [100, 2200, 3450, 5940, 7950]
export const FINISH_X = 10_300

const TIMBER = { fill: '#c98a48', stroke: '#5c3420', lineWidth: 1.5 }
const BRIDGE = { left: 2700, right: 3220, planks: 14, sag: 34 }
export const POST_HEIGHT = 90

export interface Course {
  /** From the near post, over the planks, to the far post. */
  bridge: Entity[]
  flags: Entity[]
  cogs: number
}

/** Builds all that stands on the land, in place of what a run before has left. */
export function buildCourse(world: World): Course {
  for (const tag of ['prop', 'hay', 'cog']) for (const entity of world.all(tag)) entity.remove()
  spawnHay(world, 2480, 3)
  spawnSeesaw(world, 4400)
  spawnRamp(world, 7300)
  spawnHay(world, 9950, 6)
  const flags = CHECKPOINTS.slice(1).map((x) => spawnFlag(world, x, 'flag', [100, 130]))
  spawnFlag(world, FINISH_X, 'finish', [200, 220])
  // Each row of three cogs: where it is, and how high above the ground.
  const rows = [
    [700, 60],
    [1800, 100],
    [2960, 30],
    [4560, 130],
    [5420, 90],
    [6300, 70],
    [7440, 170],
    [8500, 70],
    [9420, 100],
  ]
  for (const [x, height] of rows)
    for (const along of [x - 60, x, x + 60]) spawnCog(world, along, groundAt(along) - height)
  return { bridge: spawnBridge(world), flags, cogs: world.all('cog').length }
}

function spawnBridge(world: World): Entity[] {
  const { left, right, planks, sag } = BRIDGE
  const hinge = (index: number): [number, number] => {
    const share = index / planks
    return [left + (right - left) * share, groundAt(left) + 6 + 4 * sag * share * (1 - share)]
  }
  const post = (x: number): Entity =>
    world.spawn({
      tag: 'prop',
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
      tag: 'prop',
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

function spawnSeesaw(world: World, x: number): void {
  const y = groundAt(x)
  const polygon = [
    [0, -46],
    [26, 0],
    [-26, 0],
  ] as const
  world.spawn({
    tag: 'prop',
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
    tag: 'prop',
    x,
    y: y - 42,
    angle: -0.21,
    shape: { polygon: outline },
    body: { mass: 2500, friction: 1 },
    look: TIMBER,
  })
  // Pinned beyond its middle, so that it always tips back toward the driver.
  world.joint({ type: 'pin', a: beam, at: [x + 6, y - 43] })
}

function spawnRamp(world: World, x: number): void {
  const polygon = [
    [-240, 0],
    [-120, -22],
    [0, -66],
    [0, 0],
  ] as const
  world.spawn({
    tag: 'prop',
    x,
    y: groundAt(x),
    shape: { polygon },
    body: { type: 'static', friction: 1 },
    look: TIMBER,
  })
}

function spawnFlag(world: World, x: number, image: string, size: [number, number]): Entity {
  return world.spawn({ tag: 'prop', x, y: groundAt(x), depth: -3, look: { image, size, anchor: [0.5, 1] } })
}

function spawnCog(world: World, x: number, y: number): void {
  const body = { type: 'kinematic', spin: 2, sensor: true, collidesWith: ['car', 'rider'] } as const
  world.spawn({ tag: 'cog', x, y, shape: { circle: 20 }, body, look: { image: 'cog', size: [32, 32] } })
}
