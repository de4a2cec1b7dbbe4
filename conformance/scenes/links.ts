import { cos, exp, hypot, sin } from '../../math/portable-math.ts'
import { GRAVITY } from '../lab.ts'
import { RATES, RATES_AND_SIZES, type Scene, SIZES } from '../scene.ts'

const squared = (value: number): number => value * value

/** Joints that span a distance. */
export const links: readonly Scene[] = [
  {
    name: 'a pendulum of 200 px swung 0.17 rad has a period of 2.815 s',
    needs: ['distance joints'],
    also: RATES_AND_SIZES,
    play(lab) {
      lab.turnOnGravity()
      const bob = lab.spawn({ circle: 5 * lab.scale }, 200 * sin(0.17), 200 * cos(0.17))
      lab.world.joint({ type: 'distance', a: bob, to: [0, 0] })
      const expected = 2 * Math.PI * Math.sqrt(200 / GRAVITY) * (1 + squared(0.17) / 16)
      const period = lab.period(8.5, () => bob.x)
      const swing = lab.most(3, () => bob.x)
      lab.nearPercent('period (s)', period, expected, 1)
      lab.nearPercent('fourth swing (px)', swing, 200 * sin(0.17), 5 * lab.coarseness)
      lab.near('length (px)', hypot(bob.x, bob.y), 200, 0.5)
    },
  },
  {
    name: 'a pendulum let go from the level comes back up to it',
    needs: ['distance joints'],
    also: RATES,
    play(lab) {
      lab.turnOnGravity()
      const bob = lab.spawn({ circle: 5 }, 200, 0)
      lab.world.joint({ type: 'distance', a: bob, to: [0, 0] })
      lab.play(9)
      lab.nearPercent('height of a swing after 9 s (px)', 200 + lab.most(2, () => -bob.y), 200, 3 * lab.coarseness)
    },
  },
  {
    name: 'a distance joint pushes as well as pulls, and takes a new length',
    needs: ['distance joints'],
    also: RATES,
    play(lab) {
      const a = lab.spawn({ circle: 10 }, 0, 0, { vx: 100 })
      const b = lab.spawn({ circle: 10 }, 100, 0)
      const rod = lab.world.joint({ type: 'distance', a, b })
      lab.play(0.5)
      lab.nearPercent('shared speed (px/s)', b.vx, 50, 1)
      rod.set({ length: 110 })
      lab.play(1)
      lab.near('new length (px)', b.x - a.x, 110, 0.5)
    },
  },
  {
    name: 'a rope is slack until it reaches its length',
    needs: ['rope joints'],
    also: RATES_AND_SIZES,
    play(lab) {
      lab.turnOnGravity()
      const weight = lab.spawn({ circle: 10 * lab.scale }, 0, 20)
      const rope = lab.world.joint({ type: 'rope', a: weight, to: [0, 0], length: 200 })
      lab.play(0.4)
      const falling = weight.vy
      lab.play(1.6)
      lab.near('length when taut (px)', weight.y, 200, 0.5)
      lab.nearPercent('speed while slack (px/s)', falling, 0.4 * GRAVITY, 0.1)
      rope.set({ length: 250 })
      lab.play(1.5)
      lab.near('length once paid out (px)', weight.y, 250, 0.5)
    },
  },
  {
    name: 'an undamped spring of 2 Hz between two bodies swings at 2 Hz, and goes on',
    needs: ['spring joints'],
    also: RATES_AND_SIZES,
    play(lab) {
      const a = lab.spawn({ circle: 10 * lab.scale }, 0, 0)
      const b = lab.spawn({ circle: 10 * lab.scale }, 130, 0, { mass: 3 * a.mass })
      lab.world.joint({ type: 'spring', a, b, length: 100, frequency: 2, dampingRatio: 0 })
      const stretch = (): number => b.x - a.x - 100
      lab.nearPercent('period (s)', lab.period(3, stretch), 0.5, Math.max(1, lab.coarseness))
      lab.nearPercent('seventh swing (px)', lab.most(0.5, stretch), 30, 5 * lab.coarseness)
    },
  },
  {
    name: 'a spring at damping ratio 0.2 overshoots and sags by the book',
    needs: ['spring joints'],
    also: RATES_AND_SIZES,
    play(lab) {
      lab.turnOnGravity()
      const weight = lab.spawn({ circle: 10 * lab.scale }, 0, 100)
      lab.world.joint({ type: 'spring', a: weight, to: [0, 0], frequency: 1, dampingRatio: 0.2 })
      const sag = GRAVITY / squared(2 * Math.PI)
      const lowest = lab.most(6, () => weight.y - 100)
      lab.nearPercent('overshoot (px)', lowest - sag, sag * exp((-Math.PI * 0.2) / Math.sqrt(0.96)), 3 * lab.coarseness)
      lab.nearPercent('sag (px)', weight.y - 100, sag, 1)
    },
  },
  {
    name: 'two springs at the ends of a beam are as stiff as at its middle',
    needs: ['spring joints', 'polygons'],
    play(lab) {
      lab.turnOnGravity()
      const beam = lab.spawn({ box: [200, 10] }, 0, 100)
      for (const x of [-90, 90]) {
        lab.world.joint({ type: 'spring', a: beam, from: [x, 100], to: [x, 0], frequency: 1, dampingRatio: 0.7 })
      }
      lab.play(3)
      lab.nearPercent('sag (px)', beam.y - 100, GRAVITY / (2 * squared(2 * Math.PI)), 2)
    },
  },
  {
    name: 'a drag brings its body to the target, with no more than its strength',
    needs: ['drag joints'],
    also: RATES_AND_SIZES,
    play(lab) {
      const ball = lab.spawn({ circle: 10 * lab.scale }, 0, 0)
      const drag = lab.world.joint({ type: 'drag', a: ball, frequency: 2, strength: 2000 * ball.mass })
      drag.set({ target: [300, -400] })
      lab.play(0.2)
      lab.nearPercent('speed after 0.2 s (px/s)', hypot(ball.vx, ball.vy), 400, 1)
      lab.turnOnGravity()
      lab.play(5)
      lab.near('miss (px)', ball.x, 300, 0.5)
      lab.nearPercent('sag under gravity (px)', ball.y + 400, GRAVITY / squared(4 * Math.PI), 5)
    },
  },
  {
    name: 'a joint breaks under more than its breaking force, and holds under less',
    needs: ['distance joints', 'breakable joints'],
    also: RATES_AND_SIZES,
    play(lab) {
      lab.turnOnGravity()
      const [weak, strong] = [0.9, 1.1].map((margin, index) => {
        const x = 100 * lab.scale * index
        const a = lab.spawn({ circle: 10 * lab.scale }, x, 100)
        return lab.world.joint({ type: 'distance', a, to: [x, 0], breakForce: margin * a.mass * GRAVITY })
      })
      lab.play(1)
      lab.holds('it breaks at 0.9 times the weight, and the weight falls', !weak.alive && weak.a.y > 300)
      lab.holds('it holds at 1.1 times', strong.alive)
      strong.a.applyImpulse(0, strong.a.mass * 100)
      lab.play(0.1)
      lab.holds('a jerk breaks it', !strong.alive)
    },
  },
  {
    name: 'a joint tells the force that it holds, asleep too',
    needs: ['distance joints', 'breakable joints'],
    also: RATES_AND_SIZES,
    play(lab) {
      lab.turnOnGravity()
      const a = lab.spawn({ circle: 10 * lab.scale }, 0, 100)
      const weight = a.mass * GRAVITY
      const rod = lab.world.joint({ type: 'distance', a, to: [0, 0], breakForce: 10 * weight })
      lab.play(0.3)
      lab.nearPercent('force ⁄ weight', rod.force / weight, 1, 1)
      lab.play(3)
      lab.nearPercent('force ⁄ weight at rest', rod.force / weight, 1, 1)
    },
  },
  {
    name: 'a joint goes when its body goes',
    needs: ['distance joints'],
    also: SIZES,
    play(lab) {
      lab.turnOnGravity()
      const hook = lab.spawn({ circle: 5 }, 0, 0, { type: 'static' })
      const weight = lab.spawn({ circle: 2 * lab.scale }, 0, 100)
      const rod = lab.world.joint({ type: 'distance', a: hook, b: weight })
      lab.play(2)
      hook.remove()
      lab.play(0.5)
      lab.nearPercent('speed of the weight after 0.5 s (px/s)', weight.vy, GRAVITY / 2, 1)
      lab.holds('the joint is gone', !rod.alive)
    },
  },
]
