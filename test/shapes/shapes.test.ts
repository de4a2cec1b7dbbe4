import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { boundsOf } from '../../renderer/sim/shapes/bounds.ts'
import { checkShape } from '../../renderer/sim/shapes/check-shape.ts'
import { massOf } from '../../renderer/sim/shapes/mass.ts'
import { partsOf } from '../../renderer/sim/shapes/parts.ts'

const check = (shape) => checkShape("spawn 'rock'", 'shape', shape)
const points = (text) => text.split(' ').map((pair) => pair.split(',').map(Number))
const ring = (count, radiusAt) =>
  Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * i) / count
    return [radiusAt(i) * Math.cos(angle), radiusAt(i) * Math.sin(angle)]
  })
const cornersOf = (part) =>
  Array.from({ length: part.points.length / 2 }, (_, i) => part.points.slice(2 * i, 2 * i + 2))
const edgesOf = (corners) => corners.map((corner, i) => [corner, corners[(i + 1) % corners.length]])
const shoelace = (corners) => edgesOf(corners).reduce((sum, [a, b]) => sum + (a[0] * b[1] - a[1] * b[0]) / 2, 0)
const holds = (corners, [x, y]) =>
  edgesOf(corners).filter(([a, b]) => a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1]))
    .length %
    2 ===
  1
const isConvex = (corners) =>
  edgesOf(edgesOf(corners)).every(([[a, b], [, c]]) => (b[0] - a[0]) * (c[1] - b[1]) > (b[1] - a[1]) * (c[0] - b[0]))

function expectCovered(polygon, samples) {
  const parts = partsOf(check({ polygon })).map(cornersOf)
  expect(parts.filter((part) => part.length < 3 || part.length > 8 || !isConvex(part))).toEqual([])
  expect(parts.reduce((sum, part) => sum + shoelace(part), 0) / Math.abs(shoelace(polygon))).toBeCloseTo(1, 9)
  for (const point of samples)
    expect(parts.filter((part) => holds(part, point)).length).toBe(Number(holds(polygon, point)))
  return parts
}

describe('concave polygons', () => {
  const L = points('0,0 96,0 96,32 32,32 32,96 0,96')
  const samples = Array.from({ length: 12 }, (_, i) => [90 * Math.sin(i * 12.9 + 1), 90 * Math.cos(i * 7.3 + 1)])

  test.each([L, L.toReversed()].map((polygon) => ({ polygon })))(
    'an L is two parts with an empty notch',
    ({ polygon }) => {
      expect(expectCovered(polygon, points('64,64 16,81 81,16'))).toHaveLength(2)
      // A 96 × 32 bar and a 32 × 64 one.
      const centre = (3072 * 48 + 2048 * 16) / 5120
      const aboutOrigin =
        3072 * ((96 ** 2 + 32 ** 2) / 12 + 48 ** 2 + 16 ** 2) + 2048 * ((32 ** 2 + 64 ** 2) / 12 + 16 ** 2 + 64 ** 2)
      const mass = massOf(partsOf({ polygon }))
      expect(mass.area).toBeCloseTo(5120, 9)
      expect(mass.centreX).toBeCloseTo(centre, 9)
      expect(mass.centreY).toBeCloseTo(centre, 9)
      expect(mass.inertiaPerMass).toBeCloseTo(aboutOrigin / 5120 - 2 * centre ** 2, 8)
    },
  )

  test('any star, in either winding, is covered exactly once by convex parts', () => {
    const radii = fc.array(fc.integer({ min: 5, max: 100 }), { minLength: 3, maxLength: 60, size: 'max' })
    const property = fc.property(radii, fc.boolean(), (radius, reversed) => {
      const star = ring(radius.length, (i) => radius[i])
      expectCovered(reversed ? star.toReversed() : star, samples)
    })
    fc.assert(property, { seed: 1, numRuns: 150 })
  })

  test('so is any skyline, which is full of repeated and collinear points', () => {
    const columns = fc.array(fc.tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 4 })), {
      minLength: 1,
      maxLength: 20,
      size: 'max',
    })
    const property = fc.property(columns, (heights) => {
      const edge = (side, sign) =>
        heights.flatMap((pair, i) => [0, 1].map((end) => [10 * (i + end) - 90, sign * 20 * pair[side]]))
      expectCovered([...edge(0, -1), ...edge(1, 1).reverse()], samples)
    })
    fc.assert(property, { seed: 2, numRuns: 150 })
  })

  test('so is a spiral, and a jagged outline of 10,000 points', () => {
    const arm = (offset) =>
      Array.from({ length: 150 }, (_, i) => [Math.cos(i / 6), Math.sin(i / 6)].map((unit) => unit * (offset + i * 0.6)))
    expectCovered([...arm(4), ...arm(14).reverse()], samples)
    expectCovered(
      ring(10_000, (i) => 1000 + 30 * Math.sin(i / 9) + (i % 3)),
      samples.slice(0, 2),
    )
  })

  test('a round polygon is cut into stout parts, not thin slices of its rim', () => {
    const parts = expectCovered(
      ring(32, () => 100),
      samples,
    )
    expect(Math.min(...parts.map(shoelace))).toBeGreaterThan((Math.PI * 100 ** 2) / 8)
  })

  test('repeated, collinear and closing points are left out', () => {
    const parts = partsOf(check({ polygon: points('5,0 10,0 10,0 10,5 10,10 0,10 0,0 5,0') }))
    expect(parts.map(cornersOf)).toEqual([points('10,0 10,10 0,10 0,0')])
  })
})

