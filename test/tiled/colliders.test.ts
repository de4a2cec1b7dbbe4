import fc from 'fast-check'
import { expect, test } from 'vitest'
import { holds, mapOf, objectLayer, piecesOf, place, properties, tileLayer, tileset } from './maps.ts'

const SOLID = { properties: properties({ solid: true }) }
const polygon = (...pairs) => ({ polygon: pairs.map(([x, y]) => ({ x, y })) })
const shaped = (...shapes) => ({
  tilesets: [tileset({ tiles: shapes.map((shape, id) => ({ id, objectgroup: { objects: [shape] } })) })],
})
const FULL = { width: 16, height: 16 }
const SLOPE = polygon([0, 16], [16, 0], [16, 16])
const covering = (pieces, point) => pieces.filter((piece) => holds(piece, point)).length
const sorted = (corners) => corners.map(String).sort()

test.each([
  [
    0b000,
    [
      [0, 0],
      [12, 0],
      [0, 4],
    ],
  ],
  [
    0b100,
    [
      [16, 0],
      [4, 0],
      [16, 4],
    ],
  ],
  [
    0b010,
    [
      [0, 16],
      [12, 16],
      [0, 12],
    ],
  ],
  [
    0b110,
    [
      [16, 16],
      [4, 16],
      [16, 12],
    ],
  ],
  [
    0b001,
    [
      [0, 0],
      [0, 12],
      [4, 0],
    ],
  ],
  [
    0b101,
    [
      [16, 0],
      [16, 12],
      [12, 0],
    ],
  ],
  [
    0b011,
    [
      [0, 16],
      [0, 4],
      [4, 16],
    ],
  ],
  [
    0b111,
    [
      [16, 16],
      [16, 4],
      [12, 16],
    ],
  ],
])('the collider of a tile flips with its picture: flips %i', async (flips, corners) => {
  const { colliders } = await place(
    mapOf([tileLayer([[flips * 2 ** 29 + 1]])], shaped(polygon([0, 0], [12, 0], [0, 4]))),
  )
  expect(piecesOf(colliders).map(sorted)).toEqual([sorted(corners)])
})

test('tiles of two layers and an overlapping object that make one floor become one box', async () => {
  const layers = [
    tileLayer([[1, 1, 0, 0]]),
    tileLayer([[0, 0, 1, 1]]),
    objectLayer([{ x: 50, width: 50, height: 16 }], SOLID),
  ]
  const { colliders } = await place(mapOf(layers, shaped({ x: 0.2, y: -0.3, width: 15.6, height: 16.1 })))
  expect(colliders).toMatchObject([{ x: 50, y: 8, shape: { box: [100, 16] }, body: { type: 'static' } }])
})

test('a slope of several tiles becomes one triangle', async () => {
  const { colliders } = await place(
    mapOf(
      [
        tileLayer([
          [0, 0, 2],
          [0, 2, 1],
          [2, 1, 1],
        ]),
      ],
      shaped(FULL, SLOPE),
    ),
  )
  expect(piecesOf(colliders).map(sorted)).toEqual([
    sorted([
      [0, 48],
      [48, 0],
      [48, 48],
    ]),
  ])
})

test('lines that meet end to end become one chain', async () => {
  const line = {
    polyline: [
      { x: 0, y: 4 },
      { x: 16, y: 4 },
    ],
  }
  const { colliders } = await place(mapOf([tileLayer([[1, 2 ** 31 + 1, 1]])], shaped(line)))
  expect(colliders).toMatchObject([
    {
      x: 24,
      y: 4,
      shape: {
        chain: [
          [-24, 0],
          [24, 0],
        ],
      },
    },
  ])
})

test('any tiles are covered exactly once, and no piece has a corner in a flat face', async () => {
  const gid = fc.oneof(
    fc.constantFrom(0, 1, 1),
    fc.integer({ min: 0, max: 3 }).map((flips) => flips * 2 ** 30 + 2),
  )
  const grid = fc.array(fc.array(gid, { minLength: 9, maxLength: 9 }), { minLength: 9, maxLength: 9 })
  const property = fc.asyncProperty(grid, async (rows) => {
    const isFilled = ([x, y]) => {
      const cell = rows[Math.floor(y / 16)]?.[Math.floor(x / 16)] ?? 0
      const [u, v] = [cell >>> 31 ? 16 - (x % 16) : x % 16, (cell >>> 30) & 1 ? 16 - (y % 16) : y % 16]
      return cell === 1 || (cell !== 0 && u + v > 16)
    }
    const pieces = piecesOf((await place(mapOf([tileLayer(rows)], shaped(FULL, SLOPE)))).colliders)
    const wrong = []
    for (let y = 2.13; y < 144; y += 5)
      for (let x = 1.71; x < 144; x += 5) if (covering(pieces, [x, y]) !== Number(isFilled([x, y]))) wrong.push([x, y])
    for (const [x, y] of pieces.flat()) {
      const around = Array.from({ length: 8 }, (_, at) => (at + 0.5) * (Math.PI / 4))
      const filled = around.map((angle) => Number(isFilled([x + Math.cos(angle), y + Math.sin(angle)]))).join('')
      if (`${filled}${filled}`.includes('11110000')) wrong.push(['flat', x, y])
    }
    expect(wrong).toEqual([])
  })
  await fc.assert(property, { seed: 1, numRuns: 60 })
})

