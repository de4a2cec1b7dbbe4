import { exp } from '../../math/portable-math.ts'
import { GRAVITY } from '../harness/harness.ts'
import { RATES, RATES_AND_SIZES, type Scene, SIZES } from '../harness/scene.ts'

const FAR_PX = 1_000_000

/** Bodies that touch nothing. */
export const motion: readonly Scene[] = [
  {
    name: 'a body falls 500 px in a second',
    needs: [],
    also: RATES_AND_SIZES,
    play(harness) {
      harness.turnOnGravity()
      const ball = harness.spawn({ circle: 20 * harness.scale }, 0, 0)
      harness.play(1)
      harness.near('fall (px)', ball.y, GRAVITY / 2, harness.exact ? 1e-9 : 10 * harness.tickScale)
      harness.nearPercent('speed (px/s)', ball.vy, GRAVITY, 0.1)
    },
  },
  {
    name: 'a body coasts at 12,000 px/s for a second',
    needs: [],
    also: RATES_AND_SIZES,
    play(harness) {
      const ball = harness.spawn({ circle: 20 * harness.scale }, 0, 0, { vx: 12_000 })
      harness.play(1)
      harness.nearPercent('distance (px)', ball.x, 12_000, 0.1)
      ball.vy = -200_000
      harness.play(0.5)
      harness.nearPercent('distance at 200,000 px/s (px)', ball.y, -100_000, 0.1)
    },
  },
  {
    name: 'a body that drifts at 0.2 px/s never stops',
    needs: [],
    also: RATES,
    play(harness) {
      const ball = harness.spawn({ circle: 20 }, 0, 0, { vx: 0.2 })
      const wheel = harness.spawn({ circle: 20 }, 0, 100, { spin: 0.01 })
      const lift = harness.spawn({ circle: 20 }, 0, 200, { type: 'kinematic', vx: 0.2 })
      harness.play(3)
      harness.nearPercent('distance in 3 s (px)', ball.x, 0.6, 1)
      harness.nearPercent('turn (rad)', wheel.angle, 0.03, 1)
      harness.nearPercent('distance of a kinematic body (px)', lift.x, 0.6, 1)
    },
  },
  {
    name: 'a body spins on past a full turn, at 100 rad/s too',
    needs: [],
    also: RATES,
    play(harness) {
      const fast = harness.spawn({ circle: 20 }, 0, 0, { spin: 100 })
      const slow = harness.spawn({ circle: 20 }, 100, 0, { spin: -8 }, 20)
      harness.play(1)
      harness.nearPercent('angle after 1 s (rad)', fast.angle, 100, 1)
      harness.near('angle of a slow one (rad)', slow.angle, 12, 0.02)
    },
  },
  {
    name: 'an impulse of 500 gives a mass of 2 a speed of 250 px/s',
    needs: [],
    also: RATES_AND_SIZES,
    play(harness) {
      const ball = harness.spawn({ circle: 20 * harness.scale }, 0, 0, { mass: 2 })
      ball.applyImpulse(500, 0)
      harness.tick()
      harness.nearPercent('speed (px/s)', ball.vx, 250, 0.1)
    },
  },
  {
    name: 'a force of 500 for a second gives a mass of 2 a speed of 250 px/s',
    needs: [],
    also: RATES_AND_SIZES,
    play(harness) {
      const ball = harness.spawn({ circle: 20 * harness.scale }, 0, 0, { mass: 2 })
      for (let tick = 0; tick < Math.round(1 / harness.dt); tick++) {
        ball.applyForce(500, 0)
        harness.tick()
      }
      harness.nearPercent('speed (px/s)', ball.vx, 250, 0.5)
      harness.play(0.5)
      harness.nearPercent('speed once the force has stopped (px/s)', ball.vx, 250, 0.5)
    },
  },
  {
    name: 'a torque spins a disc by its moment of inertia, unless its rotation is fixed',
    needs: [],
    also: SIZES,
    play(harness) {
      const radius = 20 * harness.scale
      const disc = harness.spawn({ circle: radius }, 0, 0)
      const fixed = harness.spawn({ circle: radius }, 3 * radius, 0, { fixedRotation: true }, 0.5)
      const inertia = (disc.mass * radius * radius) / 2
      for (let tick = 0; tick < Math.round(1 / harness.dt); tick++) {
        disc.applyTorque(3 * inertia)
        fixed.applyTorque(3 * inertia)
        harness.tick()
      }
      harness.nearPercent('spin (rad/s)', disc.spin, 3, 0.5)
      harness.near('angle of the fixed one (rad)', fixed.angle, 0.5, 1e-9)
    },
  },
  {
    name: 'damping of 2 leaves e⁻² of the speed after a second',
    needs: [],
    also: RATES,
    play(harness) {
      const ball = harness.spawn({ circle: 20 }, 0, 0, { vx: 1000, spin: 10, damping: 2, spinDamping: 3 })
      harness.play(1)
      harness.nearPercent('speed (px/s)', ball.vx, 1000 * exp(-2), 0.1)
      harness.nearPercent('spin (rad/s)', ball.spin, 10 * exp(-3), 0.1)
    },
  },
  {
    name: 'a body at 600 px/s with damping of 12 coasts 50 px',
    needs: [],
    also: RATES_AND_SIZES,
    play(harness) {
      const ball = harness.spawn({ circle: 20 * harness.scale }, 0, 0, {
        vx: 600,
        spin: 6,
        damping: 12,
        spinDamping: 8,
      })
      harness.play(2)
      harness.nearPercent('distance (px)', ball.x, 600 / 12, 0.1)
      harness.nearPercent('turn (rad)', ball.angle, 6 / 8, 0.1)
    },
  },
  {
    name: 'a body with damping of 12 sinks at gravity ⁄ 12',
    needs: [],
    also: RATES,
    play(harness) {
      harness.turnOnGravity()
      const ball = harness.spawn({ circle: 20 }, 0, 0, { damping: 12 })
      harness.play(1)
      const { y } = ball
      harness.play(1)
      harness.nearPercent('fall in the next second (px)', ball.y - y, GRAVITY / 12, 4 * harness.tickScale)
    },
  },
  {
    name: 'gravity is scaled for each body, and moves only dynamic ones',
    needs: [],
    play(harness) {
      harness.turnOnGravity()
      const rising = harness.spawn({ circle: 5 }, 0, 0, { gravityScale: -0.5 })
      const floating = harness.spawn({ circle: 5 }, 100, 0, { gravityScale: 0 })
      const lift = harness.spawn({ circle: 5 }, 200, 0, { type: 'kinematic', vy: -120 })
      harness.play(1)
      harness.nearPercent('speed at a scale of −0.5 (px/s)', rising.vy, -GRAVITY / 2, 0.1)
      harness.near('fall at a scale of 0 (px)', floating.y, 0, 1e-9)
      harness.nearPercent('travel of a kinematic body (px)', lift.y, -120, 0.01)
    },
  },
  {
    name: 'a body that nothing moves keeps its pose to the last bit',
    needs: [],
    play(harness) {
      const bodies = (['dynamic', 'kinematic', 'static'] as const).map((type, index) =>
        harness.spawn({ circle: 5 }, 100.1, 100 * index + 0.3, { type }, 7.7),
      )
      harness.play(1)
      const moved = bodies.filter(({ x, y, angle }, index) => x !== 100.1 || y !== 100 * index + 0.3 || angle !== 7.7)
      harness.count('bodies moved', moved.length, 0)
    },
  },
  {
    name: 'a slow body a million pixels from the origin moves evenly',
    needs: [],
    also: RATES,
    play(harness) {
      const ball = harness.spawn({ circle: 20 }, FAR_PX, -FAR_PX, { vx: 5 })
      let worst = 0
      harness.play(1, (elapsed) => {
        worst = Math.max(worst, Math.abs(ball.x - FAR_PX - 5 * elapsed))
      })
      harness.near('worst error (px)', worst, 0, 0.01)
    },
  },
  {
    name: 'a lopsided body spins about its centre of mass',
    needs: [],
    play(harness) {
      const ball = harness.spawn({ compound: [{ circle: 10, x: 50 }] }, 0, 0, { spin: Math.PI })
      harness.play(1)
      harness.near('x of its origin after half a turn (px)', ball.x, 100, 0.1)
      harness.near('speed of its centre (px/s)', Math.abs(ball.vx) + Math.abs(ball.vy), 0, 0.01)
    },
  },
]
