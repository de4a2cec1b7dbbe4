import { atan2, cos, hypot, sin } from '../../math/portable-math.ts'
import type { Capability } from '../../physics-adapters/contract.ts'
import type { BodyOptions } from '../../renderer/sim/api/entity.ts'
import type { Shape } from '../../renderer/sim/shapes/shape.ts'
import { RATES, type Scene } from '../harness/scene.ts'

const SHOTS = 24
const LANE_PX = 1000
const BALL: Shape = { circle: 4 }
const WALL: Shape = { box: [4, 600] }
const STATIC: BodyOptions = { type: 'static' }

interface Range {
  readonly speed: number
  readonly bullet?: Shape
  readonly wall?: Shape
  readonly wallBody?: BodyOptions
  readonly needs?: readonly Capability[]
}

/** Each shot has a wall of its own, at its own angle, and starts at another point of a tick's travel. */
function neverPasses(name: string, { speed, bullet = BALL, wall = WALL, wallBody = STATIC, needs = [] }: Range): Scene {
  return {
    name,
    needs: ['bullets', 'polygons', ...needs],
    also: RATES,
    play(harness) {
      const shots = Array.from({ length: SHOTS }, (_, index) => {
        const angle = ((index % 3) - 1) * 0.4
        const start = -20 - speed * harness.dt * (1 + index / SHOTS)
        const target = harness.spawn(wall, 0, LANE_PX * index, wallBody, angle)
        return { target, shot: harness.spawn(bullet, start, LANE_PX * index, { vx: speed, bullet: true, mass: 1 }) }
      })
      const passed = new Set<unknown>()
      harness.play(8 * harness.dt, () => {
        for (const { target, shot } of shots) {
          const [x, y] = [shot.x - target.x, shot.y - target.y]
          const beyond = x * cos(target.angle) + y * sin(target.angle) > 0
          // One that has glanced off may fly past the wall's end.
          if (beyond && Math.abs(shot.vy) < speed / 100) passed.add(shot)
          if (beyond && Math.abs(y) < 250) passed.add(shot)
        }
      })
      harness.count(`shots of ${SHOTS} that pass`, passed.size, 0)
      harness.isTrue('every hit is reported', harness.began >= SHOTS)
    },
  }
}

/** Each bullet waits in the way of a bat of its own, which arrives at another point of a tick. */
function isStruck(bat: string, shape: Shape, body: BodyOptions, needs: readonly Capability[] = []): Scene {
  return {
    name: `a bullet at rest is never passed by ${bat}`,
    needs: ['bullets', 'polygons', ...needs],
    also: RATES,
    play(harness) {
      const balls = Array.from({ length: SHOTS }, (_, index) => {
        const lane = LANE_PX * index
        if (body.spin) harness.spawn(shape, -40, lane - 90, body, -index / SHOTS)
        else harness.spawn(shape, -100 - 4.2 * index, lane, body)
        return harness.spawn(BALL, 0, lane, { bullet: true })
      })
      harness.play(0.2)
      harness.count(`bullets of ${SHOTS} that are missed`, balls.filter(({ vx, vy }) => hypot(vx, vy) < 1000).length, 0)
    },
  }
}

/** Fast bodies and thin walls. */
export const bullets: readonly Scene[] = [
  neverPasses('a bullet of radius 4 at 3,000 px/s never passes a wall of 4 px', { speed: 3000 }),
  neverPasses('a square bullet at 30,000 px/s never passes a wall', { speed: 30_000, bullet: { box: [4, 4] } }),
  neverPasses('a bullet never passes a dynamic plank', { speed: 3000, wallBody: { mass: 1000 } }),
  neverPasses('a bullet never passes a kinematic wall', { speed: 3000, wallBody: { type: 'kinematic', vx: -100 } }),
  neverPasses('a bullet never passes a chain', {
    speed: 3000,
    wall: { chain: [-300, 0, 300].map((y) => [0, y]) },
    needs: ['chains'],
  }),
  isStruck('a plank at 3,000 px/s', WALL, { vx: 3000 }),
  isStruck('a flipper at 25 rad/s', { compound: [{ box: [120, 8], x: 60 }] }, { type: 'kinematic', spin: 25 }, [
    'contact rotation',
  ]),
  {
    name: 'a bullet that strikes a ball half a diameter off centre sends it off at 30°',
    needs: ['bullets'],
    also: RATES,
    play(harness) {
      const body = { bullet: true, restitution: 1, friction: 0 }
      const struck = Array.from({ length: 8 }, (_, index) => {
        harness.spawn({ circle: 12 }, -60 - 1.3 * index, LANE_PX * index - 12, { ...body, vx: 200 + 150 * index })
        return harness.spawn({ circle: 12 }, 0, LANE_PX * index)
      })
      harness.play(0.4)
      const errors = struck.map(({ vx, vy }) => Math.abs((atan2(vy, vx) * 180) / Math.PI - 30))
      harness.near('worst error (°)', Math.max(...errors), 0, 1.5)
    },
  },
  {
    name: 'a bouncing bullet stays in a box of thin walls, at its speed',
    needs: ['bullets', 'polygons'],
    also: RATES,
    play(harness) {
      for (const side of [-100, 100]) {
        harness.spawn({ box: [4, 204] }, side, 0, STATIC)
        harness.spawn({ box: [204, 4] }, 0, side, STATIC)
      }
      const shot = harness.spawn(BALL, 3, 7, { vx: 2400, vy: 1800, bullet: true, restitution: 1, friction: 0 })
      const furthest = harness.maxOver(3, () => Math.max(Math.abs(shot.x), Math.abs(shot.y)))
      harness.nearPercent('speed after 3 s (px/s)', Math.sqrt(shot.vx * shot.vx + shot.vy * shot.vy), 3000, 3)
      harness.isTrue('it stays inside', furthest < 98)
    },
  },
]
