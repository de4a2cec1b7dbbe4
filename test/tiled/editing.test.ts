import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { PictureReceiver, PictureSender } from '../../renderer/play/worker/picture-changes.ts'
import { visibleChunks } from '../../renderer/sim/systems/tiles/model/visible-tiles.ts'
import { textbookEngines } from '../support/engines.ts'
import { after, startInside } from '../support/start.ts'
import { mapOf, objectLayer, properties, reader, tileLayer, tileset } from './maps.ts'

const [WALL, GRASS, SLOPE, LEDGE, POST] = [1, 2, 3, 4, 5]
const shaped = (id, shape, more) => ({
  id: id - 1,
  objectgroup: { objects: [{ id: 1, x: 0, y: 0, ...shape }] },
  ...more,
})
const points = (...all) => all.map(([x, y]) => ({ x, y }))
const TILES = tileset({
  tiles: [
    { id: WALL - 1, properties: properties({ solid: true, hardness: 3 }) },
    shaped(SLOPE, { polygon: points([0, 16], [16, 0], [16, 16]) }),
    shaped(LEDGE, { polyline: points([0, 8], [16, 8]) }),
    shaped(POST, { x: 4, y: 4, width: 8, height: 8, ellipse: true }),
  ],
})
const filled = (width, height, tile) => Array.from({ length: height }, () => Array(width).fill(tile))

async function level(rows, { game, options, layers = [], slots } = {}) {
  const files = { 'level.tmj': mapOf([tileLayer(rows), ...layers], { tilesets: [TILES] }) }
  const setup = ({ world }) => world.spawnMap('level', options)
  const run = await startInside(
    { assets: { level: { map: 'level.tmj' } }, setup, ...game },
    { read: reader(files), slots },
  )
  return { run, world: run.world, tiles: run.state.layers[0].entity.tiles }
}

/** The tiles that a painter would draw, as 'column,row,id'. */
function drawn({ core }, picture, entity) {
  const chunks = []
  const layer = core.assets.maps.get(picture.appearances[entity.slot].content.map).tileLayers[
    picture.appearances[entity.slot].content.index
  ]
  chunks.length = visibleChunks(layer, Float64Array.of(-1e9, -1e9, 1e9, 1e9), chunks, picture.tileEdits.get(entity.id))
  return chunks.flatMap(({ columns, rows, frames }) =>
    Array.from(frames, (frame, at) => `${columns[at]},${rows[at]},${frame + 1}`),
  )
}

test('tiles are read and set, with their flips and properties, also beyond the map', async () => {
  const { tiles } = await level([[WALL, 0]], { options: { x: 100, y: 50 } })
  expect([tiles.get(0, 0), tiles.get(1, 0), tiles.get(-9, 9), tiles.properties(0, 0).hardness]).toEqual([
    WALL,
    undefined,
    undefined,
    3,
  ])
  tiles.setProperties(0, 0, { hardness: 2 })
  tiles.set(-2, 40, SLOPE, { flipX: true })
  expect([tiles.properties(0, 0), tiles.get(-2, 40), tiles.flips(-2, 40).flipX]).toEqual([
    { solid: true, hardness: 2 },
    SLOPE,
    true,
  ])
  expect([tiles.bounds, tiles.toWorld(-2, 40), tiles.toCell(99, 66)]).toEqual([
    [-2, 0, 4, 41],
    [76, 698],
    [-1, 1],
  ])
  tiles.set(0, 0, WALL)
  expect(tiles.properties(0, 0).hardness).toBe(3)
  expect(() => tiles.set(0, 0, 9)).toThrow("tiles.set: tile needs the id of one of the map's tiles")
  expect(() => tiles.get(0.5, 0)).toThrow('column needs a whole number')
  expect(() => tiles.setProperties(0, 0, { solid: 'no' })).toThrow("the property 'solid' is a string")
})

