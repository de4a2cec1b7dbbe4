import { cos, hypot, sin } from '../../math/portable-math.ts'
import type { Pair } from '../../renderer/sim/errors/check.ts'
import { GRAVITY } from '../harness/harness.ts'
import { RATES, RATES_AND_SIZES, type Scene, SIZES } from '../harness/scene.ts'

const L_SHAPE: readonly Pair[] = [
  [0, 0],
  [96, 0],
  [96, 32],
  [32, 32],
  [32, 96],
  [0, 96],
]

/** Points on a circle about the origin, clockwise from its right. */
function arc(radius: number, count: number, turns: number): Pair[] {
  return Array.from({ length: count + 1 }, (_, index) => {
    const angle = (2 * Math.PI * turns * index) / count
    return [radius * cos(angle), radius * sin(angle)]
  })
}

function notch(winding: string, polygon: readonly Pair[]): Scene {
  return {
    name: `an L wound ${winding} has its true area and an empty notch`,
    needs: ['polygons'],
    play(harness) {
      const shape = harness.spawn({ polygon }, 0, 0)
      harness.near('mass at density 1', shape.mass, 5120, 1e-6)
      shape.setBody({ type: 'static' })
      harness.world.gravity = [-GRAVITY, -GRAVITY]
      const ball = harness.spawn({ circle: 10 }, 80, 70, { friction: 0 })
      harness.play(1.5)
      harness.near('distance of a ball from the corner of the notch (px)', hypot(ball.x - 42, ball.y - 42), 0, 0.5)
    },
  }
}

