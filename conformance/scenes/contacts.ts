import { hypot } from '../../math/portable-math.ts'
import type { Contact } from '../../renderer/sim/api/world.ts'
import type { Harness } from '../harness/harness.ts'
import { RATES, type Scene } from '../harness/scene.ts'

type Facts = Pick<Contact, 'x' | 'y' | 'normalX' | 'normalY' | 'speed'>

/** Plays for a second, and returns the first contact that begins. All NaN if none does. */
function firstContact(harness: Harness): Facts {
  let first: Facts | undefined
  harness.play(1, () => {
    const [contact] = harness.world.contacts.began
    if (!contact) return
    const { x, y, normalX, normalY, speed } = contact
    first ??= { x, y, normalX, normalY, speed }
  })
  return first ?? { x: NaN, y: NaN, normalX: NaN, normalY: NaN, speed: NaN }
}

/** What is reported, and what meets what. */
export const contacts: readonly Scene[] = [
  {
    name: 'a contact gives its point, its normal and the speed of the impact',
    needs: [],
    also: RATES,
    play(harness) {
      harness.spawn({ circle: 20 }, -60, -80, { vx: 60, vy: 80, restitution: 1 })
      harness.spawn({ circle: 30 }, 0, 0, { type: 'static' })
      const { x, y, normalX, normalY, speed } = firstContact(harness)
      harness.nearPercent('speed (px/s)', speed, 100, 1)
      harness.near('error of the point (px)', hypot(x + 18, y + 24), 0, 100 * harness.dt)
      harness.near('error of the normal', hypot(normalX - 0.6, normalY - 0.8), 0, 0.02)
      harness.count('contacts begun', harness.began, 1)
      harness.count('contacts ended', harness.ended, 1)
    },
  },
  {
    name: 'a box that lands reports one contact, whose normal points from the floor to it',
    needs: ['polygons'],
    also: RATES,
    play(harness) {
      harness.floor()
      harness.spawn({ box: [40, 40] }, 70, -100)
      const { x, y, normalY, speed } = firstContact(harness)
      harness.nearPercent('speed after a fall of 80 px (px/s)', speed, 400, 5 * harness.tickScale)
      harness.near('normal', normalY, -1, 0.001)
      harness.near('x of the point (px)', x, 70, 20.5)
      harness.near('y of the point (px)', y, 0, 400 * harness.dt)
      harness.count('contacts begun', harness.began, 1)
      harness.count('contacts ended', harness.ended, 0)
    },
  },
  {
    name: 'a miss by a pixel is no contact',
    needs: [],
    play(harness) {
      harness.spawn({ circle: 20 }, 0, 0, { type: 'static' })
      const ball = harness.spawn({ circle: 20 }, -60, 41, { vx: 120 })
      harness.play(1)
      harness.count('contacts begun', harness.began, 0)
      harness.near('deflection (px)', ball.y - 41, 0, 1e-6)
    },
  },
  {
    name: "two bodies meet only if each lists the other's layer",
    needs: [],
    play(harness) {
      const lanes = [{}, { collidesWith: ['other'] }, { layer: 'ghost' }].map((options, index) => {
        harness.spawn({ circle: 20 }, 0, 100 * index, { type: 'static', collidesWith: ['default'] })
        return harness.spawn({ circle: 20 }, -100, 100 * index, { vx: 200, ...options })
      })
      harness.play(1)
      harness.count('bodies that pass', lanes.filter(({ x }) => x > 99).length, 2)
      harness.near('place of the one that is stopped (px)', lanes[0].x, -40, 0.5)
      harness.count('contacts begun', harness.began, 1)
    },
  },
  {
    name: 'all sixteen layers work',
    needs: [],
    play(harness) {
      const balls = Array.from({ length: 15 }, (_, index) => {
        const own = { layer: `layer ${index}`, collidesWith: [`layer ${index}`] }
        harness.spawn({ circle: 20 }, 10 * index, 0, { type: 'static', ...own })
        return harness.spawn({ circle: 20 }, -100, 0, { vx: 200, ...own })
      })
      harness.play(1.5)
      harness.count(
        'balls stopped by their own post',
        balls.filter(({ x }, i) => Math.abs(x + 40 - 10 * i) < 1).length,
        15,
      )
    },
  },
  {
    name: 'a sensor reports what passes through it, and stops nothing',
    needs: [],
    play(harness) {
      harness.spawn({ circle: 20 }, 0, 0, { type: 'static', sensor: true })
      const ball = harness.spawn({ circle: 10 }, -100, 0, { vx: 200 })
      const ghost = harness.spawn({ circle: 10 }, 0, 500, { sensor: true, mass: 2 })
      ghost.applyForce(120 / harness.dt, 0)
      harness.play(1)
      harness.nearPercent('speed after it (px/s)', ball.vx, 200, 0.001)
      harness.count('contacts begun', harness.began, 1)
      harness.count('contacts ended', harness.ended, 1)
      harness.nearPercent('speed of a dynamic sensor that was pushed (px/s)', ghost.vx, 60, 0.1)
    },
  },
  {
    name: 'bodies that are not dynamic pass through each other unreported',
    needs: [],
    play(harness) {
      harness.spawn({ circle: 20 }, 0, 0, { type: 'static' })
      harness.spawn({ circle: 20 }, 30, 0, { type: 'kinematic' })
      const lift = harness.spawn({ circle: 20 }, -100, 0, { type: 'kinematic', vx: 200 })
      harness.play(1)
      harness.count('contacts begun', harness.began, 0)
      harness.nearPercent('place (px)', lift.x, 100, 0.01)
    },
  },
]