test('after any edits, what is solid is what a map saved with those tiles has', async () => {
  const side = 20
  const cell = fc.tuple(
    fc.nat(side - 1),
    fc.nat(side - 1),
    fc.constantFrom(0, 0, WALL, WALL, GRASS, SLOPE, LEDGE, POST),
  )
  const layers = [
    objectLayer([{ id: 1, x: 40, y: 40, width: 70, height: 21, properties: properties({ solid: true }) }]),
  ]
  const solids = (world) =>
    Array.from({ length: 4 * side * side }, (_, at) => {
      const [x, y] = [8 * (at % (2 * side)) + 5, 8 * Math.floor(at / (2 * side)) + 6.5]
      return world.query({ at: [x, y], shape: { box: [0.5, 3.5] } }).length
    }).map(Boolean)
  const holds = async (first, rounds) => {
    const rows = filled(side, side, first)
    const { run, world, tiles } = await level(rows, { layers })
    for (const round of rounds) {
      for (const [column, row, tile] of round) {
        rows[row][column] = tile
        tiles.set(column, row, tile || undefined)
      }
      run.step()
    }
    expect(solids(world)).toEqual(solids((await level(rows, { layers })).world))
    expect(run.state.colliders).toEqual(world.all().filter(({ mass }) => mass > 0))
  }
  const rounds = fc.array(fc.array(cell, { minLength: 1, maxLength: 12 }), { minLength: 4, maxLength: 12 })
  await fc.assert(fc.asyncProperty(fc.constantFrom(0, WALL, LEDGE), rounds, holds), { seed: 4, numRuns: 12 })
})

test('a floor that is laid tile by tile is one box', async () => {
  const { run, tiles } = await level(filled(40, 1, 0))
  for (let column = 0; column < 40; column++) {
    tiles.set((column * 17) % 40, 0, WALL)
    run.step()
  }
  expect(run.state.colliders.map(({ width, height, shape }) => [width, height, shape.compound?.length ?? 1])).toEqual([
    [640, 16, 1],
  ])
})

test.each(textbookEngines)('on %s what slept on a tile falls in the tick in which that goes', async (physics) => {
  const { run, world, tiles } = await level(filled(9, 1, WALL), { game: { physics, gravity: [0, 1000] } })
  const crate = world.spawn({ x: 72, y: -5, shape: { box: [10, 10] }, body: {} })
  const hero = world.spawn({ x: 8, y: -5, shape: { box: [10, 10] }, character: {} })
  run.step(150)
  const hit = world.raycast({ from: [70, 1000], to: [70, 0] })
  expect(world.tileOf(hit)).toEqual({ layer: run.state.layers[0].entity, column: 4, row: 0, tile: WALL })
  tiles.set(4, 0, undefined)
  expect(world.raycast({ from: [70, 1000], to: [70, 1] })).toBeUndefined()
  expect(after(run, 30, () => hero.character.grounded)).not.toContain(false)
  expect(crate.y).toBeCloseTo(-5 + 125, -1)
})

test('a contact tells which tile it met, and one with something else tells none', async () => {
  const { run, world } = await level([[WALL], [WALL], [WALL]])
  world.spawn({ x: 50, y: 24, shape: { circle: 4 }, body: { vx: -300 } })
  const contact = after(run, 20, () => world.contacts.began).flat()[0]
  expect(world.tileOf(contact)).toMatchObject({ column: 0, row: 1 })
  expect(world.tileOf({ ...contact, a: contact.b })).toBeUndefined()
})

test('edits are drawn, rewound, saved and carried out of a worker', async () => {
  const game = { rewind: { seconds: 1 } }
  const { run, world, tiles } = await level([[WALL, GRASS]], { game })
  const { entity } = run.state.layers[0]
  const [sender, receiver] = [new PictureSender(), new PictureReceiver()]
  const shown = () => {
    receiver.apply(structuredClone(sender.changes(run.picture, [])))
    expect(drawn(run.recording.simulation, receiver.picture, entity)).toEqual(
      drawn(run.recording.simulation, run.picture, entity),
    )
    return [drawn(run.recording.simulation, run.picture, entity), world.query({ at: [8, 8] }).length]
  }
  tiles.set(0, 0, undefined)
  run.step()
  tiles.set(70, -1, WALL)
  run.context.saves.saveGame('quick')
  run.step()
  expect(shown()).toEqual([['70,-1,1', '1,0,2'], 0])
  run.context.time.rewind(2)
  run.step()
  expect([shown(), tiles.get(0, 0)]).toEqual([[['0,0,1', '1,0,2'], 1], WALL])
  run.context.saves.restoreGame('quick')
  run.step()
  expect(shown()).toEqual([['70,-1,1', '1,0,2'], 0])
})

