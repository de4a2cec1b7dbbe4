import { cos, sin } from '../../math/portable-math.ts'
import type { Capability } from '../../physics-adapters/contract.ts'
import type { Shape } from '../../renderer/sim/shapes/shape.ts'
import { GRAVITY, type Harness } from '../harness/harness.ts'
import { RATES, type Scene } from '../harness/scene.ts'

const TILE_PX = 32
const SMOOTH = { type: 'static', friction: 0 } as const
const RIDERS = { box: { box: [24, 24] }, ball: { circle: 12 }, capsule: { capsule: [40, 24] } } as const

function tiles(harness: Harness, angle = 0): void {
  for (let along = -TILE_PX; along < 1300; along += TILE_PX) {
    const x = along * cos(angle) - (TILE_PX / 2) * sin(angle)
    harness.spawn({ box: [TILE_PX, TILE_PX] }, x, along * sin(angle) + (TILE_PX / 2) * cos(angle), SMOOTH, angle)
  }
}

function chain(harness: Harness): void {
  harness.spawn({ chain: Array.from({ length: 43 }, (_, index) => [TILE_PX * (index - 1), 0]) }, 0, 0, SMOOTH)
}

function glides(
  rider: keyof typeof RIDERS,
  floor: string,
  build: (harness: Harness) => void,
  needs: Capability[],
): Scene {
  return {
    name: `a ${rider} slides over ${floor} without catching`,
    needs: ['polygons', ...needs],
    also: RATES,
    play(harness) {
      harness.turnOnGravity()
      build(harness)
      const body = harness.spawn(RIDERS[rider], 0, -12)
      harness.play(0.2)
      const hops = [437, -61, 9].map((speed) => {
        const { x } = body
        body.vx = speed
        const hop = harness.maxOver(2, () => Math.abs(body.y + 12))
        harness.near(
          `distance in 2 s at ${Math.abs(speed)} px/s (px)`,
          body.x - x,
          2 * speed,
          0.5 + Math.abs(speed) / 200,
        )
        return hop
      })
      harness.near('highest hop (px)', Math.max(...hops), 0, 0.3)
    },
  }
}

/** An engine that sweeps fast bodies may hold one back at a seam, and leave its velocity as it was. */
function rolls(floor: string, build: (harness: Harness) => void, needs: Capability[]): Scene {
  return {
    name: `a fast ball rolls evenly over ${floor}`,
    needs: ['polygons', ...needs],
    also: RATES,
    play(harness) {
      harness.turnOnGravity()
      build(harness)
      const ball = harness.spawn({ circle: 23 }, 0, -23, { vx: 700, spin: 700 / 23 })
      let before = 0
      const unevenness = harness.maxOver(1.5, () => {
        const moved = ball.x - before
        before = ball.x
        return Math.abs(moved / (700 * harness.dt) - 1)
      })
      harness.nearPercent('distance in 1.5 s at 700 px/s (px)', ball.x, 1050, 1)
      harness.near('most error in the travel of one tick (%)', 100 * unevenness, 0, 2)
    },
  }
}

/** Each lands at another point of a tile, and of a tick. They are of one layer, which meets only the floor. */
function lands(rider: keyof typeof RIDERS, restitution: number): Scene {
  return {
    name: `a ${rider} at restitution ${restitution} lands on separate tiles without being turned aside`,
    needs: ['polygons'],
    also: RATES,
    play(harness) {
      harness.turnOnGravity()
      tiles(harness)
      const body = { vx: 90, restitution, layer: 'riders', collidesWith: ['default'] }
      const all = Array.from({ length: 16 }, (_, index) =>
        harness.spawn(RIDERS[rider], 2.1 * index, -40 - 3 * index, body),
      )
      harness.play(1.5)
      harness.near(
        'most speed lost or gained (px/s)',
        Math.max(...all.map(({ vx }) => Math.abs(vx - 90))),
        0,
        0.03 * 90,
      )
    },
  }
}

