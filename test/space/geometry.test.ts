import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Box } from '../../math/box.ts'
import { BoxTree } from '../../math/box-tree.ts'
import { cast, Move } from '../../math/cast.ts'
import { Convex } from '../../math/convex.ts'
import { Found } from '../../math/found.ts'
import { Gap, separate } from '../../math/separation.ts'

const whole = (min, max) => fc.integer({ min, max })
// Whole numbers and right angles make the ties and parallel edges that geometry gets wrong.
const figure = fc.record({
  corners: whole(1, 8),
  x: whole(-40, 40),
  y: whole(-40, 40),
  size: whole(2, 25),
  turn: fc.oneof(
    fc.constantFrom(0, Math.PI / 4, Math.PI / 2),
    whole(0, 628).map((angle) => angle / 100),
  ),
  radius: fc.constantFrom(0, 0, 3, 12),
})

function convexOf({ corners, x, y, size, turn, radius }) {
  const shape = Object.assign(new Convex(), { count: corners, radius })
  for (let i = 0; i < corners; i++) {
    const angle = turn + (2 * Math.PI * i) / corners
    shape.points.set([x + size * Math.cos(angle), y + size * Math.sin(angle)], 2 * i)
  }
  return shape
}

function reach(shape, x, y) {
  let most = Number.NEGATIVE_INFINITY
  for (let i = 0; i < shape.count; i++) most = Math.max(most, shape.points[2 * i] * x + shape.points[2 * i + 1] * y)
  return most + shape.radius
}

/** The signed distance of convex shapes is the widest strip between them over all directions. */
const strip = (a, b, x, y) => -reach(b, -x, -y) - reach(a, x, y)
const directions = Array.from({ length: 360 }, (_, i) => [Math.cos((i * Math.PI) / 180), Math.sin((i * Math.PI) / 180)])

test('the distance of any two shapes is the widest strip between them', () => {
  const property = fc.property(figure, figure, (first, second) => {
    const [a, b, gap] = [convexOf(first), convexOf(second), new Gap()]
    separate(a, b, gap)
    expect(Math.hypot(gap.normalX, gap.normalY)).toBeCloseTo(1, 9)
    expect(strip(a, b, gap.normalX, gap.normalY)).toBeCloseTo(gap.distance, 5)
    expect(Math.max(...directions.map(([x, y]) => strip(a, b, x, y)))).toBeLessThan(gap.distance + 1e-5)
    if (gap.distance > 0)
      expect(-gap.x * gap.normalX - gap.y * gap.normalY).toBeCloseTo(reach(b, -gap.normalX, -gap.normalY), 5)
  })
  fc.assert(property, { seed: 3, numRuns: 1000 })
})

test('a cast stops at the first touch, and passes through nothing', () => {
  let hits = 0
  const property = fc.property(figure, figure, whole(0, 200), whole(-60, 60), (first, second, x, y) => {
    const [b, gap, probe] = [convexOf({ ...second, x: second.x + 100 }), new Gap(), new Gap()]
    const distanceAt = (share) => {
      separate(convexOf({ ...first, x: first.x + share * x, y: first.y + share * y }), b, probe)
      return probe.distance
    }
    fc.pre(distanceAt(0) > 0.001)
    const hit = cast(convexOf(first), Object.assign(new Move(), { x, y }), b, gap)
    const free = Array.from({ length: 41 }, (_, i) => distanceAt((i / 40) * (hit ? gap.fraction : 1)))
    expect(Math.min(...free)).toBeGreaterThan(-1e-5)
    if (!hit) return
    hits++
    expect(distanceAt(gap.fraction)).toBeCloseTo(0, 5)
    expect(gap.normalX * x + gap.normalY * y).toBeGreaterThan(0)
  })
  fc.assert(property, { seed: 4, numRuns: 800 })
  expect(hits).toBeGreaterThan(100)
})

test('a tree finds what trying every box finds, after any insertions and removals', () => {
  const box = fc
    .record({ x: whole(0, 200), y: whole(0, 200), halfWidth: whole(0, 30), halfHeight: whole(0, 30) })
    .map((numbers) => Object.assign(new Box(), numbers))
  const changes = fc.array(fc.tuple(whole(0, 60), box), { maxLength: 300, size: 'max' })
  const property = fc.property(changes, box, (steps, area) => {
    const [tree, held, found] = [new BoxTree(), new Map(), new Found()]
    for (const [item, bounds] of steps) {
      if (held.has(item)) tree.remove(held.get(item).leaf)
      if (item % 3 > 0 || !held.delete(item)) held.set(item, { bounds, leaf: tree.insert(item, bounds) })
    }
    tree.search(area, found)
    const meets = ({ x, y, halfWidth, halfHeight }) =>
      Math.abs(x - area.x) <= halfWidth + area.halfWidth && Math.abs(y - area.y) <= halfHeight + area.halfHeight
    const expected = [...held.keys()].filter((item) => meets(held.get(item).bounds))
    expect([...found.items.subarray(0, found.count)].sort()).toEqual(expected.sort())
  })
  fc.assert(property, { seed: 5, numRuns: 100 })
})