test('turned rectangles that overlap are covered exactly once', async () => {
  const hundredths = (least, most) => fc.integer({ min: 100 * least, max: 100 * most }).map((value) => value / 100)
  const rotation = fc.oneof(fc.constant(0), hundredths(0, 360))
  const rectangle = fc.record({
    x: hundredths(0, 100),
    y: hundredths(0, 100),
    width: hundredths(1, 80),
    height: hundredths(1, 80),
    rotation,
  })
  const property = fc.asyncProperty(fc.array(rectangle, { minLength: 2, maxLength: 12 }), async (objects) => {
    const depthAt = (px, py) =>
      Math.max(
        ...objects.map(({ x, y, width, height, rotation }) => {
          const [cos, sin] = [Math.cos((rotation * Math.PI) / 180), Math.sin((rotation * Math.PI) / 180)]
          const [u, v] = [(px - x) * cos + (py - y) * sin, (py - y) * cos - (px - x) * sin]
          return Math.min(u, v, width - u, height - v)
        }),
      )
    const pieces = piecesOf((await place(mapOf([objectLayer(objects, SOLID)]))).colliders)
    const wrong = []
    for (let y = -50.137; y < 170; y += 6)
      for (let x = -50.713; x < 170; x += 6)
        if (Math.abs(depthAt(x, y)) > 0.1 && covering(pieces, [x, y]) !== Number(depthAt(x, y) > 0)) wrong.push([x, y])
    expect(wrong).toEqual([])
  })
  await fc.assert(property, { seed: 2, numRuns: 80 })
})

test('properties choose the kind of body, the class is its tag, and other kinds are not merged with it', async () => {
  const tiles = [
    { id: 0, properties: properties({ oneWay: true }) },
    { id: 1, type: 'spikes', properties: properties({ sensor: true, collisionLayer: 'hazards' }) },
    { id: 2, properties: properties({ solid: true, friction: 0, restitution: 0.5 }) },
  ]
  const { colliders } = await place(mapOf([tileLayer([[1, 1, 2, 3, 4, 1]])], { tilesets: [tileset({ tiles })] }))
  expect(colliders.map(({ x, tag, body }) => [x, tag, body])).toEqual([
    [16, undefined, { type: 'static', oneWay: true }],
    [88, undefined, { type: 'static', oneWay: true }],
    [40, 'spikes', { type: 'static', sensor: true, layer: 'hazards' }],
    [56, undefined, { type: 'static', friction: 0, restitution: 0.5 }],
  ])
})

test('an object is solid only if it or its layer says so, and a named one is an entity of its own', async () => {
  const layers = [
    objectLayer([FULL]),
    objectLayer(
      [
        { ...FULL, name: 'gate' },
        { ...FULL, x: 16 },
        { ...FULL, x: 32, properties: properties({ solid: false }) },
      ],
      SOLID,
    ),
  ]
  const { colliders, objects } = await place(mapOf(layers))
  expect(colliders).toMatchObject([{ x: 24, shape: { box: [16, 16] } }])
  expect(objects.map(({ entity }) => entity?.body?.type)).toEqual([undefined, 'static', undefined, undefined])
})

test('a hidden layer is solid, but not one with parallax, one that says it is not, or a map spawned without', async () => {
  const count = async (more, options) =>
    (await place(mapOf([tileLayer([[1]], more)], shaped(FULL)), { options })).colliders.length
  expect(await count({ visible: false })).toBe(1)
  expect(await count({ parallaxx: 0.5 })).toBe(0)
  expect(await count({ properties: properties({ solid: false }) })).toBe(0)
  expect(await count({}, { colliders: false })).toBe(0)
})

test('a solid isometric cell is its diamond, as is a full shape drawn on an isometric tile grid', async () => {
  const grid = { orientation: 'isometric', width: 32, height: 16 }
  const tiles = [{ id: 0, objectgroup: { objects: [FULL] } }]
  const more = {
    orientation: 'isometric',
    tilewidth: 32,
    tilesets: [tileset({ tilewidth: 32, tileheight: 32, grid, tiles })],
  }
  const { colliders } = await place(mapOf([tileLayer([[1, 2]], SOLID)], more))
  expect(piecesOf(colliders).map(sorted)).toEqual([
    sorted([
      [16, 0],
      [48, 16],
      [32, 24],
      [0, 8],
    ]),
  ])
})
