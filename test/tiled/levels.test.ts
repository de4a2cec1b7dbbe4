import { expect, onTestFinished, test } from 'vitest'
import { folderReader } from '../../main/games/folder-reader.ts'
import { locateGameOrMap } from '../../main/games/locate-game.ts'
import { readAssets } from '../../main/host-module/library/read-assets.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { addHostAssets } from '../../renderer/sim/game/host-assets.ts'
import { encodeHostData } from '../../renderer/sim/systems/host/host-data.ts'
import { visibleChunks } from '../../renderer/sim/systems/tiles/model/visible-tiles.ts'
import { writeFiles } from '../support/command.ts'
import { startInside } from '../support/start.ts'
import { door, field, level, paint, project, ruled, things, tile, walls } from './ldtk-projects.ts'
import {
  load,
  mapOf,
  objectLayer,
  piecesOf,
  place,
  png,
  properties,
  quadsOf,
  reader,
  tileLayer,
  tileset,
} from './maps.ts'

const SOLID = { Walls: { ground: { solid: true }, 3: { sensor: true, tag: 'water' } } }
const FLOOR = [Array(8).fill(0), [1, 1, 2, 2, 1, 1, 1, 1]]
const placeProject = (levels, more?, files?) => place(project(levels, more), { path: 'game.ldtk', files })

function startMap(declaration, files, options?, more?) {
  const game = { assets: { game: declaration }, setup: ({ world }) => world.spawnMap('game', options) }
  return startInside(game, { read: reader(files), ...more })
}
const startProject = (levels, options?, intGrid = SOLID) =>
  startMap({ map: 'game.ldtk', intGrid }, { 'game.ldtk': project(levels) }, options)
const boxOf = (colliders) => {
  const corners = piecesOf(colliders).flat()
  return [Math.min, Math.max].flatMap((pick) => [0, 1].map((axis) => pick(...corners.map((corner) => corner[axis]))))
}

test("LDtk's tiles are drawn in their order, stacked, flipped, faded and off their cells", async () => {
  const tiles = [tile(5, 16, 0), tile(0, 3, 14, { f: 1 }), tile(2, 16, 0, { f: 2, a: 0.2 })]
  const { tileMap, assets, layers } = await placeProject([
    level('One', [paint(tiles, { __pxTotalOffsetX: 5 })], { worldY: 100 }),
  ])
  const { frames } = assets.sheets.get(tileMap.sheet)
  const quads = quadsOf(tileMap).map(([x, y, , , frame, flips]) => [
    x,
    y,
    frames[frame].x,
    frames[frame].y,
    flips & 7,
    flips >> 5,
  ])
  expect(quads).toEqual([
    [16, 0, 16, 16, 0, 0],
    [3, 14, 0, 0, 4, 0],
    [16, 0, 32, 0, 2, 204],
  ])
  expect(layers[0].entity).toMatchObject({ x: 5, y: 100 })
})

test('a stack reads as its top tile, and setting its cell replaces all of it', async () => {
  const run = await startProject([level('One', [paint([tile(5, 16, 0), tile(1, 16, 0), tile(3, 32, 0)])])])
  const { entity } = run.state.layers[0]
  expect([entity.tiles.get(1, 0), entity.tiles.properties(1, 0)]).toEqual([2, { tags: ['Wood'], data: 'creaks' }])
  entity.tiles.set(1, 0, 8)
  run.step()
  const map = run.recording.simulation.core.assets.maps.get('game')
  const chunks = []
  visibleChunks(map.tileLayers[0], Float64Array.of(-99, -99, 99, 99), chunks, run.picture.tileEdits.get(entity.id))
  const drawn = chunks.flatMap(({ columns, frames }) =>
    Array.from(frames, (frame, at) => [columns[at], map.tiles[frame].place]),
  )
  expect(drawn).toEqual([
    [2, expect.stringMatching(/tile 3$/)],
    [1, expect.stringMatching(/tile 7$/)],
  ])
})

