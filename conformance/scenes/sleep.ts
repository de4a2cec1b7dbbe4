import type { Entity } from '../../renderer/sim/api/entity.ts'
import { GRAVITY, type Harness } from '../harness/harness.ts'
import { RATES_AND_SIZES, type Scene } from '../harness/scene.ts'

interface Stack {
  readonly floor: Entity
  readonly low: Entity
  readonly high: Entity
}

/** Two boxes, left long enough to fall asleep. */
function restingStack(harness: Harness): Stack {
  const size = 40 * harness.scale
  const floor = harness.floor()
  const [low, high] = [0.5, 1.5].map((level) => harness.spawn({ box: [size, size] }, 0, -level * size))
  harness.play(3)
  return { floor, low, high }
}

/** Played on engines that do not sleep too, since the outcome is the same. */
function wakes(
  cause: string,
  disturb: (harness: Harness, stack: Stack) => void,
  acceleration: number,
  ends: number,
): Scene {
  return {
    name: `a resting stack moves when ${cause}`,
    needs: ['polygons'],
    play(harness) {
      const stack = restingStack(harness)
      const { ended } = harness
      disturb(harness, stack)
      harness.play(0.2)
      harness.nearPercent('velocity of its top after 0.2 s (px/s)', stack.high.vy, 0.2 * acceleration, 3)
      harness.isTrue('it is awake', !stack.high.asleep)
      // The boxes themselves may part by a hair once nothing presses them together.
      const parted = harness.world.touching(stack.high).length === 0 && stack.low.alive ? 1 : 0
      harness.count('contacts ended', harness.ended - ended - parted, ends)
    },
  }
}

/** Falling asleep and waking. */
export const sleep: readonly Scene[] = [
  {
    name: 'a resting stack falls asleep, and no contact ends',
    needs: ['polygons', 'sleeping'],
    also: RATES_AND_SIZES,
    play(harness) {
      const { low, high } = restingStack(harness)
      harness.isTrue('it is asleep', low.asleep && high.asleep)
      harness.count('contacts begun', harness.began, 2)
      harness.count('contacts ended', harness.ended, 0)
    },
  },
  {
    name: 'a welded frame falls asleep, though its beams touch nothing',
    needs: ['polygons', 'sleeping', 'weld joints'],
    also: RATES_AND_SIZES,
    play(harness) {
      const { scale } = harness
      harness.floor()
      const beam = harness.spawn({ box: [116 * scale, 14 * scale] }, 0, -87 * scale)
      for (const x of [-44 * scale, 44 * scale]) {
        const post = harness.spawn({ box: [14 * scale, 80 * scale] }, x, -40 * scale)
        harness.world.joint({ type: 'weld', a: post, b: beam, at: [x, -80 * scale] })
      }
      harness.play(3)
      harness.isTrue('it is asleep', beam.asleep)
    },
  },
  {
    name: 'welded bodies that drift at 0.2 px/s never stop',
    needs: ['weld joints'],
    play(harness) {
      const [a, b] = [0, 30].map((y) => harness.spawn({ circle: 10 }, 0, y, { vx: 0.2 }))
      harness.world.joint({ type: 'weld', a, b })
      harness.play(3)
      harness.nearPercent('distance in 3 s (px)', a.x, 0.2 * 3, 1)
    },
  },
  {
    name: 'a damped body that has come to rest falls asleep',
    needs: ['polygons', 'sleeping'],
    play(harness) {
      harness.floor()
      const box = harness.spawn({ box: [40, 40] }, 0, -20, { vx: 50, damping: 3, spinDamping: 3 })
      harness.play(3)
      harness.isTrue('it is asleep', box.asleep)
    },
  },
  {
    name: 'a body that may not sleep stays awake',
    needs: ['polygons', 'sleeping'],
    play(harness) {
      harness.floor()
      const box = harness.spawn({ box: [40, 40] }, 0, -20, { canSleep: false })
      harness.play(3)
      harness.isTrue('it is awake', !box.asleep)
    },
  },
  wakes('its floor is removed', (_, { floor }) => floor.remove(), GRAVITY, 1),
  wakes('its floor is teleported', (_, { floor }) => floor.teleport(0, 5000), GRAVITY, 1),
  wakes('its lower box is removed', (_, { low }) => low.remove(), GRAVITY, 2),
  wakes('its lower box is teleported', (_, { low }) => low.teleport(500, -500), GRAVITY, 1),
  wakes(
    'gravity changes',
    ({ world }) => {
      world.gravity = [0, -GRAVITY]
    },
    -GRAVITY,
    1,
  ),
  {
    name: 'a resting body is moved by a force, a blow and a kinematic body',
    needs: ['polygons'],
    play(harness) {
      harness.floor({ friction: 0 })
      const [pushed, struck, shoved] = [0, 1000, 2000].map((x) => harness.spawn({ box: [40, 40] }, x, -20))
      const ram = harness.spawn({ box: [20, 20] }, 1960, -20, { type: 'kinematic' })
      harness.play(3)
      pushed.applyForce((30 * pushed.mass) / harness.dt, 0)
      harness.spawn({ circle: 10 }, 950, -20, { vx: 200, mass: struck.mass, gravityScale: 0, friction: 0 })
      ram.vx = 50
      harness.play(0.6)
      harness.nearPercent('speed from the force (px/s)', pushed.vx, 30, 1)
      harness.nearPercent('speed from the blow (px/s)', struck.vx, 100, 3)
      harness.nearPercent('speed from the kinematic body (px/s)', shoved.vx, 50, 3)
    },
  },
]
