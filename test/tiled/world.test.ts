// Maps in a running game, on each engine.

import { join } from 'node:path'
import { deflateSync } from 'node:zlib'
import { simulate } from 'evenstep/testing'
import { afterAll, expect, test } from 'vitest'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { engineNames } from '../../physics-adapters/registry/engines.ts'
import { blocks } from '../docs/blocks.ts'
import { writeFiles } from '../support/command.ts'
import { tap } from '../support/start.ts'
import { mapOf, objectLayer, png, properties, tileLayer, tileset } from './maps.ts'

const GAME = `import { defineGame } from 'evenstep'
export default defineGame({
  gravity: [0, 1000],
  assets: { level: { map: 'maps/level.tmj' } },
  setup: ({ world }) => ({ map: world.spawnMap('level') }),
})`
const SOLID = { properties: properties({ solid: true }) }
const scratch = scratchFolder()
const runs = []
afterAll(() => {
  for (const run of runs) run.dispose()
  scratch.remove()
})

async function start(files, physics) {
  const folder = join(scratch.path, String(runs.length))
  writeFiles(folder, { 'game.ts': GAME, 'maps/tiles.png': png(64, 32), ...files })
  runs.push(await simulate(join(folder, 'game.ts'), { physics }))
  return runs.at(-1)
}
const play = (map, physics, files) => start({ 'maps/level.tmj': JSON.stringify(map), ...files }, physics)

test('in all eight flips a tile is solid where its picture puts its shape', async () => {
  const corner = { x: 8, y: 0, width: 8, height: 4 }
  const gids = Array.from({ length: 8 }, (_, flips) => [flips * 2 ** 29 + 1, 0]).flat()
  const tilesets = [tileset({ tiles: [{ id: 0, objectgroup: { objects: [corner] } }] })]
  const { world } = await play(mapOf([tileLayer([gids])], { tilesets }))
  for (let flips = 0; flips < 8; flips++)
    for (let cell = 0; cell < 16; cell++) {
      const at = [2 + 4 * (cell % 4), 2 + 4 * (cell >> 2)]
      // Tiled flips across the diagonal first, so that is undone last.
      const mirrored = [flips & 4 ? 16 - at[0] : at[0], flips & 2 ? 16 - at[1] : at[1]]
      const [x, y] = flips & 1 ? mirrored.toReversed() : mirrored
      expect(world.query({ at: [32 * flips + at[0], at[1]] }).length, `${flips} at ${at}`).toBe(Number(x > 8 && y < 4))
    }
})

test.each(engineNames)(
  'on %s a box slides over packed chunks at negative places, and no seam catches it',
  async (physics) => {
    const data = deflateSync(new Uint32Array(16).fill(1)).toString('base64')
    const chunks = [-48, -32, -16].map((x) => ({ x, y: -5, width: 16, height: 1, data }))
    const layer = { type: 'tilelayer', encoding: 'base64', compression: 'zlib', chunks, ...SOLID }
    const map = mapOf([layer], { infinite: true, tilesets: [{ firstgid: 1, source: '../sets/ground.tsj' }] })
    const run = await play(map, physics, { 'sets/ground.tsj': JSON.stringify(tileset({ image: '../maps/tiles.png' })) })
    expect(run.state.map.bounds).toEqual([-768, -80, 768, 16])
    const body = { vx: 300, friction: 0, fixedRotation: true }
    const box = run.world.spawn({ x: -740, y: -87, shape: { box: [14, 14] }, body })
    run.step(120)
    expect(Math.abs(box.x - (-740 + 2 * 300))).toBeLessThan(1)
    expect(Math.abs(box.y - -87)).toBeLessThan(1)
  },
)

test('a 64 × 32 object at (100, 200) turned 90° is solid about (84, 232), or as a tile about (116, 232)', async () => {
  const object = { x: 100, y: 200, width: 64, height: 32, rotation: 90 }
  const objects = [
    { ...object, name: 'rectangle' },
    { ...object, name: 'tile', gid: 1 },
  ]
  const { world } = await play(mapOf([objectLayer(objects, SOLID)]))
  const namesAt = (x, y) => world.query({ at: [x, y] }).map(({ name }) => name)
  for (const [name, x] of [
    ['rectangle', 84],
    ['tile', 116],
  ]) {
    expect([world.find(name).x, world.find(name).y]).toEqual([expect.closeTo(x), expect.closeTo(232)])
    expect([namesAt(x - 15, 201), namesAt(x + 15, 263), namesAt(x, 199), namesAt(x, 265)]).toEqual([
      [name],
      [name],
      [],
      [],
    ])
  }
})

test('a tile object is found by its class, and falls once it is made dynamic', async () => {
  const crate = { x: 16, y: -32, gid: 2, type: 'crate', properties: properties({ worth: 3 }) }
  const run = await play(mapOf([tileLayer([[1, 1, 1]], SOLID), objectLayer([crate])]), 'planck')
  const [entity] = run.world.all('crate')
  entity.setBody({ type: 'dynamic' })
  run.step(90)
  expect(entity.data).toEqual({ worth: 3 })
  expect(Math.abs(entity.y - -8)).toBeLessThan(1)
})

test('a spawned map outlasts a quick save and a change of engine, and can be removed whole', async () => {
  const run = await play(mapOf([tileLayer([[1, 1, 1]], SOLID)]))
  run.context.saves.saveGame('quick')
  run.step(2)
  run.context.saves.restoreGame('quick')
  run.step(1)
  await run.switchPhysics('rapier')
  expect(run.world.raycast({ from: [24, -50], to: [24, 50] })).toMatchObject({ distance: expect.closeTo(50) })
  for (const entity of run.state.map.entities) entity.remove()
  expect(run.world.all()).toEqual([])
})

test("the manual's game stands its hero on the map", async () => {
  const { code: game } = blocks.find(({ file }) => file === 'maps/game.ts')
  const level = `<map orientation="orthogonal" width="3" height="3" tilewidth="16" tileheight="16">
    <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="maps/tiles.png"/></tileset>
    <layer width="3" height="3">
      <properties><property name="solid" type="bool" value="true"/></properties>
      <data encoding="csv">0,0,0, 0,0,0, 1,1,1</data>
    </layer>
    <objectgroup><object name="start" x="24" y="8"><point/></object></objectgroup>
  </map>`
  const run = await start({ 'game.ts': game, 'level.tmx': level })
  run.step(60)
  expect(run.state.hero.character.grounded).toBe(true)
  expect([run.state.hero.x, run.state.hero.y]).toEqual([24, expect.closeTo(32 - 7, 0)])
})

test("the manual's mole goes to where the pointer has dug", async () => {
  const { code } = blocks.find(({ file }) => file === 'cave/game.ts')
  const run = await start({ 'game.ts': code.replace('stone.png', 'maps/tiles.png') })
  for (const column of [1, 2, 3]) {
    run.point(16 * column + 8, 8)
    tap(run, 'MouseLeft')
    run.step()
  }
  run.step(60)
  expect(run.state.cave.tiles.toCell(run.state.mole.x, run.state.mole.y)).toEqual([3, 0])
})
