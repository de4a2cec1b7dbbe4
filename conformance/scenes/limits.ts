import { cos, sin } from '../../math/portable-math.ts'
import type { Entity } from '../../renderer/sim/api/entity.ts'
import { GRAVITY, type Lab } from '../lab.ts'
import { RATES_AND_SIZES, type Scene } from '../scene.ts'

/** In px/s²: the motors here could lift their bodies some hundred times over. */
const MIGHT = 300 * GRAVITY

/** A bat that is pinned at its left end, at the origin, and driven anticlockwise. */
function flipper(lab: Lab, limits: readonly [number, number]): Entity {
  const reach = 40 * lab.scale
  const a = lab.spawn({ box: [2 * reach, reach / 2] }, reach, 0)
  const strength = MIGHT * lab.scale * a.mass * reach
  lab.world.joint({ type: 'pin', a, at: [0, 0], limits, motor: { speed: -18, strength } })
  return a
}

/** Drops a ball onto a level face at that point, and returns how high it comes back. */
function rebound(lab: Lab, x: number, y: number, mass: number, bullet: boolean, fall: number): number {
  const radius = 10 * lab.scale
  const ball = lab.spawn({ circle: radius }, x, y - radius - fall, { bullet, mass })
  lab.play(Math.sqrt((2 * fall) / GRAVITY) + 2 * lab.dt)
  const rise = lab.most(0.5, () => y - radius - ball.y)
  ball.remove()
  return rise
}

function deadStop(lab: Lab, body: Entity, x: number, y: number): void {
  lab.turnOnGravity()
  const mass = body.mass / 4
  lab.near('rise of a ball that fell 3 px (px)', rebound(lab, x, y, mass, false, 3), 0, 0.5)
  lab.near('rise of a bullet that fell 3 px (px)', rebound(lab, x, y, mass, true, 3), 0, 0.5)
  lab.near('rise of a bullet that fell 100 px (px)', rebound(lab, x, y, mass, true, 100), 0, 0.5)
}

/** Motors that drive their joints against the limits. */
export const limits: readonly Scene[] = [
  {
    name: 'a strong motor takes a pin to its limit and no further',
    needs: ['pin joints', 'polygons'],
    also: RATES_AND_SIZES,
    play(lab) {
      const bat = flipper(lab, [-1, 0])
      const furthest = lab.most(0.5, () => -bat.angle)
      lab.near('furthest turn (rad)', furthest, 1, 0.01)
      lab.near('angle at rest (rad)', bat.angle, -1, 0.005)
      lab.near('spin at rest (rad/s)', bat.spin, 0, 0.01)
    },
  },
  {
    name: 'a strong motor takes a slider to its limit and no further',
    needs: ['slider joints', 'polygons'],
    also: RATES_AND_SIZES,
    play(lab) {
      const axis = [cos(1), sin(1)] as const
      const a = lab.spawn({ box: [30 * lab.scale, 24 * lab.scale] }, 0, 0)
      const travel = (): number => a.x * axis[0] + a.y * axis[1]
      const motor = { speed: 800, strength: MIGHT * a.mass }
      const slider = lab.world.joint({ type: 'slider', a, axis, at: [10 * lab.scale, 0], limits: [0, 45], motor })
      lab.near('furthest travel (px)', lab.most(0.5, travel), 45, 0.3)
      lab.near('travel at rest (px)', travel(), 45, 0.1)
      lab.near('velocity at rest (px/s)', a.vy, 0, 0.5)
      slider.set({ limits: [20, 20] })
      lab.play(1)
      lab.near('travel between equal limits (px)', travel(), 20, 0.1)
    },
  },
  {
    name: 'a pin that is given limits several turns away goes to them',
    needs: ['pin joints'],
    also: RATES_AND_SIZES,
    play(lab) {
      const a = lab.spawn({ circle: 20 * lab.scale }, 0, 0)
      const pin = lab.world.joint({ type: 'pin', a })
      for (const angle of [20, -3]) {
        pin.set({ limits: [angle, angle] })
        lab.play(3 * lab.coarseness)
        lab.near(`angle between limits of ${angle} (rad)`, a.angle, angle, 0.02)
      }
    },
  },
  {
    name: 'a slider that its motor holds at its limit does not throw a ball',
    needs: ['slider joints', 'polygons', 'bullets'],
    also: RATES_AND_SIZES,
    play(lab) {
      const a = lab.spawn({ box: [30 * lab.scale, 24 * lab.scale] }, 0, 12 * lab.scale)
      const motor = { speed: -800, strength: MIGHT * a.mass }
      lab.world.joint({ type: 'slider', a, axis: [0, 1], limits: [0, 40], motor })
      deadStop(lab, a, 0, 0)
    },
  },
  {
    name: 'a pin that its motor holds at its limit does not throw a ball',
    needs: ['pin joints', 'polygons', 'bullets'],
    also: RATES_AND_SIZES,
    play(lab) {
      deadStop(lab, flipper(lab, [0, 1]), 60 * lab.scale, -10 * lab.scale)
    },
  },
]