test('IntGrid values are solid by their group, name or number, and merge from level to level', async () => {
  const pond = [[0, 3, 0, 0, 0, 0, 0, 0], FLOOR[1]]
  const run = await startProject(
    [level('One', [ruled(pond, [tile(0, 0, 8)])]), level('Two', [walls(FLOOR)], { worldX: 64 })],
    { y: 10 },
  )
  const { layers, colliders, bounds } = run.state
  expect(layers.map(({ name, level, depth, entity }) => [level, name, depth, entity.opacity])).toEqual([
    ['One', 'Walls', -2, 0],
    ['One', 'Walls tiles', -1, 1],
    ['Two', 'Walls', -1, 1],
  ])
  const ground = colliders.filter(({ tag }) => tag !== 'water')
  expect([piecesOf(ground).length, boxOf(ground), boxOf(run.world.all('water')), bounds]).toEqual([
    1,
    [0, 18, 128, 26],
    [8, 10, 16, 18],
    [0, 10, 128, 32],
  ])
  const { tiles } = layers[2].entity
  expect([tiles.toCell(81, 19), tiles.get(2, 1), tiles.properties(2, 1)]).toEqual([
    [2, 1],
    2,
    { name: 'stone', group: 'ground', solid: true },
  ])
  tiles.set(0, 1, undefined)
  run.step()
  expect(
    piecesOf(colliders.filter(({ tag }) => tag !== 'water'))
      .map((corners) => Math.min(...corners.map(([x]) => x)))
      .sort(),
  ).toEqual([0, 72])
})

test('one level is spawned at its place, also from a file of its own, and all are listed', async () => {
  const two = level('Two', [walls(FLOOR)], {
    worldX: 200,
    __bgColor: '#102030',
    fieldInstances: [field('par', 'Int', 3)],
  })
  const levels = [level('One', [walls(FLOOR)]), { ...two, layerInstances: null, externalRelPath: 'game/Two.ldtkl' }]
  const files = { 'game.ldtk': project(levels), 'game/Two.ldtkl': two }
  const { state } = await startMap({ map: 'game.ldtk', intGrid: SOLID }, files, { level: 'Two' })
  expect(state).toMatchObject({ bounds: [200, 0, 64, 32], background: '#102030', properties: { par: 3 } })
  expect([boxOf(state.colliders), state.levels.map(({ name }) => name)]).toEqual([
    [200, 8, 264, 16],
    ['One', 'Two'],
  ])
})

test('a linear layout lays its levels end to end, and a world is spawned by its name', async () => {
  const worlds = ['Day', 'Night'].map((identifier) => ({
    identifier,
    worldLayout: 'LinearVertical',
    levels: ['A', 'B'].map((name) => level(name, [walls(FLOOR)], { worldX: -1, worldY: -1 })),
  }))
  const { layers } = await place(project([], { worlds }), { path: 'game.ldtk', options: { level: 'Night' } })
  expect(layers.map(({ level, entity }) => [level, entity.y])).toEqual([
    ['Night/A', 0],
    ['Night/B', 32],
  ])
})

test('entities are objects, with their fields as properties and their points in the world', async () => {
  const fieldInstances = [
    field('locked', 'Bool', true),
    field('unset', 'String', null),
    field('patrol', 'Array<Point>', [{ cx: 1, cy: 0 }]),
    field('leadsTo', 'EntityRef', { entityIid: 'b', levelIid: 'iid of Two' }),
    field('sound', 'FilePath', './sounds\\creak.ogg'),
  ]
  const { objects } = await placeProject([
    level('One', [things([door('a', { fieldInstances })])], { worldX: 100 }),
    level('Two', [things([door('b', { __tile: null })])]),
  ])
  expect(objects[0].properties).toEqual({
    locked: true,
    patrol: [[124, 8]],
    leadsTo: { id: objects[1].id, level: 'Two' },
    sound: 'sounds/creak.ogg',
  })
  expect(objects[0]).toMatchObject({ class: 'Door', x: 124, y: 16, entity: { tag: 'Door', look: { size: [16, 32] } } })
  expect(objects[1]).toMatchObject({ level: 'Two', shape: { box: [16, 32] }, entity: undefined })
  expect(objects[0].id).not.toBe(objects[1].id)
})

test.each([
  ['FitInside', { size: [16, 16], anchor: [0.5, 0] }, { x: 16, width: 16 }],
  ['Cover', { size: [16, 32], anchor: [0.5, 0.5] }, { x: 20, width: 8 }],
])("an entity's picture in the mode %s keeps to its pivot", async (tileRenderMode, look, frame) => {
  const { objects, assets } = await placeProject([level('One', [things([door('a')])])], { tileRenderMode })
  const drawn = objects[0].entity.look
  expect([drawn, assets.sheets.get(drawn.image).frames[drawn.frame]]).toMatchObject([look, frame])
})

