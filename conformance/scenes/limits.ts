import { cos, sin } from '../../math/portable-math.ts'
import type { Entity } from '../../renderer/sim/api/entity.ts'
import { GRAVITY, type Harness } from '../harness/harness.ts'
import { RATES_AND_SIZES, type Scene } from '../harness/scene.ts'

/** In px/s²: the motors here could lift their bodies some hundred times over. */
const MOTOR_ACCELERATION = 300 * GRAVITY

/** A bat that is pinned at its left end, at the origin, and driven anticlockwise. */
function flipper(harness: Harness, limits: readonly [number, number]): Entity {
  const reach = 40 * harness.scale
  const a = harness.spawn({ box: [2 * reach, reach / 2] }, reach, 0)
  const strength = MOTOR_ACCELERATION * harness.scale * a.mass * reach
  harness.world.joint({ type: 'pin', a, at: [0, 0], limits, motor: { speed: -18, strength } })
  return a
}

/** Drops a ball onto a level face at that point, and returns how high it comes back. */
function rebound(harness: Harness, x: number, y: number, mass: number, bullet: boolean, fall: number): number {
  const radius = 10 * harness.scale
  const ball = harness.spawn({ circle: radius }, x, y - radius - fall, { bullet, mass })
  harness.play(Math.sqrt((2 * fall) / GRAVITY) + 2 * harness.dt)
  const rise = harness.maxOver(0.5, () => y - radius - ball.y)
  ball.remove()
  return rise
}

function deadStop(harness: Harness, body: Entity, x: number, y: number): void {
  harness.turnOnGravity()
  const mass = body.mass / 4
  harness.near('rise of a ball that fell 3 px (px)', rebound(harness, x, y, mass, false, 3), 0, 0.5)
  harness.near('rise of a bullet that fell 3 px (px)', rebound(harness, x, y, mass, true, 3), 0, 0.5)
  harness.near('rise of a bullet that fell 100 px (px)', rebound(harness, x, y, mass, true, 100), 0, 0.5)
}

/** Motors that drive their joints against the limits. */
export const limits: readonly Scene[] = [
  {
    name: 'a strong motor takes a pin to its limit and no further',
    needs: ['pin joints', 'polygons'],
    also: RATES_AND_SIZES,
    play(harness) {
      const bat = flipper(harness, [-1, 0])
      const furthest = harness.maxOver(0.5, () => -bat.angle)
      harness.near('furthest turn (rad)', furthest, 1, 0.01)
      harness.near('angle at rest (rad)', bat.angle, -1, 0.005)
      harness.near('spin at rest (rad/s)', bat.spin, 0, 0.01)
    },
  },
  {
    name: 'a strong motor takes a slider to its limit and no further',
    needs: ['slider joints', 'polygons'],
    also: RATES_AND_SIZES,
    play(harness) {
      const axis = [cos(1), sin(1)] as const
      const a = harness.spawn({ box: [30 * harness.scale, 24 * harness.scale] }, 0, 0)
      const travel = (): number => a.x * axis[0] + a.y * axis[1]
      const motor = { speed: 800, strength: MOTOR_ACCELERATION * a.mass }
      const slider = harness.world.joint({
        type: 'slider',
        a,
        axis,
        at: [10 * harness.scale, 0],
        limits: [0, 45],
        motor,
      })
      harness.near('furthest travel (px)', harness.maxOver(0.5, travel), 45, 0.3)
      harness.near('travel at rest (px)', travel(), 45, 0.1)
      harness.near('velocity at rest (px/s)', a.vy, 0, 0.5)
      slider.set({ limits: [20, 20] })
      harness.play(1)
      harness.near('travel between equal limits (px)', travel(), 20, 0.1)
    },
  },
  {
    name: 'a pin that is given limits several turns away goes to them',
    needs: ['pin joints'],
    also: RATES_AND_SIZES,
    play(harness) {
      const a = harness.spawn({ circle: 20 * harness.scale }, 0, 0)
      const pin = harness.world.joint({ type: 'pin', a })
      for (const angle of [20, -3]) {
        pin.set({ limits: [angle, angle] })
        harness.play(3 * harness.tickScale)
        harness.near(`angle between limits of ${angle} (rad)`, a.angle, angle, 0.02)
      }
    },
  },
  {
    name: 'a slider that its motor holds at its limit does not throw a ball',
    needs: ['slider joints', 'polygons', 'bullets'],
    also: RATES_AND_SIZES,
    play(harness) {
      const a = harness.spawn({ box: [30 * harness.scale, 24 * harness.scale] }, 0, 12 * harness.scale)
      const motor = { speed: -800, strength: MOTOR_ACCELERATION * a.mass }
      harness.world.joint({ type: 'slider', a, axis: [0, 1], limits: [0, 40], motor })
      deadStop(harness, a, 0, 0)
    },
  },
  {
    name: 'a pin that its motor holds at its limit does not throw a ball',
    needs: ['pin joints', 'polygons', 'bullets'],
    also: RATES_AND_SIZES,
    play(harness) {
      deadStop(harness, flipper(harness, [0, 1]), 60 * harness.scale, -10 * harness.scale)
    },
  },
]
