import { cos, hypot, sin } from '../../math/portable-math.ts'
import type { BodyOptions, Entity } from '../../renderer/sim/api/entity.ts'
import type { Shape } from '../../renderer/sim/shapes/shape.ts'
import { GRAVITY, type Harness } from '../harness/harness.ts'
import { RATES_AND_SIZES, type Scene } from '../harness/scene.ts'

const DEGREE = Math.PI / 180

/** Puts a shape that is 40 px high, at the scene's scale, on a slope through the origin. */
function onSlope(harness: Harness, degrees: number, shape: Shape, body: BodyOptions): Entity {
  const angle = degrees * DEGREE
  const height = 20 * harness.scale
  harness.turnOnGravity()
  harness.spawn({ box: [4000, 200] }, -100 * sin(angle), 100 * cos(angle), { ...body, type: 'static' }, angle)
  return harness.spawn(shape, height * sin(angle), -height * cos(angle), body, angle)
}

/** In px/s², once the body has settled on the slope. */
function accelerationOf(harness: Harness, body: Entity): number {
  harness.play(0.2)
  const before = hypot(body.vx, body.vy)
  harness.play(1)
  return hypot(body.vx, body.vy) - before
}

const box = (harness: Harness): Shape => ({ box: [40 * harness.scale, 40 * harness.scale] })

function slides(degrees: number, friction: number, also?: Scene['also']): Scene {
  return {
    name: `a box slides down a slope of ${degrees}° at friction ${friction}`,
    needs: ['polygons'],
    also,
    play(harness) {
      const expected = GRAVITY * (Math.abs(sin(degrees * DEGREE)) - friction * cos(degrees * DEGREE))
      harness.nearPercent(
        'acceleration (px/s²)',
        accelerationOf(harness, onSlope(harness, degrees, box(harness), { friction })),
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
    play(harness) {
      const body = onSlope(harness, degrees, box(harness), { friction })
      const { x, y } = body
      harness.play(1)
      harness.near('creep in 1 s (px)', hypot(body.x - x, body.y - y), 0, 0.5)
    },
  }
}

function rolls(degrees: number, also?: Scene['also']): Scene {
  return {
    name: `a disc rolls down a slope of ${degrees}°`,
    needs: ['polygons', 'contact rotation'],
    also,
    play(harness) {
      const disc = onSlope(harness, degrees, { circle: 20 * harness.scale }, { friction: 0.6 })
      const expected = (2 / 3) * GRAVITY * Math.abs(sin(degrees * DEGREE))
      harness.nearPercent('acceleration (px/s²)', accelerationOf(harness, disc), expected, 3)
    },
  }
}

function stops(name: string, floor: number, own: number, also?: Scene['also']): Scene {
  return {
    name,
    needs: ['polygons'],
    also,
    play(harness) {
      harness.floor({ friction: floor })
      const body = harness.spawn(box(harness), 0, -20 * harness.scale, { friction: own, vx: 400 })
      harness.play(2)
      const expected = (400 * 400) / (2 * Math.sqrt(floor * own) * GRAVITY)
      harness.nearPercent('distance (px)', body.x, expected, 3 * harness.tickScale)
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
    play(harness) {
      harness.turnOnGravity()
      const velocity = { vx: 120, vy: -120 }
      const lift = harness.spawn({ box: [400, 20] }, 0, 10, { type: 'kinematic', ...velocity })
      const rider = harness.spawn(box(harness), 0, -20, { vy: velocity.vy })
      harness.play(1)
      // Friction brings it up to the lift's speed, and until then it slips.
      harness.near('slip (px)', lift.x - rider.x, (120 * 120) / (2 * 0.5 * GRAVITY), 2)
      harness.near('height above the lift (px)', lift.y - rider.y, 30, 0.5)
      harness.count('contacts ended', harness.ended, 0)
    },
  },
]