function oneWay(name: string, shape: Shape, top: number, needs: Capability[]): Scene {
  return {
    name: `a one-way ${name} is passed from below and stood on from above`,
    needs: ['polygons', 'one-way platforms', ...needs],
    also: RATES,
    play(harness) {
      harness.turnOnGravity()
      harness.spawn(shape, 0, -top, { type: 'static', oneWay: true })
      const jumpers = [RIDERS.box, RIDERS.ball].map((rider, index) =>
        harness.spawn(rider, 60 * index, 60, { vy: -600 }),
      )
      // Its feet stop some 10 px short of the top.
      const short = harness.spawn(RIDERS.box, -60, 60, { vy: -Math.sqrt(2 * GRAVITY * 62) })
      harness.play(0.5)
      harness.count('contacts on the way up', harness.began, 0)
      harness.play(1.5)
      harness.near('widest gap or overlap on top (px)', Math.max(...jumpers.map(({ y }) => Math.abs(y + 12))), 0, 0.5)
      harness.isTrue('a jump that falls short drops back', short.y > 200)
      harness.count('contacts at the end', harness.began - harness.ended, 2)
    },
  }
}

/** Floors made of pieces, and floors with one side. */
export const platforms: readonly Scene[] = [
  rolls('separate tiles', tiles, []),
  rolls('a chain', chain, ['chains']),
  glides('box', 'separate tiles', tiles, []),
  glides('ball', 'separate tiles', tiles, []),
  glides('capsule', 'separate tiles', tiles, ['capsules']),
  glides('box', 'the joins of a chain', chain, ['chains']),
  glides('ball', 'the joins of a chain', chain, ['chains']),
  lands('box', 0),
  lands('ball', 0),
  lands('ball', 0.8),
  {
    name: 'a box slides down a slope of separate tiles without catching',
    needs: ['polygons'],
    also: RATES,
    play(harness) {
      const angle = 0.4
      harness.turnOnGravity()
      tiles(harness, angle)
      const box = harness.spawn(RIDERS.box, 12 * sin(angle), -12 * cos(angle), {}, angle)
      harness.play(2)
      harness.nearPercent('speed after 2 s (px/s)', box.vx / cos(angle), 2 * GRAVITY * sin(angle), 1)
    },
  },
  {
    name: 'a box that is pushed from rest crosses the seams, and stops at a step of 2 px',
    needs: ['polygons'],
    play(harness) {
      harness.turnOnGravity()
      tiles(harness)
      harness.spawn({ box: [TILE_PX, 2] }, 4 * TILE_PX, -1, SMOOTH)
      const box = harness.spawn(RIDERS.box, TILE_PX / 2 - 12, -12, { fixedRotation: true })
      harness.play(0.2)
      harness.play(3, () => box.applyForce(50 * box.mass, 0))
      harness.near('place of its front (px)', box.x + 12, 3.5 * TILE_PX, 0.5)
    },
  },
  oneWay('box', { box: [300, 16] }, -8, []),
  oneWay('chain', { chain: [-150, 0, 150].map((x) => [x, 0]) }, 0, ['chains']),
  {
    name: 'a one-way platform is passed from the side, and holds a body that falls fast',
    needs: ['polygons', 'one-way platforms'],
    also: RATES,
    play(harness) {
      harness.turnOnGravity()
      harness.spawn({ box: [300, 16] }, 0, 8, { type: 'static', oneWay: true })
      const crossing = harness.spawn(RIDERS.box, -200, 8, { vx: 400, gravityScale: 0 })
      harness.play(1)
      harness.nearPercent('speed through it (px/s)', crossing.vx, 400, 0.01)
      const falling = harness.spawn(RIDERS.ball, 0, -333, { vy: 400 })
      harness.play(1.5)
      harness.near('gap on top (px)', -12 - falling.y, 0, 0.5)
    },
  },
]