describe('mass and bounds', () => {
  test('a disc and a box have the textbook values', () => {
    expect(massOf(partsOf({ circle: 10 }))).toEqual({ area: Math.PI * 100, centreX: 0, centreY: 0, inertiaPerMass: 50 })
    expect(massOf(partsOf({ box: [60, 24] }))).toEqual({
      area: 1440,
      centreX: 0,
      centreY: 0,
      inertiaPerMass: (60 ** 2 + 24 ** 2) / 12,
    })
  })

  test('a capsule weighs what a fine polygon of its outline does', () => {
    const outline = ring(2000, () => 10).map(([x, y]) => [x + (x > 0 ? 20 : -20), y])
    const capsule = massOf(partsOf({ capsule: [60, 20] }))
    const polygon = massOf(partsOf({ polygon: outline }))
    expect(capsule.area).toBeCloseTo(40 * 20 + Math.PI * 100, 9)
    expect(capsule.inertiaPerMass / polygon.inertiaPerMass).toBeCloseTo(1, 4)
  })

  test('the pieces of a compound are moved and turned', () => {
    const shape = check({
      compound: [
        { box: [40, 10], x: 100, angle: Math.PI / 2 },
        { box: [20, 20], x: -20 },
      ],
    })
    const mass = massOf(partsOf(shape))
    expect(mass.centreX).toBeCloseTo(40, 9)
    expect(mass.inertiaPerMass).toBeCloseTo((1700 / 12 + 800 / 12) / 2 + 60 ** 2, 9)
    expect(boundsOf(shape)).toEqual({
      left: -30,
      top: expect.closeTo(-20),
      right: expect.closeTo(105),
      bottom: expect.closeTo(20),
    })
  })

  test('a chain has no area, and loses its repeated points', () => {
    const parts = partsOf(check({ chain: points('0,0 0,0 10,0 10,10 0,0'), loop: true }))
    expect(parts).toEqual([{ kind: 'chain', points: [0, 0, 10, 0, 10, 10], loop: true }])
    expect(massOf(parts).area).toBe(0)
  })
})

describe('checking', () => {
  test.each([
    [{ box: [40, Number.NaN] }, "spawn 'rock': shape.box needs two positive numbers, got [40, NaN]."],
    [{ circle: -1 }, 'shape.circle needs a positive number, got -1'],
    [{ circle: 1e300 }, 'no larger than'],
    [{ cirle: 1 }, "Did you mean 'circle'?"],
    [{}, 'exactly one of'],
    [{ circle: 1, box: [1, 1] }, 'exactly one of'],
    [{ circle: 1, loop: true }, 'only with a chain'],
    [
      { polygon: points('0,0 10,10 10,0 0,10') },
      'its edge from [0, 0] to [10, 10] meets the one from [10, 0] to [0, 10]',
    ],
    [{ polygon: points('0,0 5,5 10,10') }, 'has no area'],
    [{ polygon: points('0,0 5,5 10,x') }, 'shape.polygon[2] needs two finite numbers'],
    [{ polygon: new Array(10_001) }, 'from 3 to 10000 points, got 10001'],
    [{ chain: points('1,1 1,1') }, 'at least 2 different points'],
    [
      { compound: [{ circle: 1 }, { circle: 1, x: Number.POSITIVE_INFINITY }] },
      'shape.compound[1].x needs a finite number',
    ],
    [{ compound: [{ compound: [] }] }, 'a compound inside a compound'],
  ])('a bad shape is refused with its fault named (%#)', (shape, message) => {
    expect(() => check(shape)).toThrow(message)
  })

  test('a checked shape does not change with the object that it was made from', () => {
    const polygon = points('0,0 10,0 0,10')
    const shape = check({ compound: [{ polygon }] })
    polygon[1][0] = 99
    expect(shape).toEqual({ compound: [{ polygon: points('0,0 10,0 0,10') }] })
  })
})
