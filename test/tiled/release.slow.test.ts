// A release leaves out what its game does not use, and a worker reads the game's files for itself.
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { buildPage } from '../../main/bundle/build-page.ts'
import { stageGame } from '../../main/bundle/stage-game.ts'
import { locateGame } from '../../main/games/locate-game.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { servePage } from '../../main/serving/serve-page.ts'
import { pixelAt } from '../hosts/pictures.ts'
import { launchChromium } from '../support/chromium.ts'
import { writeFiles } from '../support/command.ts'
import { level, paint, project, tile } from './ldtk-projects.ts'
import { mapOf, png, tileLayer } from './maps.ts'

const plain = (more) =>
  mapOf(
    [
      tileLayer([
        [1, 2],
        [3, 4],
      ]),
    ],
    more,
  )
const FILES = {
  'castle.ldtk': project([level('Gate', [paint([tile(0, 0, 0), tile(1, 16, 0)])])]),
  'comb.tmj': plain({ orientation: 'hexagonal', staggeraxis: 'y', staggerindex: 'odd', hexsidelength: 8 }),
  'all.world': { patterns: [{ regexp: '^x(\\d)y(\\d)\\.tmj$', multiplierX: 32, multiplierY: 32 }] },
  'x0y0.tmj': plain(),
}
/** Each map has its first tile replaced in the third tick, by the one that it has at 1, 0. */
const gameWith = (worker) => `export default {
  worker: ${worker}, size: [192, 64], background: '#000', pixelArt: true, menu: false,
  assets: { castle: { map: 'castle.ldtk' }, comb: { map: 'comb.tmj' }, all: { map: 'all.world' } },
  setup: ({ world }) => ({
    layers: ['castle', 'comb', 'all'].map((name, at) => world.spawnMap(name, { x: 64 * at }).layers[0].entity),
    ticks: 0,
  }),
  tick(_, state) {
    if (++state.ticks === 3) for (const { tiles } of state.layers) tiles.set(0, 0, tiles.get(1, 0))
  },
  draw(_, { ticks }) {
    globalThis.ticks = ticks
  },
}`

test.each([false, true])('a release draws and edits LDtk, hexagons and a world, with worker: %s', async (worker) => {
  const scratch = scratchFolder()
  onTestFinished(scratch.remove)
  const maps = Object.fromEntries(Object.entries(FILES).map(([name, map]) => [name, JSON.stringify(map)]))
  const folder = writeFiles(join(scratch.path, 'game'), {
    ...maps,
    'tiles.png': png(64, 32),
    'game.js': gameWith(worker),
  })
  const [site, development] = [join(scratch.path, 'site'), false]
  await buildPage(site, [await stageGame(site, locateGame(folder), { development })], { host: 'web', development })
  const [server, browser] = [await servePage(site), await launchChromium()]
  onTestFinished(() => browser.close().then(server.close))
  const page = await browser.newPage({ viewport: { width: 192, height: 64 } })
  await page.goto(`${server.url}index.html`)
  await page.waitForFunction(() => globalThis.ticks > 5, undefined, { timeout: 60_000 })

  const [shot, sheet] = [await page.screenshot(), png(64, 32)]
  expect([0, 64, 128].map((x) => pixelAt(shot, x + 8, 4))).toEqual(Array(3).fill(pixelAt(sheet, 16 + 8, 4)))
})
