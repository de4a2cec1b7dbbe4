import { cos, sin } from '../../math/portable-math.ts'
import type { Capability } from '../../physics-adapters/contract.ts'
import type { Shape } from '../../renderer/sim/shapes/shape.ts'
import { GRAVITY, type Lab } from '../lab.ts'
import { RATES, type Scene } from '../scene.ts'

const TILE_PX = 32
const SMOOTH = { type: 'static', friction: 0 } as const
const RIDERS = { box: { box: [24, 24] }, ball: { circle: 12 }, capsule: { capsule: [40, 24] } } as const

function tiles(lab: Lab, angle = 0): void {
  for (let along = -TILE_PX; along < 1300; along += TILE_PX) {
    const x = along * cos(angle) - (TILE_PX / 2) * sin(angle)
    lab.spawn({ box: [TILE_PX, TILE_PX] }, x, along * sin(angle) + (TILE_PX / 2) * cos(angle), SMOOTH, angle)
  }
}

function chain(lab: Lab): void {
  lab.spawn({ chain: Array.from({ length: 43 }, (_, index) => [TILE_PX * (index - 1), 0]) }, 0, 0, SMOOTH)
}

function glides(rider: keyof typeof RIDERS, floor: string, build: (lab: Lab) => void, needs: Capability[]): Scene {
  return {
    name: `a ${rider} slides over ${floor} without catching`,
    needs: ['polygons', ...needs],
    also: RATES,
    play(lab) {
      lab.turnOnGravity()
      build(lab)
      const body = lab.spawn(RIDERS[rider], 0, -12)
      lab.play(0.2)
      const hops = [437, -61, 9].map((speed) => {
        const { x } = body
        body.vx = speed
        const hop = lab.most(2, () => Math.abs(body.y + 12))
        lab.near(`distance in 2 s at ${Math.abs(speed)} px/s (px)`, body.x - x, 2 * speed, 0.5 + Math.abs(speed) / 200)
        return hop
      })
      lab.near('highest hop (px)', Math.max(...hops), 0, 0.3)
    },
  }
}

/** An engine that sweeps fast bodies may hold one back at a seam, and leave its velocity as it was. */
function rolls(floor: string, build: (lab: Lab) => void, needs: Capability[]): Scene {
  return {
    name: `a fast ball rolls evenly over ${floor}`,
    needs: ['polygons', ...needs],
    also: RATES,
    play(lab) {
      lab.turnOnGravity()
      build(lab)
      const ball = lab.spawn({ circle: 23 }, 0, -23, { vx: 700, spin: 700 / 23 })
      let before = 0
      const unevenness = lab.most(1.5, () => {
        const moved = ball.x - before
        before = ball.x
        return Math.abs(moved / (700 * lab.dt) - 1)
      })
      lab.nearPercent('distance in 1.5 s at 700 px/s (px)', ball.x, 1050, 1)
      lab.near('most error in the travel of one tick (%)', 100 * unevenness, 0, 2)
    },
  }
}

/** Each lands at another point of a tile, and of a tick. They are of one layer, which meets only the floor. */
function lands(rider: keyof typeof RIDERS, restitution: number): Scene {
  return {
    name: `a ${rider} at restitution ${restitution} lands on separate tiles without being turned aside`,
    needs: ['polygons'],
    also: RATES,
    play(lab) {
      lab.turnOnGravity()
      tiles(lab)
      const body = { vx: 90, restitution, layer: 'riders', collidesWith: ['default'] }
      const all = Array.from({ length: 16 }, (_, index) => lab.spawn(RIDERS[rider], 2.1 * index, -40 - 3 * index, body))
      lab.play(1.5)
      lab.near('most speed lost or gained (px/s)', Math.max(...all.map(({ vx }) => Math.abs(vx - 90))), 0, 0.03 * 90)
    },
  }
}

function oneWay(name: string, shape: Shape, top: number, needs: Capability[]): Scene {
  return {
    name: `a one-way ${name} is passed from below and stood on from above`,
    needs: ['polygons', 'one-way platforms', ...needs],
    also: RATES,
    play(lab) {
      lab.turnOnGravity()
      lab.spawn(shape, 0, -top, { type: 'static', oneWay: true })
      const jumpers = [RIDERS.box, RIDERS.ball].map((rider, index) => lab.spawn(rider, 60 * index, 60, { vy: -600 }))
      // Its feet stop some 10 px short of the top.
      const short = lab.spawn(RIDERS.box, -60, 60, { vy: -Math.sqrt(2 * GRAVITY * 62) })
      lab.play(0.5)
      lab.count('contacts on the way up', lab.began, 0)
      lab.play(1.5)
      lab.near('widest gap or overlap on top (px)', Math.max(...jumpers.map(({ y }) => Math.abs(y + 12))), 0, 0.5)
      lab.holds('a jump that falls short drops back', short.y > 200)
      lab.count('contacts at the end', lab.began - lab.ended, 2)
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
    play(lab) {
      const angle = 0.4
      lab.turnOnGravity()
      tiles(lab, angle)
      const box = lab.spawn(RIDERS.box, 12 * sin(angle), -12 * cos(angle), {}, angle)
      lab.play(2)
      lab.nearPercent('speed after 2 s (px/s)', box.vx / cos(angle), 2 * GRAVITY * sin(angle), 1)
    },
  },
  {
    name: 'a box that is pushed from rest crosses the seams, and stops at a step of 2 px',
    needs: ['polygons'],
    play(lab) {
      lab.turnOnGravity()
      tiles(lab)
      lab.spawn({ box: [TILE_PX, 2] }, 4 * TILE_PX, -1, SMOOTH)
      const box = lab.spawn(RIDERS.box, TILE_PX / 2 - 12, -12, { fixedRotation: true })
      lab.play(0.2)
      lab.play(3, () => box.applyForce(50 * box.mass, 0))
      lab.near('place of its front (px)', box.x + 12, 3.5 * TILE_PX, 0.5)
    },
  },
  oneWay('box', { box: [300, 16] }, -8, []),
  oneWay('chain', { chain: [-150, 0, 150].map((x) => [x, 0]) }, 0, ['chains']),
  {
    name: 'a one-way platform is passed from the side, and holds a body that falls fast',
    needs: ['polygons', 'one-way platforms'],
    also: RATES,
    play(lab) {
      lab.turnOnGravity()
      lab.spawn({ box: [300, 16] }, 0, 8, { type: 'static', oneWay: true })
      const crossing = lab.spawn(RIDERS.box, -200, 8, { vx: 400, gravityScale: 0 })
      lab.play(1)
      lab.nearPercent('speed through it (px/s)', crossing.vx, 400, 0.01)
      const falling = lab.spawn(RIDERS.ball, 0, -333, { vy: 400 })
      lab.play(1.5)
      lab.near('gap on top (px)', -12 - falling.y, 0, 0.5)
    },
  },
]
