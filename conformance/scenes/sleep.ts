import type { Entity } from '../../renderer/sim/api/entity.ts'
import { GRAVITY, type Lab } from '../lab.ts'
import { RATES_AND_SIZES, type Scene } from '../scene.ts'

interface Stack {
  readonly floor: Entity
  readonly low: Entity
  readonly high: Entity
}

/** Two boxes, left long enough to fall asleep. */
function restingStack(lab: Lab): Stack {
  const size = 40 * lab.scale
  const floor = lab.floor()
  const [low, high] = [0.5, 1.5].map((level) => lab.spawn({ box: [size, size] }, 0, -level * size))
  lab.play(3)
  return { floor, low, high }
}

/** Played on engines that do not sleep too, since the outcome is the same. */
function wakes(cause: string, disturb: (lab: Lab, stack: Stack) => void, acceleration: number, ends: number): Scene {
  return {
    name: `a resting stack moves when ${cause}`,
    needs: ['polygons'],
    play(lab) {
      const stack = restingStack(lab)
      const { ended } = lab
      disturb(lab, stack)
      lab.play(0.2)
      lab.nearPercent('velocity of its top after 0.2 s (px/s)', stack.high.vy, 0.2 * acceleration, 3)
      lab.holds('it is awake', !stack.high.asleep)
      // The boxes themselves may part by a hair once nothing presses them together.
      const parted = lab.world.touching(stack.high).length === 0 && stack.low.alive ? 1 : 0
      lab.count('contacts ended', lab.ended - ended - parted, ends)
    },
  }
}

/** Falling asleep and waking. */
export const sleep: readonly Scene[] = [
  {
    name: 'a resting stack falls asleep, and no contact ends',
    needs: ['polygons', 'sleeping'],
    also: RATES_AND_SIZES,
    play(lab) {
      const { low, high } = restingStack(lab)
      lab.holds('it is asleep', low.asleep && high.asleep)
      lab.count('contacts begun', lab.began, 2)
      lab.count('contacts ended', lab.ended, 0)
    },
  },
  {
    name: 'a welded frame falls asleep, though its beams touch nothing',
    needs: ['polygons', 'sleeping', 'weld joints'],
    also: RATES_AND_SIZES,
    play(lab) {
      const { scale } = lab
      lab.floor()
      const beam = lab.spawn({ box: [116 * scale, 14 * scale] }, 0, -87 * scale)
      for (const x of [-44 * scale, 44 * scale]) {
        const post = lab.spawn({ box: [14 * scale, 80 * scale] }, x, -40 * scale)
        lab.world.joint({ type: 'weld', a: post, b: beam, at: [x, -80 * scale] })
      }
      lab.play(3)
      lab.holds('it is asleep', beam.asleep)
    },
  },
  {
    name: 'welded bodies that drift at 0.2 px/s never stop',
    needs: ['weld joints'],
    play(lab) {
      const [a, b] = [0, 30].map((y) => lab.spawn({ circle: 10 }, 0, y, { vx: 0.2 }))
      lab.world.joint({ type: 'weld', a, b })
      lab.play(3)
      lab.nearPercent('distance in 3 s (px)', a.x, 0.2 * 3, 1)
    },
  },
  {
    name: 'a damped body that has come to rest falls asleep',
    needs: ['polygons', 'sleeping'],
    play(lab) {
      lab.floor()
      const box = lab.spawn({ box: [40, 40] }, 0, -20, { vx: 50, damping: 3, spinDamping: 3 })
      lab.play(3)
      lab.holds('it is asleep', box.asleep)
    },
  },
  {
    name: 'a body that may not sleep stays awake',
    needs: ['polygons', 'sleeping'],
    play(lab) {
      lab.floor()
      const box = lab.spawn({ box: [40, 40] }, 0, -20, { canSleep: false })
      lab.play(3)
      lab.holds('it is awake', !box.asleep)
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
    play(lab) {
      lab.floor({ friction: 0 })
      const [pushed, struck, shoved] = [0, 1000, 2000].map((x) => lab.spawn({ box: [40, 40] }, x, -20))
      const ram = lab.spawn({ box: [20, 20] }, 1960, -20, { type: 'kinematic' })
      lab.play(3)
      pushed.applyForce((30 * pushed.mass) / lab.dt, 0)
      lab.spawn({ circle: 10 }, 950, -20, { vx: 200, mass: struck.mass, gravityScale: 0, friction: 0 })
      ram.vx = 50
      lab.play(0.6)
      lab.nearPercent('speed from the force (px/s)', pushed.vx, 30, 1)
      lab.nearPercent('speed from the blow (px/s)', struck.vx, 100, 3)
      lab.nearPercent('speed from the kinematic body (px/s)', shoved.vx, 50, 3)
    },
  },
]
