import { cos, exp, hypot, sin } from '../../math/portable-math.ts'
import { GRAVITY } from '../harness/harness.ts'
import { RATES, RATES_AND_SIZES, type Scene, SIZES } from '../harness/scene.ts'

const squared = (value: number): number => value * value

/** Joints that span a distance. */
export const links: readonly Scene[] = [
  {
    name: 'a pendulum of 200 px swung 0.17 rad has a period of 2.815 s',
    needs: ['distance joints'],
    also: RATES_AND_SIZES,
    play(harness) {
      harness.turnOnGravity()
      const bob = harness.spawn({ circle: 5 * harness.scale }, 200 * sin(0.17), 200 * cos(0.17))
      harness.world.joint({ type: 'distance', a: bob, to: [0, 0] })
      const expected = 2 * Math.PI * Math.sqrt(200 / GRAVITY) * (1 + squared(0.17) / 16)
      const period = harness.period(8.5, () => bob.x)
      const swing = harness.maxOver(3, () => bob.x)
      harness.nearPercent('period (s)', period, expected, 1)
      harness.nearPercent('fourth swing (px)', swing, 200 * sin(0.17), 5 * harness.tickScale)
      harness.near('length (px)', hypot(bob.x, bob.y), 200, 0.5)
    },
  },
  {
    name: 'a pendulum let go from the level comes back up to it',
    needs: ['distance joints'],
    also: RATES,
    play(harness) {
      harness.turnOnGravity()
      const bob = harness.spawn({ circle: 5 }, 200, 0)
      harness.world.joint({ type: 'distance', a: bob, to: [0, 0] })
      harness.play(9)
      harness.nearPercent(
        'height of a swing after 9 s (px)',
        200 + harness.maxOver(2, () => -bob.y),
        200,
        3 * harness.tickScale,
      )
    },
  },
  {
    name: 'a distance joint pushes as well as pulls, and takes a new length',
    needs: ['distance joints'],
    also: RATES,
    play(harness) {
      const a = harness.spawn({ circle: 10 }, 0, 0, { vx: 100 })
      const b = harness.spawn({ circle: 10 }, 100, 0)
      const rod = harness.world.joint({ type: 'distance', a, b })
      harness.play(0.5)
      harness.nearPercent('shared speed (px/s)', b.vx, 50, 1)
      rod.set({ length: 110 })
      harness.play(1)
      harness.near('new length (px)', b.x - a.x, 110, 0.5)
    },
  },
  {
    name: 'a rope is slack until it reaches its length',
    needs: ['rope joints'],
    also: RATES_AND_SIZES,
    play(harness) {
      harness.turnOnGravity()
      const weight = harness.spawn({ circle: 10 * harness.scale }, 0, 20)
      const rope = harness.world.joint({ type: 'rope', a: weight, to: [0, 0], length: 200 })
      harness.play(0.4)
      const falling = weight.vy
      harness.play(1.6)
      harness.near('length when taut (px)', weight.y, 200, 0.5)
      harness.nearPercent('speed while slack (px/s)', falling, 0.4 * GRAVITY, 0.1)
      rope.set({ length: 250 })
      harness.play(1.5)
      harness.near('length once paid out (px)', weight.y, 250, 0.5)
    },
  },
  {
    name: 'an undamped spring of 2 Hz between two bodies swings at 2 Hz, and goes on',
    needs: ['spring joints'],
    also: RATES_AND_SIZES,
    play(harness) {
      const a = harness.spawn({ circle: 10 * harness.scale }, 0, 0)
      const b = harness.spawn({ circle: 10 * harness.scale }, 130, 0, { mass: 3 * a.mass })
      harness.world.joint({ type: 'spring', a, b, length: 100, frequency: 2, dampingRatio: 0 })
      const stretch = (): number => b.x - a.x - 100
      harness.nearPercent('period (s)', harness.period(3, stretch), 0.5, Math.max(1, harness.tickScale))
      harness.nearPercent('seventh swing (px)', harness.maxOver(0.5, stretch), 30, 5 * harness.tickScale)
    },
  },
  {
    name: 'a spring at damping ratio 0.2 overshoots and sags by the book',
    needs: ['spring joints'],
    also: RATES_AND_SIZES,
    play(harness) {
      harness.turnOnGravity()
      const weight = harness.spawn({ circle: 10 * harness.scale }, 0, 100)
      harness.world.joint({ type: 'spring', a: weight, to: [0, 0], frequency: 1, dampingRatio: 0.2 })
      const sag = GRAVITY / squared(2 * Math.PI)
      const lowest = harness.maxOver(6, () => weight.y - 100)
      harness.nearPercent(
        'overshoot (px)',
        lowest - sag,
        sag * exp((-Math.PI * 0.2) / Math.sqrt(0.96)),
        3 * harness.tickScale,
      )
      harness.nearPercent('sag (px)', weight.y - 100, sag, 1)
    },
  },
  {
    name: 'two springs at the ends of a beam are as stiff as at its middle',
    needs: ['spring joints', 'polygons'],
    play(harness) {
      harness.turnOnGravity()
      const beam = harness.spawn({ box: [200, 10] }, 0, 100)
      for (const x of [-90, 90]) {
        harness.world.joint({ type: 'spring', a: beam, from: [x, 100], to: [x, 0], frequency: 1, dampingRatio: 0.7 })
      }
      harness.play(3)
      harness.nearPercent('sag (px)', beam.y - 100, GRAVITY / (2 * squared(2 * Math.PI)), 2)
    },
  },
  {
    name: 'a drag brings its body to the target, with no more than its strength',
    needs: ['drag joints'],
    also: RATES_AND_SIZES,
    play(harness) {
      const ball = harness.spawn({ circle: 10 * harness.scale }, 0, 0)
      const drag = harness.world.joint({ type: 'drag', a: ball, frequency: 2, strength: 2000 * ball.mass })
      drag.set({ target: [300, -400] })
      harness.play(0.2)
      harness.nearPercent('speed after 0.2 s (px/s)', hypot(ball.vx, ball.vy), 400, 1)
      harness.turnOnGravity()
      harness.play(5)
      harness.near('miss (px)', ball.x, 300, 0.5)
      harness.nearPercent('sag under gravity (px)', ball.y + 400, GRAVITY / squared(4 * Math.PI), 5)
    },
  },
  {
    name: 'a joint breaks under more than its breaking force, and holds under less',
    needs: ['distance joints', 'breakable joints'],
    also: RATES_AND_SIZES,
    play(harness) {
      harness.turnOnGravity()
      const [weak, strong] = [0.9, 1.1].map((margin, index) => {
        const x = 100 * harness.scale * index
        const a = harness.spawn({ circle: 10 * harness.scale }, x, 100)
        return harness.world.joint({ type: 'distance', a, to: [x, 0], breakForce: margin * a.mass * GRAVITY })
      })
      harness.play(1)
      harness.isTrue('it breaks at 0.9 times the weight, and the weight falls', !weak.alive && weak.a.y > 300)
      harness.isTrue('it holds at 1.1 times', strong.alive)
      strong.a.applyImpulse(0, strong.a.mass * 100)
      harness.play(0.1)
      harness.isTrue('a jerk breaks it', !strong.alive)
    },
  },
  {
    name: 'a joint tells the force that it holds, asleep too',
    needs: ['distance joints', 'breakable joints'],
    also: RATES_AND_SIZES,
    play(harness) {
      harness.turnOnGravity()
      const a = harness.spawn({ circle: 10 * harness.scale }, 0, 100)
      const weight = a.mass * GRAVITY
      const rod = harness.world.joint({ type: 'distance', a, to: [0, 0], breakForce: 10 * weight })
      harness.play(0.3)
      harness.nearPercent('force ⁄ weight', rod.force / weight, 1, 1)
      harness.play(3)
      harness.nearPercent('force ⁄ weight at rest', rod.force / weight, 1, 1)
    },
  },
  {
    name: 'a joint goes when its body goes',
    needs: ['distance joints'],
    also: SIZES,
    play(harness) {
      harness.turnOnGravity()
      const hook = harness.spawn({ circle: 5 }, 0, 0, { type: 'static' })
      const weight = harness.spawn({ circle: 2 * harness.scale }, 0, 100)
      const rod = harness.world.joint({ type: 'distance', a: hook, b: weight })
      harness.play(2)
      hook.remove()
      harness.play(0.5)
      harness.nearPercent('speed of the weight after 0.5 s (px/s)', weight.vy, GRAVITY / 2, 1)
      harness.isTrue('the joint is gone', !rod.alive)
    },
  },
]