test('a background that repeats is cut at the edges of its level', async () => {
  const more = { bgRelPath: 'sky.png', bgPos: 'Repeat', __bgPos: {}, bgPivotX: 1 }
  const { tileMap } = await placeProject([level('One', [], more)], {}, { 'sky.png': png(40, 40) })
  expect(quadsOf(tileMap).map((quad) => quad.slice(0, 4))).toEqual([
    [0, 0, 24, 32],
    [24, 0, 40, 32],
  ])
})

test('a saved game keeps its changes when a level is added before its own', async () => {
  const game = {
    assets: { game: { map: 'game.ldtk', intGrid: SOLID } },
    setup: ({ world }) => world.spawnMap('game', { level: 'Two' }),
  }
  const two = level('Two', [things([door('a'), door('b', { px: [48, 32] })]), walls(FLOOR)])
  const saving = ({ saves }, map) => {
    map.objects[0].entity.remove()
    map.layers[0].entity.tiles.set(7, 1, undefined)
    saves.saveGame('slot')
  }
  const before = await startInside({ ...game, tick: saving }, { read: reader({ 'game.ldtk': project([two]) }) })
  before.step()
  const restoring = ({ saves, restored }, map) => map.objects[0].entity.alive && !restored && saves.restoreGame('slot')
  const read = reader({ 'game.ldtk': project([level('One', [paint([tile(0, 0, 0)])]), two]) })
  const after = await startInside({ ...game, tick: restoring }, { read, slots: before.slots })
  after.step(2)
  const { tiles } = after.state.layers[0].entity
  expect([
    after.world.all('Door').map(({ x }) => x),
    tiles.get(6, 1),
    tiles.get(7, 1),
    boxOf(after.state.colliders),
  ]).toEqual([[48], 1, undefined, [0, 8, 56, 16]])
})

test.each([
  [{ level: 'Onne' }, SOLID, "Did you mean 'One'?"],
  [{}, { Wals: {} }, "Did you mean 'Walls'?"],
  [{}, { Walls: { watter: { solid: true } } }, "Did you mean 'water'?"],
])('a wrong name in %j or %j is refused', async (options, intGrid, message) => {
  await expect(startProject([level('One', [walls(FLOOR)])], options, intGrid)).rejects.toThrow(message)
})

test('a layer from code cannot take its tiles from an LDtk project, and the error says what can give them', async () => {
  const { world } = await startProject([level('One', [walls(FLOOR)])])
  expect(() => world.spawnTiles('game', { rows: [[1]] })).toThrow("as a 'tileset' asset")
})

const solidRow = (firstgid) =>
  mapOf([tileLayer([[firstgid, firstgid + 1]], { properties: properties({ solid: true }) })], {
    tilesets: [tileset({ firstgid })],
  })

test("a Tiled world's maps lie at their places, each with its own tile ids", async () => {
  const maps = [
    { fileName: 'a.tmj', x: -32, y: 5 },
    { fileName: 'b.tmj', x: 0, y: 5 },
  ]
  const files = { 'all.world': { type: 'world', maps }, 'a.tmj': solidRow(1), 'b.tmj': solidRow(50) }
  const { state } = await startMap({ map: 'all.world' }, files)
  expect([piecesOf(state.colliders).length, boxOf(state.colliders)]).toEqual([1, [-32, 5, 32, 21]])
  expect(state.layers.map(({ level, entity }) => [level, entity.tiles.get(1, 0)])).toEqual([
    ['a', 2],
    ['b', 51],
  ])
})

test("a world's patterns place the maps beside it by their names, and a map may end in .json", async () => {
  const scratch = scratchFolder()
  onTestFinished(() => scratch.remove())
  const patterns = [{ regexp: '^x(-?\\d+)y(\\d+)\\.json$', multiplierX: 100, multiplierY: 50, offsetY: 1 }]
  const map = JSON.stringify(solidRow(1))
  const files = { 'all.world': JSON.stringify({ patterns }), 'x-1y02.json': map, 'x3y0.json': map, 'notes.json': '{}' }
  const folder = writeFiles(scratch.path, { ...files, 'tiles.png': png(64, 32) })
  const { state } = await startMap({ map: 'all.world' }, {}, {}, { read: folderReader(folder) })
  expect(state.levels.map(({ bounds }) => bounds)).toEqual([
    [-100, 101, 32, 16],
    [300, 1, 32, 16],
  ])
  expect(['all.world', 'x3y0.json'].map((name) => locateGameOrMap(`${folder}/${name}`).kind)).toEqual(['map', 'map'])
  expect(() => locateGameOrMap(`${folder}/notes.json`)).toThrow('is not a game')
})

