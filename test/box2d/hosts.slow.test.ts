import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { buildPage } from '../../main/bundle/build-page.ts'
import { stageGame } from '../../main/bundle/stage-game.ts'
import { locateGame } from '../../main/games/locate-game.ts'
import { licencesOf } from '../../main/packaging/licences.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { servePage } from '../../main/serving/serve-page.ts'
import { launchChromium } from '../support/chromium.ts'
import { evenstep, writeFiles } from '../support/command.ts'
import { yardSource } from './yard.ts'

const scratch = scratchFolder()
const site = join(scratch.path, 'site')
let server, browser, inNode

async function build(name, source) {
  const game = locateGame(writeFiles(join(scratch.path, name), { 'game.ts': source }))
  const folder = join(site, name)
  return buildPage(folder, [await stageGame(folder, game, { development: false })], { host: 'web', development: false })
}

async function sim(...options) {
  const { out } = await evenstep(['sim', join(scratch.path, 'in page'), '--ticks', '100', '--json', ...options])
  return JSON.parse(out)
}

/** Plays a build, and returns its result and the WebAssembly that it fetched. */
async function play(name, beforeLoad = () => {}) {
  const context = await browser.newContext()
  const fetched = []
  context.on('request', (request) => fetched.push(request.url().split('/').at(-1)))
  await context.addInitScript(beforeLoad)
  const page = await context.newPage()
  await page.goto(`${server.url}${name}/index.html`)
  await expect.poll(() => page.title(), { timeout: 90_000 }).toContain('bodies')
  const seen = [await page.title(), ...fetched.filter((file) => file.endsWith('.wasm'))]
  await context.close()
  return seen
}

let sources
beforeAll(async () => {
  sources = await build('in page', yardSource(false))
  await build('in worker', yardSource(true))
  inNode = await sim()
  server = await servePage(site)
  browser = await launchChromium()
})
afterAll(async () => {
  await browser?.close()
  server?.close()
  scratch.remove()
})

test.each(['in page', 'in worker'])('%s, with no isolation, the SIMD build plays as in Node', async (name) => {
  expect(inNode.state.result).toMatch(/^60 bodies, -\d/)
  expect(await play(name)).toEqual([inNode.state.result, 'box2d-deluxe.wasm'])
})

test('a browser with no SIMD gets the scalar build, and the same result', async () => {
  const seen = await play('in page', () => {
    WebAssembly.validate = () => false
  })
  expect(seen).toEqual([inNode.state.result, 'box2d-compat.wasm'])
})

test('Deno gives the hash that Node does', async () => {
  expect((await sim('--host', 'deno')).hash).toBe(inNode.hash)
})

test("only a build that uses Box2D holds its WebAssembly and its authors' notices", async () => {
  expect(await licencesOf(sources)).toMatch(/box2d3-wasm 5[\s\S]*Erin Catto/)
  const others = await build('other', "export default { physics: 'kinematics', setup() {} }")
  expect(await licencesOf(others)).not.toContain('box2d')
  expect(readdirSync(join(site, 'other'), { recursive: true }).filter((file) => file.endsWith('.wasm'))).toEqual([])
})
