import { PNG } from 'pngjs'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { openElectron } from '../support/electron.ts'
import { guideFiles, writeProject } from './guide.ts'

const SHIP_SIDE = 16
const SPEED = 120
const TICK_RATE = 10
const FRAME_MS = 1000 / 60

const scratch = scratchFolder()
const errors = []
let electron
beforeAll(async () => {
  const files = guideFiles('renderers')
  const ship = new PNG({ width: SHIP_SIDE, height: SHIP_SIDE })
  for (let at = 0; at < ship.data.length; at += 4) ship.data.set([255, 0, 0, 255], at)
  // Both views are bundled, and the page starts the one that the test has chosen.
  const views = "globalThis.chosen ? { [chosen]: chosen + '.ts' } : { pixi: 'pixi.ts', three: 'three.ts' }"
  const game = files['game.ts']
    .replace(/views: .*}/, `tickRate: ${TICK_RATE}, get views() { return ${views} }`)
    .replace('defineGame({', "defineGame({ background: '#000',")
  electron = await openElectron(
    writeProject(scratch.path, { ...files, 'game.ts': game, 'ship.png': PNG.sync.write(ship) }),
    { webgl: true },
  )
  electron.page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  await electron.page.evaluate('evenstep.player.dispose()')
})
afterAll(async () => {
  await electron?.close()
  scratch.remove()
})

/** Where the middle of the red is across the picture, in the game's pixels, and how much of it there is. */
async function shipOnScreen(page, scale) {
  const clip = { x: 0, y: 170 * scale, width: 200 * scale, height: 20 * scale }
  const { data, width } = PNG.sync.read(await page.screenshot({ clip }))
  let [area, moment] = [0, 0]
  for (let at = 0; at < data.length; at += 4) {
    area += data[at] / 255
    moment += (data[at] / 255) * (((at / 4) % width) + 0.5)
  }
  return { x: moment / area / scale, area: area / scale ** 2 }
}

test.each([
  ['pixi', 1.5],
  ['three', 1],
])("the guide's %s view draws a loaded image, which moves in every frame between ticks", async (name, scale) => {
  const { page } = electron
  await page.setViewportSize({ width: 640 * scale, height: 360 * scale })
  await page.evaluate(async (name) => {
    globalThis.chosen = name
    const { host, sources, startPlayer } = evenstep
    globalThis.player = await startPlayer({
      source: sources[0],
      host,
      element: document.querySelector('#page'),
      driven: true,
    })
  }, name)
  expect(
    await page.evaluate("[player.painter, [...player.stage.querySelectorAll('canvas')].map(({ width }) => width)]"),
  ).toEqual(['none', [640 * scale]])

  const seen = []
  for (let frame = 0; frame < 20; frame++) {
    await page.evaluate((stampMs) => player.frame(stampMs), frame * FRAME_MS)
    if (frame >= 12) seen.push(await shipOnScreen(page, scale))
  }
  // With no blending it would stand for five frames and then jump 12 px.
  for (const [index, { x, area }] of seen.entries()) {
    expect(Math.abs(x - seen[0].x - (index * SPEED) / 60)).toBeLessThan(0.75)
    expect(area).toBeCloseTo(SHIP_SIDE ** 2, 0)
  }
  // The picture is one tick behind the clock.
  expect(Math.abs(seen[0].x - (100 + SPEED * (12 / 60 - 1 / TICK_RATE)))).toBeLessThan(3)
  await page.evaluate('player.dispose()')
  expect(errors).toEqual([])
})