test("a patched map shows through a save's own edits", async () => {
  const first = await level([[WALL, WALL, 0, 0]])
  first.tiles.set(0, 0, undefined)
  first.run.context.saves.saveGame('quick')
  first.run.step()
  const { run, world } = await level([[WALL, WALL, 0, WALL]], { slots: first.run.slots })
  run.context.saves.restoreGame('quick')
  run.step()
  expect([0, 1, 2, 3].map((column) => world.query({ at: [16 * column + 8, 8] }).length)).toEqual([0, 1, 0, 1])
})

test('a layer is made from a picture of tiles, and takes its colliders with it', async () => {
  const assets = { stone: { tileset: 'tiles.png', frameSize: [16, 16], tiles: { 2: { solid: true } } } }
  const run = await startInside({ assets }, { read: reader({}) })
  const room = run.world.spawnTiles('stone', { x: 100, rows: filled(64, 48, 1).with(47, Array(64).fill(2)) })
  run.step()
  expect([run.world.all().length, room.tiles.bounds, run.world.query({ at: [108, 760] }).length]).toEqual([
    2,
    [0, 0, 64, 48],
    1,
  ])
  expect(drawn(run.recording.simulation, run.picture, room)).toHaveLength(64 * 48)
  room.remove()
  expect(run.world.all()).toEqual([])
  expect(() => run.world.spawnTiles('stone', { rows: [[1, 99]] })).toThrow('rows[0][1] needs the id')
})

describe('over a layer', () => {
  const side = 12
  const walls = fc.array(fc.array(fc.constantFrom(0, 0, 0, WALL), { minLength: side, maxLength: side }), {
    minLength: side,
    maxLength: side,
  })
  const cell = fc.tuple(fc.nat(side - 1), fc.nat(side - 1))

  /** By Bellman and Ford's method, with 5 for a straight step and 7 for a diagonal one. */
  function costsTo(rows, goal) {
    const costs = new Map(rows[goal[1]][goal[0]] ? [] : [[String(goal), 0]])
    const isFree = (x, y) => rows[y]?.[x] === 0
    for (let changed = true; changed; ) {
      changed = false
      for (const [key, cost] of costs) {
        const [x, y] = key.split(',').map(Number)
        for (const [a, b] of [-1, 0, 1].flatMap((a) => [-1, 0, 1].map((b) => [a, b]))) {
          const [next, further] = [String([x + a, y + b]), cost + (a && b ? 7 : 5)]
          if (!isFree(x + a, y + b) || !isFree(x + a, y) || !isFree(x, y + b) || costs.get(next) <= further) continue
          changed = Boolean(costs.set(next, further))
        }
      }
    }
    return costs
  }

  test('a path is a shortest one, whatever was asked before', async () => {
    const holds = async (rows, goal, starts) => {
      const [{ tiles }, costs] = [await level(rows), costsTo(rows, goal)]
      const other = (await level(rows)).tiles
      const pathOn = (layer, start) => layer.path(layer.toWorld(...start), layer.toWorld(...goal))
      for (const start of starts.toReversed()) pathOn(other, start)
      for (const start of starts.filter(([x, y]) => rows[y][x] === 0)) {
        const cells = pathOn(tiles, start)?.map((point) => tiles.toCell(...point))
        const cost = cells?.reduce(
          (sum, [x, y], at) => sum + (x !== (cells[at - 1] ?? start)[0] && y !== (cells[at - 1] ?? start)[1] ? 7 : 5),
          0,
        )
        expect([cost, cells?.some(([x, y]) => rows[y][x]) ?? false]).toEqual([costs.get(String(start)), false])
        expect(pathOn(other, start)).toEqual(pathOn(tiles, start))
      }
    }
    await fc.assert(fc.asyncProperty(walls, cell, fc.array(cell, { minLength: 6 }), holds), { seed: 1, numRuns: 25 })
  })

  test('a path follows an edit, and keeps within its length', async () => {
    const { tiles } = await level([[0, WALL, 0]])
    expect(tiles.path([8, 8], [40, 8])).toBeUndefined()
    tiles.set(1, 0, GRASS)
    expect([2, 1].map((maxLength) => tiles.path([8, 8], [40, 8], { maxLength }))).toEqual([
      [
        [24, 8],
        [40, 8],
      ],
      undefined,
    ])
  })

  test('a line of sight is clear where a ray is', async () => {
    const place = fc.tuple(...[0.37, 0.61].map((offset) => fc.nat(16 * side - 1).map((along) => along + offset)))
    const holds = async (rows, lines) => {
      const { tiles, world } = await level(rows)
      for (const [from, to] of lines.filter((ends) => ends.every((end) => !tiles.isSolid(...tiles.toCell(...end))))) {
        expect(tiles.lineOfSight(from, to)).toBe(world.raycast({ from, to }) === undefined)
      }
    }
    await fc.assert(fc.asyncProperty(walls, fc.array(fc.tuple(place, place), { minLength: 30 }), holds), {
      seed: 1,
      numRuns: 10,
    })
  })
})

