import type { Capability } from '../../physics-adapters/contract.ts'
import type { ConformanceCase } from '../harness/case.ts'
import { GRAVITY, type Measurement } from '../harness/harness.ts'
import { ball, box, ends, STATIC } from './descriptions.ts'
import { directCase } from './direct-case.ts'
import type { Driver } from './driver.ts'

const [FLOOR, LOWER, UPPER, APART, BALL] = [0, 1, 2, 3, 4]
const SLEEPERS: readonly number[] = [LOWER, UPPER, APART]
const STEPS_A_SECOND = 60

/** A stack of two boxes and a third box apart from it, all put to sleep, and far away a ball that falls. */
function build(world: Driver): void {
  world.engine.setGravity(0, GRAVITY)
  world.add(FLOOR, box(1000, 40, STATIC), [0, 20, 0])
  world.add(LOWER, box(20, 20), [0, -10, 0])
  world.add(UPPER, box(20, 20), [0, -30, 0])
  world.add(APART, box(20, 20), [300, -10, 0])
  world.add(BALL, ball(8), [2000, 0, 0])
}

function play(world: Driver, seconds: number): void {
  for (let step = 0; step < Math.round(seconds * STEPS_A_SECOND); step++) world.step()
}

const near = (what: string, measured: number, expected: number, limit = 0): Measurement => ({
  what,
  measured,
  expected,
  limit,
})
const asleep = (world: Driver, ids: readonly number[]): number => ids.filter((id) => world.engine.isAsleep?.(id)).length
const heightOf = (world: Driver, id: number): number => -world.motion.poses[3 * id + 1]

function sleepCase(name: string, check: (world: Driver) => Measurement[]): ConformanceCase {
  return directCase(name, ['polygons', 'sleeping'], ['sleep'], (newWorld) => {
    const world = newWorld()
    build(world)
    world.engine.sleep?.(SLEEPERS)
    return check(world)
  })
}

const staying = sleepCase('bodies that are put to sleep stay just where they are, and the others move', (world) => {
  const atOnce = asleep(world, SLEEPERS)
  play(world, 1)
  const { poses } = world.motion
  const moved = Math.hypot(poses[3 * UPPER], heightOf(world, UPPER) - 30, heightOf(world, LOWER) - 10)
  return [
    near('bodies asleep at once', atOnce, SLEEPERS.length),
    near('bodies asleep after 1 s', asleep(world, SLEEPERS), SLEEPERS.length),
    // The limit leaves room for an engine that counts in 32 bits.
    near('movement of the stack (px)', moved, 0, 1e-4),
    near('fall of the ball (px)', -heightOf(world, BALL), GRAVITY / 2, 10),
  ]
})

const struck = sleepCase('a stack that was put to sleep holds what lands on it, and is moved by a blow', (world) => {
  world.setPose(BALL, [0, -70, 0])
  play(world, 0.5)
  const held = [
    near('height of the ball (px)', heightOf(world, BALL), 48, 1),
    near('height of the stack (px)', heightOf(world, UPPER), 30, 1),
  ]
  world.setPose(BALL, [270, -10, 0])
  world.setVelocity(BALL, [600, 0, 0])
  play(world, 0.2)
  return [...held, near('boxes that the blow moved', Number(world.motion.poses[3 * APART] > 310), 1)]
})

const undermined = [0, 0.2].flatMap((wait) =>
  [FLOOR, LOWER].map((id) =>
    sleepCase(
      `a stack that was put to sleep falls when its ${id === FLOOR ? 'floor' : 'lower box'} is removed (${wait ? 'later' : 'at once'})`,
      (world) => {
        play(world, wait)
        world.remove(id)
        play(world, 0.1)
        return [near('speed of its top after 0.1 s (px/s)', world.motion.velocities[3 * UPPER + 1], GRAVITY / 10, 5)]
      },
    ),
  ),
)

const JOINED: readonly Capability[] = ['sleeping', 'distance joints']
const hanging = directCase(
  'a chain that was put to sleep wakes as a whole, and holds',
  JOINED,
  ['sleep'],
  (newWorld) => {
    const world = newWorld()
    const links = [0, 1, 2]
    world.engine.setGravity(0, GRAVITY)
    for (const id of links) {
      world.add(id, ball(5), [0, 40 * id + 40, 0])
      world.setJoint(id, { ...ends(id - 1, id, [0, 0]), type: 'distance', length: 40 })
    }
    world.engine.sleep?.(links)
    play(world, 0.2)
    const before = asleep(world, links)
    world.setVelocity(2, [100, 0, 0])
    play(world, 0.2)
    const { poses } = world.motion
    return [
      near('links asleep before the push', before, links.length),
      near('links asleep after it', asleep(world, links), 0),
      near('length of the last joint (px)', Math.hypot(poses[6] - poses[3], poses[7] - poses[4]), 40, 1),
    ]
  },
)

/** For `Engine.sleep`. */
export const sleepCases: readonly ConformanceCase[] = [staying, struck, ...undermined, hanging]