test("a mod's world finds its maps by its patterns too, and again in a replay", async () => {
  const scratch = scratchFolder()
  onTestFinished(() => scratch.remove())
  const patterns = [{ regexp: '^x(\\d+)y(\\d+)\\.tmj$', multiplierX: 100, multiplierY: 50 }]
  const map = JSON.stringify(solidRow(1))
  const files = { 'all.world': JSON.stringify({ patterns }), 'x1y2.tmj': map, 'old/x3y0.tmj': map }
  const folder = writeFiles(`${scratch.path}/mods`, {
    ...files,
    'tiles.png': png(64, 32),
    'old/tiles.png': png(64, 32),
  })
  const [own, warn] = [await load({}, {}), (message) => expect.fail(message)]
  const live = await addHostAssets(own, encodeHostData('test', 'it', await readAssets(folder), 1e9), { warn })
  const replayed = await addHostAssets(own, live.fromHost.text, { warn })
  for (const { maps } of [live, replayed]) {
    const { levels } = maps.get('mods/all').place((_key, what) => what, { level: [] }, [800, 600])
    expect(levels.map(({ bounds }) => bounds)).toEqual([[100, 100, 32, 16]])
  }
})

test('JSON from before Tiled 1.2 keeps its properties and collision shapes', async () => {
  const old = tileset({
    image: 'D:/art/tiles.png',
    properties: {},
    tileproperties: { 0: { solid: true } },
    tiles: { 1: { objectgroup: { objects: [{ x: 0, y: 8, width: 16, height: 8 }] } } },
  })
  const more = { tilesets: [old], properties: { sky: '#80ff0000', lives: 3 }, propertytypes: { sky: 'color' } }
  const map = await place(mapOf([tileLayer([[1, 0, 2]])], more))
  expect([map.properties, map.colliders.map((one) => boxOf([one])).sort()]).toEqual([
    { sky: '#ff000080', lives: 3 },
    [
      [0, 0, 16, 16],
      [32, 8, 48, 16],
    ],
  ])
})

test.each([
  ['rectangle', { height: 64 }],
  ['ellipse', { height: 64, ellipse: true }],
  ['polygon', { polygon: [0, 30, 64].map((y) => ({ x: 0, y })) }],
])('a solid %s of no width is a thin wall', async (_, shape) => {
  const layer = objectLayer([{ id: 1, x: 64, y: 16, ...shape }], { properties: properties({ solid: true }) })
  const run = await startMap({ map: 'a.tmj' }, { 'a.tmj': mapOf([layer]) })
  const heroes = [20, 108].map((x) => run.world.spawn({ x, y: 48, shape: { box: [10, 10] }, character: {} }))
  for (const hero of heroes) hero.vx = Math.sign(64 - hero.x) * 100
  run.step(60)
  expect(heroes.map(({ x }) => Math.round(x))).toEqual([59, 69])
})

test('a project with any one value damaged either loads or is refused in words', async () => {
  const fieldInstances = [field('to', 'Array<Point>', [{ cx: 1, cy: 0 }]), field('by', 'EntityRef', { entityIid: 'a' })]
  const layers = [things([door('a', { fieldInstances })]), paint([tile(1, 3, 0, { a: 0.5 })]), walls([[1]])]
  const __bgPos = { cropRect: [0, 0, 64, 32], scale: [1, 1], topLeftPx: [0, 0] }
  const whole = project([level('One', layers, { bgRelPath: 'tiles.png', __bgPos })])
  const faults = []
  async function damage(holder) {
    for (const [key, value] of Object.entries(holder)) {
      for (holder[key] of [null, 1e12, [{}]]) {
        await place(whole, { path: 'game.ldtk' }).catch(({ name, message }) => {
          if (name !== 'EvenstepError') faults.push(`${key}: ${message}`)
        })
      }
      holder[key] = value
      if (typeof value === 'object') await damage(value)
    }
  }
  await damage(whole)
  expect(faults).toEqual([])
})
