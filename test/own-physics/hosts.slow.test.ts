import { join } from 'node:path'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { bundleGame } from '../../main/bundle/bundle-game.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { evenstep, writeFiles } from '../support/command.ts'
import { openElectron } from '../support/electron.ts'

// Nothing turns, so that Math.sin and Math.cos, which differ between Node and Electron, decide nothing.
const GAME = `import { defineGame } from 'evenstep'
import { matterSystem } from 'evenstep/matter'
import { planckSystem } from 'evenstep/planck'
import Matter from 'matter-js'
import { Box, World } from 'planck'

const crates = matterSystem({
  setup() {
    const engine = Matter.Engine.create()
    Matter.Render.run(Matter.Render.create({ element: document.body, engine }))
    Matter.Runner.run(Matter.Runner.create(), engine)
    const floor = Matter.Bodies.rectangle(200, 600, 400, 40, { isStatic: true })
    Matter.Composite.add(engine.world, [floor, Matter.Bodies.rectangle(200, 100, 40, 40, { inertia: Infinity, label: 'crate' })])
    return engine
  },
})
const blocks = planckSystem({
  origin: [600, 580],
  setup() {
    const world = new World({ gravity: { x: 0, y: -10 } })
    world.createBody().createFixture(new Box(5, 0.1))
    world.createDynamicBody({ position: { x: 0, y: 8 }, fixedRotation: true }).createFixture(new Box(1, 1), { density: 1 })
    return world
  },
})
export default defineGame({
  systems: [crates, blocks],
  setup: ({ world }) => ({ crate: world.all('crate')[0] }),
  draw: ({ pose }, { crate }) => void (globalThis.crateY = pose(crate).y),
})`
const TICKS = 180

const scratch = scratchFolder()
afterAll(() => scratch.remove())

test('a game with neither library installed gives one hash in Node, in a page and in a worker, with no warning', async () => {
  const folder = writeFiles(join(scratch.path, 'game'), { 'game.ts': GAME })
  const { out, err } = await evenstep(['sim', folder, '--seed', '7', '--ticks', `${TICKS}`, '--json'])
  expect(err).toBe('')
  const electron = await openElectron(folder)
  onTestFinished(() => electron.close())
  for (const worker of [false, true]) {
    const hash = await electron.page.evaluate(
      async ({ worker, ticks }) => {
        const { host, sources, startPlayer } = globalThis.evenstep
        await globalThis.evenstep.player.dispose()
        const element = document.getElementById('page')
        const player = await startPlayer({ source: sources[0], host, element, worker, seed: 7, driven: true })
        globalThis.evenstep.player = player
        await player.step(ticks)
        return player.hash()
      },
      { worker, ticks: TICKS },
    )
    expect(hash).toBe(JSON.parse(out).hash)
  }
})

test("a game's own copy of matter-js is the only one in its bundle, and a game that uses none has none", async () => {
  const folder = writeFiles(join(scratch.path, 'own copy'), {
    'node_modules/matter-js/index.js': "module.exports = { mark: 'its own copy' }",
    'game.ts': "export { matterSystem } from 'evenstep/matter'\nexport { default } from 'matter-js'",
    'plain.ts': "export { definePhysics } from 'evenstep/physics'\nexport { planckSystem } from 'evenstep/planck'",
  })
  const libraries = async (name) => {
    const { map } = await bundleGame(join(folder, name), { evenstep: 'evenstep' })
    return map.sources.filter((source) => source.includes('node_modules'))
  }
  expect(await libraries('game.ts')).toEqual(['node_modules/matter-js/index.js'])
  expect(await libraries('plain.ts')).toEqual([])
})
