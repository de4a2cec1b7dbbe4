import { cos, hypot, sin } from '../../math/portable-math.ts'
import type { BodyOptions, Entity } from '../../renderer/sim/api/entity.ts'
import type { Shape } from '../../renderer/sim/shapes/shape.ts'
import { GRAVITY, type Lab } from '../lab.ts'
import { RATES_AND_SIZES, type Scene } from '../scene.ts'

const DEGREE = Math.PI / 180

/** Puts a shape that is 40 px high, at the lab's scale, on a slope through the origin. */
function onSlope(lab: Lab, degrees: number, shape: Shape, body: BodyOptions): Entity {
  const angle = degrees * DEGREE
  const height = 20 * lab.scale
  lab.turnOnGravity()
  lab.spawn({ box: [4000, 200] }, -100 * sin(angle), 100 * cos(angle), { ...body, type: 'static' }, angle)
  return lab.spawn(shape, height * sin(angle), -height * cos(angle), body, angle)
}

/** In px/s², once the body has settled on the slope. */
function accelerationOf(lab: Lab, body: Entity): number {
  lab.play(0.2)
  const before = hypot(body.vx, body.vy)
  lab.play(1)
  return hypot(body.vx, body.vy) - before
}

const box = (lab: Lab): Shape => ({ box: [40 * lab.scale, 40 * lab.scale] })

function slides(degrees: number, friction: number, also?: Scene['also']): Scene {
  return {
    name: `a box slides down a slope of ${degrees}° at friction ${friction}`,
    needs: ['polygons'],
    also,
    play(lab) {
      const expected = GRAVITY * (Math.abs(sin(degrees * DEGREE)) - friction * cos(degrees * DEGREE))
      lab.nearPercent(
        'acceleration (px/s²)',
        accelerationOf(lab, onSlope(lab, degrees, box(lab), { friction })),
        expected,
        3,
      )
    },
  }
}

function stays(degrees: number, friction: number, also?: Scene['also']): Scene {
  return {
    name: `a box stays on a slope of ${degrees}° at friction ${friction}`,
    needs: ['polygons'],
    also,
    play(lab) {
      const body = onSlope(lab, degrees, box(lab), { friction })
      const { x, y } = body
      lab.play(1)
      lab.near('creep in 1 s (px)', hypot(body.x - x, body.y - y), 0, 0.5)
    },
  }
}

function rolls(degrees: number, also?: Scene['also']): Scene {
  return {
    name: `a disc rolls down a slope of ${degrees}°`,
    needs: ['polygons', 'contact rotation'],
    also,
    play(lab) {
      const disc = onSlope(lab, degrees, { circle: 20 * lab.scale }, { friction: 0.6 })
      const expected = (2 / 3) * GRAVITY * Math.abs(sin(degrees * DEGREE))
      lab.nearPercent('acceleration (px/s²)', accelerationOf(lab, disc), expected, 3)
    },
  }
}

function stops(name: string, floor: number, own: number, also?: Scene['also']): Scene {
  return {
    name,
    needs: ['polygons'],
    also,
    play(lab) {
      lab.floor({ friction: floor })
      const body = lab.spawn(box(lab), 0, -20 * lab.scale, { friction: own, vx: 400 })
      lab.play(2)
      const expected = (400 * 400) / (2 * Math.sqrt(floor * own) * GRAVITY)
      lab.nearPercent('distance (px)', body.x, expected, 3 * lab.coarseness)
    },
  }
}

/** Coulomb's law, on slopes, floors and moving bodies. */
export const friction: readonly Scene[] = [
  slides(20, 0.1, RATES_AND_SIZES),
  slides(-40, 0.5),
  stays(20, 0.6, RATES_AND_SIZES),
  stays(-35, 0.8),
  rolls(20, RATES_AND_SIZES),
  rolls(-8),
  stops('a box at 400 px/s stops on a floor at friction 0.3', 0.3, 0.3, RATES_AND_SIZES),
  stops('frictions of 0.9 and 0.1 act as their geometric mean', 0.9, 0.1),
  {
    name: 'a box rides a kinematic lift that moves up and sideways',
    needs: ['polygons'],
    play(lab) {
      lab.turnOnGravity()
      const velocity = { vx: 120, vy: -120 }
      const lift = lab.spawn({ box: [400, 20] }, 0, 10, { type: 'kinematic', ...velocity })
      const rider = lab.spawn(box(lab), 0, -20, { vy: velocity.vy })
      lab.play(1)
      // Friction brings it up to the lift's speed, and until then it slips.
      lab.near('slip (px)', lift.x - rider.x, (120 * 120) / (2 * 0.5 * GRAVITY), 2)
      lab.near('height above the lift (px)', lift.y - rider.y, 30, 0.5)
      lab.count('contacts ended', lab.ended, 0)
    },
  },
]