/** Shapes rest where their outlines say. */
export const shapes: readonly Scene[] = [
  {
    name: 'a tower of ten boxes stands for 10 s',
    needs: ['polygons'],
    also: RATES_AND_SIZES,
    play(harness) {
      const size = 40 * harness.scale
      harness.floor()
      const boxes = Array.from({ length: 10 }, (_, level) =>
        harness.spawn({ box: [size, size] }, 0, -(level + 0.5) * size),
      )
      harness.play(10)
      harness.near('height of the top centre (px)', -boxes[9].y, 9.5 * size, Math.min(5, size / 2))
      harness.near('lean (px)', boxes[9].x, 0, size / 8)
    },
  },
  {
    name: 'a box, a ball and a triangle rest with no gap',
    needs: ['polygons'],
    also: RATES_AND_SIZES,
    play(harness) {
      const half = 10 * harness.scale
      const triangle: Pair[] = [
        [0, -half],
        [half, half],
        [-half, half],
      ]
      harness.floor()
      const shapes = [{ box: [2 * half, 2 * half] as const }, { circle: half }, { polygon: triangle }]
      const bodies = shapes.map((shape, index) => harness.spawn(shape, 4 * half * index, -half - 3))
      harness.play(1.5)
      harness.near('widest gap or overlap (px)', Math.max(...bodies.map(({ y }) => Math.abs(y + half))), 0, 0.3)
    },
  },
  {
    name: 'a box rests and slides a million pixels from the origin',
    needs: ['polygons'],
    play(harness) {
      harness.floor({ friction: 0 }).teleport(1e6, 1e6 + 100)
      const box = harness.spawn({ box: [40, 40] }, 1e6, 1e6 - 20, { vx: 5 })
      harness.play(2)
      harness.near('distance (px)', box.x - 1e6, 10, 0.05)
      harness.near('gap (px)', 1e6 - 20 - box.y, 0, 0.3)
    },
  },
  {
    name: 'a body that falls for ever changes nothing for the others',
    needs: ['polygons', 'contact rotation'],
    play(harness) {
      harness.turnOnGravity()
      harness.spawn({ circle: 5 }, 5000, 0, { vy: 500_000 })
      harness.spawn({ box: [100, 20] }, 0, 10, { friction: 0, gravityScale: 0, mass: 1e9 })
      const ball = harness.spawn({ circle: 4 }, 0, -4, { vx: 100, friction: 0 })
      harness.play(0.8)
      harness.near('fall of a ball 0.3 s past the end of a raft (px)', ball.y + 4, (GRAVITY * 0.3 * 0.3) / 2, 10)
    },
  },
  notch('clockwise', L_SHAPE),
  notch('anticlockwise', L_SHAPE.toReversed()),
  {
    name: 'a concave body of 42 corners lands astride a post',
    needs: ['polygons'],
    play(harness) {
      harness.floor()
      harness.spawn({ box: [20, 30] }, 0, -15, { type: 'static' })
      const arch = harness.spawn({ polygon: [...arc(80, 20, -0.5), ...arc(50, 20, -0.5).reverse()] }, 0, -40)
      harness.play(1.5)
      harness.near('height of its feet (px)', -arch.y, 0, 0.5)
      harness.near('tilt (rad)', arch.angle, 0, 0.01)
    },
  },
  {
    name: 'a capsule rests on its side or its end, and has round ends',
    needs: ['polygons', 'capsules'],
    also: SIZES,
    play(harness) {
      const { scale } = harness
      harness.floor()
      const lying = harness.spawn({ capsule: [60 * scale, 20 * scale] }, -80 * scale, -10 * scale - 5)
      const upright = { capsule: [20 * scale, 60 * scale] } as const
      const standing = harness.spawn(upright, 0, -30 * scale - 5, { fixedRotation: true })
      const leaning = harness.spawn(upright, 80 * scale, -30 * scale - 5, { fixedRotation: true }, 0.7)
      harness.play(1.5)
      harness.near('height when it leans (px)', -leaning.y, (20 * cos(0.7) + 10) * scale, 0.5)
      harness.near('height on its side (px)', -lying.y, 10 * scale, 0.5)
      harness.near('height on its end (px)', -standing.y, 30 * scale, 0.5)
    },
  },
  {
    name: 'a compound body rests on its parts, with one contact',
    needs: ['polygons'],
    play(harness) {
      harness.floor()
      const wheels = [-40, 40].map((x) => ({ circle: 15, x, y: 10 }))
      const cart = harness.spawn({ compound: [{ box: [100, 10] }, ...wheels] }, 0, -27)
      harness.play(1)
      harness.near('height (px)', -cart.y, 25, 0.5)
      harness.count('contacts', harness.began - harness.ended, 1)
    },
  },
  {
    name: 'a box that hangs over a ledge by more than half tips off it',
    needs: ['polygons', 'contact rotation'],
    play(harness) {
      harness.turnOnGravity()
      harness.spawn({ box: [200, 100] }, 0, 50, { type: 'static' })
      const safe = harness.spawn({ box: [60, 10] }, -95, -5)
      const tipping = harness.spawn({ box: [60, 10] }, 105, -5)
      harness.play(2)
      harness.near('fall of one that hangs over by less (px)', safe.y + 5, 0, 0.5)
      harness.isTrue('it fell, turning clockwise', tipping.y > 100 && tipping.angle > 0.5)
    },
  },
  {
    name: 'a chain is solid from both sides',
    needs: ['chains', 'polygons'],
    also: RATES,
    play(harness) {
      harness.turnOnGravity()
      harness.spawn({ chain: [-300, -100, 100, 300].map((x) => [x, 0]) }, 0, 0, { type: 'static' })
      const bodies = [1, -1].flatMap((gravityScale) => [
        harness.spawn({ circle: 10 }, 100 * gravityScale, -50 * gravityScale, { gravityScale }),
        harness.spawn({ box: [20, 20] }, -100 * gravityScale, -50 * gravityScale, { gravityScale }),
      ])
      harness.play(1.5)
      const gaps = bodies.map(({ y }, index) => Math.abs(y - (index < 2 ? -10 : 10)))
      harness.near('widest gap or overlap (px)', Math.max(...gaps), 0, 0.5)
    },
  },
  {
    name: 'a ball keeps its speed round the inside of a looped chain',
    needs: ['chains'],
    play(harness) {
      harness.spawn({ chain: arc(300, 180, 1).slice(1), loop: true }, 0, 0, { type: 'static', friction: 0 })
      const ball = harness.spawn({ circle: 10 }, 0, 289.9, { vx: 300 })
      const furthest = harness.maxOver(3, () => hypot(ball.x, ball.y))
      // Each corner takes the part of the speed that points into the next segment.
      const corners = (3 * 300) / ((2 * Math.PI * 290) / 180)
      const lost = 1 - cos((2 * Math.PI) / 180)
      harness.nearPercent('speed after 3 s (px/s)', hypot(ball.vx, ball.vy), 300 / (1 + corners * lost), 3)
      harness.near('furthest from the centre (px)', furthest, 290, 1.5)
    },
  },
]
