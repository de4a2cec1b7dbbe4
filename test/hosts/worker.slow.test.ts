import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { engineNames } from '../../physics-adapters/registry/engines.ts'
import { evenstep as command, writeFiles } from '../support/command.ts'
import { openElectron } from '../support/electron.ts'

const GAME = `import { defineGame } from 'evenstep'
export default defineGame({
  size: [400, 300],
  gravity: [0, 900],
  actions: { kick: ['Space'] },
  setup({ world, timers }) {
    world.spawn({ x: 200, y: 290, shape: { box: [4000, 20] }, body: { type: 'static' }, look: { fill: '#556' } })
    timers.every(0.1, 'drop')
    const ball = world.spawn({ x: 200, y: 100, shape: { circle: 16 }, body: { type: 'dynamic' }, look: { fill: '#4e6' } })
    return { ball, kicks: 0 }
  },
  tick({ world, input, timers, random }, state) {
    if (input.pressed('kick')) state.ball.vy = -300 - state.kicks++
    if (!timers.fired('drop')) return
    const body = { type: 'dynamic', restitution: 0.4, vx: 100 * random() - 50 } as const
    world.spawn({ x: 150 + 100 * random(), y: 20, shape: { box: [20, 14] }, body, look: { fill: '#c84' } })
  },
  draw(_context, { kicks }) {
    globalThis.drawn = { kicks }
  },
})`
const TICKS = 240

const scratch = scratchFolder()
const folder = writeFiles(join(scratch.path, 'game'), { 'game.ts': GAME })
let electron
beforeAll(async () => {
  electron = await openElectron(folder)
  await electron.page.evaluate(() => {
    evenstep.restart = async (options) => {
      await evenstep.player.dispose()
      const { host, sources, startPlayer } = evenstep
      evenstep.player = await startPlayer({
        source: sources[0],
        host,
        element: document.getElementById('page'),
        ...options,
      })
    }
  })
})
afterAll(async () => {
  await electron?.close()
  scratch.remove()
})

const workerCount = () => expect.poll(() => electron.page.workers().length, { timeout: 30_000 })

test.each(engineNames)('on %s the worker, the page and Node end on one hash', async (physics) => {
  const hashes = []
  for (const worker of [true, false]) {
    await electron.page.evaluate((options) => evenstep.restart(options), { physics, worker, seed: 7, driven: true })
    await workerCount().toBe(worker ? 1 : 0)
    hashes.push(
      await electron.page.evaluate((ticks) => evenstep.player.step(ticks).then(() => evenstep.player.hash()), TICKS),
    )
  }
  const { out } = await command(['sim', folder, '--physics', physics, '--seed', '7', '--ticks', `${TICKS}`, '--json'])
  const { hash } = JSON.parse(out)
  expect(hashes).toEqual([hash, hash])
})

test('a run that was played with keys in a worker replays to the same hash in Node', async () => {
  const { page } = electron
  await page.evaluate(() => evenstep.restart({ worker: true }))
  for (const kicks of [1, 2, 3]) {
    await page.keyboard.press('Space')
    await page.waitForFunction((kicks) => drawn.kicks === kicks, kicks)
  }
  const [hash, replay] = await page.evaluate(async () => {
    const { player } = evenstep
    player.paused = true
    await player.step(60)
    return [await player.hash(), [...(await player.replay())]]
  })
  writeFiles(folder, { 'played.replay': Uint8Array.from(replay) })
  const { out } = await command(['replay', join(folder, 'played.replay'), '--json'])
  expect(JSON.parse(out)).toMatchObject({ same: true, hash })
})
