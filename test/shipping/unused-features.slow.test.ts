import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { buildPage } from '../../main/bundle/build-page.ts'
import { stageGame } from '../../main/bundle/stage-game.ts'
import { unusedFeatures } from '../../main/bundle/unused-features.ts'
import { locateGame } from '../../main/games/locate-game.ts'
import { ownFile } from '../../main/installation.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { servePage } from '../../main/serving/serve-page.ts'
import { launchChromium } from '../support/chromium.ts'
import { writeFiles } from '../support/command.ts'
import { startInside } from '../support/start.ts'

const scratch = scratchFolder()
afterAll(scratch.remove)

let games = 0
function stage(definition, files = {}, page = join(scratch.path, 'unserved')) {
  const folder = writeFiles(join(scratch.path, `game-${games++}`), {
    'game.js': `export default ${definition}`,
    ...files,
  })
  return stageGame(page, locateGame(folder), { development: false })
}
const leftOut = async (...game) => unusedFeatures([await stage(...game)]).map(({ file }) => file)

test('a feature stays if the code or the data names it, or if data from elsewhere could', async () => {
  const all = await leftOut('{ setup() {} }')
  expect(all.filter((file) => !existsSync(ownFile(file)))).toEqual([])
  const kept = async (...game) => {
    const left = await leftOut(...game)
    return all.filter((file) => !left.includes(file))
  }
  const characters = ['renderer/sim/systems/characters/system.ts']
  expect(await kept('{ setup: ({ world }) => world.spawn({ character: {} }) }')).toEqual(characters)
  const level = { 'level.json': '[{ "character": {} }]' }
  expect(await kept("{ assets: { level: { json: 'level.json' } }, setup() {} }", level)).toEqual(characters)
  expect(await kept("{ setup: ({ saves }) => saves.restoreGame('old') }")).toEqual(all)
  expect(await kept("{ origins: ['https://example.com'], setup() {} }")).toEqual(all)
})

/** A later version of the game, which has every feature, must go on from what this one has saved. */
async function expectToRestore(page) {
  const read = `new Promise(async (resolve) => {
    const { name } = (await indexedDB.databases()).find(({ name }) => name.startsWith('evenstep:'))
    indexedDB.open(name).onsuccess = ({ target }) => {
      target.result.transaction('saves').objectStore('saves').get('quick').onsuccess = (got) => resolve(got.target.result)
    }
  })`
  await expect.poll(() => page.evaluate(read), { timeout: 60_000 }).toBeTruthy()
  const run = await startInside({ size: [120, 90] }, { slots: [['quick', await page.evaluate(read)]] })
  run.context.saves.restoreGame('quick')
  run.step(2)
  expect(run.state.ball.y).toBe(await page.evaluate('fallen'))
}

test.each(['webgl', 'canvas'])(
  'with all of them left out, a game plays, saves and draws the same on %s',
  async (painter) => {
    const game = `{
    size: [120, 90], gravity: [0, 900], painter: '${painter}', rewind: { seconds: 1 },
    setup({ world }) {
      world.spawn({ x: 60, y: 80, shape: { box: [100, 10] }, body: { type: 'static' }, look: { fill: '#0f0' } })
      world.spawn({ x: 20, y: 15, look: { text: 'Hi', fill: '#fff' } })
      return { ball: world.spawn({ x: 60, y: 40, shape: { circle: 9 }, body: {}, look: { fill: '#f00' } }), ticks: 0 }
    },
    tick({ world, saves, time }, state) {
      state.seen = [world.raycast({ from: [60, 0], to: [60, 90] }), world.query({ at: [60, 80] })].length
      if (++state.ticks === 5) time.rewind(2, { keep: ['ticks'] })
      if (state.ticks === 8) saves.saveGame('quick')
      if (state.ticks === 11) state.ball.remove()
      if (state.ticks === 10) globalThis.fallen = state.ball.y
      if (state.ticks === 12) globalThis.slots = saves.list()
    },
  }`
    const browser = await launchChromium()
    onTestFinished(() => browser.close())
    const outcomes = []
    for (const development of [false, true]) {
      const folder = join(scratch.path, `${painter}-${development}`)
      await buildPage(folder, [await stage(game, {}, folder)], { host: 'web', development })
      const server = await servePage(folder)
      onTestFinished(server.close)
      const page = await browser.newPage({ viewport: { width: 120, height: 90 } })
      const errors = []
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
      await page.goto(server.url)
      await expect
        .poll(async () => errors[0] ?? page.evaluate('globalThis.slots'), { timeout: 60_000 })
        .toEqual(['quick'])
      outcomes.push([await page.evaluate('fallen'), (await page.screenshot()).toString('base64')])
      if (!development) await expectToRestore(page)
      await page.close()
    }
    expect(outcomes[0]).toEqual(outcomes[1])
  },
)