describe('terrain', () => {
  /** Sixteen tiles, in which the bits of an id say which of four sides, clockwise, have the terrain. */
  async function roads(type, grid?) {
    const sides = (id) =>
      Array.from({ length: 8 }, (_, side) => (side % 2 === Number(type === 'corner') ? (id >> (side >> 1)) & 1 : 0))
    const wangtiles = Array.from({ length: 15 }, (_, at) => `<wangtile tileid="${at + 1}" wangid="${sides(at + 1)}"/>`)
    const document = `<tileset tilewidth="8" tileheight="8"><image source="tiles.png"/><wangsets><wangset type="${type}">
      <wangcolor name="Road"/>${wangtiles.join('')}</wangset></wangsets></tileset>`
    const map = mapOf([tileLayer([[0]])], { ...grid, tilesets: [{ firstgid: 1, source: 'roads.tsx' }] })
    const run = await startInside(
      { assets: { roads: grid ? { map: 'roads.tmj' } : { tileset: 'roads.tsx' } } },
      { read: reader({ 'roads.tsx': document, 'roads.tmj': map }) },
    )
    return run.world.spawnTiles('roads').tiles
  }

  async function painted(type, cells) {
    const tiles = await roads(type)
    for (const [column, row, terrain] of cells) tiles.setTerrain(column, row, terrain)
    expect(() => tiles.setTerrain(0, 0, 'Rood')).toThrow("Did you mean 'Road'?")
    return filled(3, 3, 0).map((line, row) => line.map((_, column) => (tiles.get(column, row) ?? 1) - 1))
  }

  test('of edges joins each cell to its neighbours, and parts them again', async () => {
    const [up, right, down, left] = [1, 2, 4, 8]
    const cross = [
      [1, 1],
      [1, 0],
      [2, 1],
      [1, 2],
      [0, 1],
    ].map((cell) => [...cell, 'Road'])
    expect(await painted('edge', cross)).toEqual([
      [0, down, 0],
      [right, 15, left],
      [0, up, 0],
    ])
    expect((await painted('edge', [...cross, [1, 0, undefined]]))[1]).toEqual([right, 15 - up, left])
  })

  // In Tiled, a tile's top side is the upper right one of its diamond, and the others follow clockwise.
  test.each(['x', 'y'].flatMap((axis) => ['odd', 'even'].map((index) => [axis, index])))(
    'of edges joins diamonds that are staggered along %s, on %s lines',
    async (staggeraxis, staggerindex) => {
      const tiles = await roads('edge', { orientation: 'staggered', staggeraxis, staggerindex })
      for (const centre of [4, 15]) {
        const [x, y] = tiles.toWorld(centre, centre)
        const around = [1, 1, -1, -1].map((right, side) => tiles.toCell(x + 8 * right, y + (side % 3 ? 8 : -8)))
        for (const cell of [[centre, centre], ...around]) tiles.setTerrain(...cell, 'Road')
        expect([[centre, centre], ...around].map((cell) => tiles.get(...cell) - 1)).toEqual([15, 4, 8, 1, 2])
      }
    },
  )

  test('of corners gets a border around it, as in Tiled', async () => {
    const [topRight, bottomRight, bottomLeft, topLeft] = [1, 2, 4, 8]
    expect(await painted('corner', [[1, 1, 'Road']])).toEqual([
      [bottomRight, bottomRight + bottomLeft, bottomLeft],
      [topRight + bottomRight, 15, topLeft + bottomLeft],
      [topRight, topRight + topLeft, topLeft],
    ])
  })
})
