import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { loadGame } from '../../main/bundle/load-game.ts'
import { simGame } from '../../main/games/sim-game.ts'
import { simInDeno } from '../../main/launch/sim-in-deno.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { engineNames } from '../../physics-adapters/registry/engines.ts'
import { writeFiles } from '../support/command.ts'
import { openElectron } from '../support/electron.ts'

const [TICKS, SEED] = [600, 7]
/** A stirred heap, in which the least difference soon grows large. */
const GAME = `import { defineGame, math } from 'evenstep'
export default defineGame({
  gravity: [0, 600],
  setup({ world, random }) {
    const walls = [[400, 620, 900, 60], [-20, 0, 60, 1300], [820, 0, 60, 1300]]
    for (const [x, y, ...box] of walls) world.spawn({ x, y, shape: { box }, body: { type: 'static' } })
    world.spawn({ x: 150, y: 520, angle: 0.4, shape: { box: [300, 20] }, body: { type: 'static' } })
    world.field({ type: 'point', at: [400, 300], strength: 4e6, softening: 60 })
    world.field({ type: 'drag', linear: 0.1, quadratic: 0.001 })
    const shapes = [{ circle: 14 }, { box: [30, 20] }, { polygon: [[0, -16], [16, 12], [-14, 10]] }]
    for (let at = 0; at < 45; at++) {
      const body = { vx: 400 * random() - 200, spin: 8 * random() - 4, restitution: 0.6, damping: 0.05, spinDamping: 0.1 }
      world.spawn({ x: 80 + 70 * (at % 9), y: 40 + 60 * Math.floor(at / 9), angle: random(), shape: shapes[at % 3], body })
    }
    const spoon = world.spawn({ x: 500, y: 540, shape: { box: [160, 16] }, body: { type: 'kinematic', spin: 2 } })
    const hero = world.spawn({ x: 100, y: 400, shape: { box: [20, 30] }, character: {} })
    return { spoon, hero }
  },
  tick({ time }, { spoon, hero }) {
    spoon.vx = 150 * math.cos(time.seconds)
    hero.vx = 120 * math.sin(time.seconds)
  },
})`

const scratch = scratchFolder()
const file = join(writeFiles(scratch.path, { 'game.ts': GAME }), 'game.ts')
let electron, game
beforeAll(async () => {
  game = await loadGame(file)
  electron = await openElectron(file)
  await electron.page.evaluate(() => evenstep.player.dispose())
})
afterAll(async () => {
  await electron?.close()
  scratch.remove()
})

test.each(engineNames)("'%s' gives one hash on Node, Deno and Electron", async (physics) => {
  const request = { id: file, physics, seed: SEED, ticks: TICKS }
  const hashOf = ({ report, error }) => error ?? report.hash
  const node = hashOf(await simGame(game, scratch.path, request))
  const deno = hashOf(await simInDeno(file, request))
  const inElectron = await electron.page.evaluate(async ({ physics, seed, ticks }) => {
    const { startPlayer, sources, host } = evenstep
    const element = document.querySelector('#page')
    const player = await startPlayer({ source: sources[0], host, element, physics, seed, driven: true })
    await player.step(ticks)
    return player.hash().finally(() => player.dispose())
  }, request)
  expect({ deno, electron: inElectron }).toEqual({ deno: node, electron: node })
  expect(hashOf(await simGame(game, scratch.path, { ...request, seed: SEED + 1 }))).not.toBe(node)
})
