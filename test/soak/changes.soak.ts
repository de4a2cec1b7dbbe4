// One window lives through 500 changes of each kind, and must end holding what it held after the first fifty.
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { engineNames } from '../../physics-adapters/registry/engines.ts'
import { writeFiles } from '../support/command.ts'
import { openElectron } from '../support/electron.ts'

const CHANGES = 500
const MB = 1024 * 1024
/** Compiled code and the run's replay grow a little. One kept scene or game a change would be many times this. */
const MAX_HEAP_GROWTH_MB = 3
/** The process's own size also counts WebAssembly, pictures and sound, and wanders by this much. */
const MAX_PROCESS_GROWTH_MB = 60

const SCENES = `import { defineGame } from 'evenstep'
const sceneOf = (next, shape) => ({
  setup({ world, timers, random }) {
    world.spawn({ x: 200, y: 290, shape: { box: [400, 20] }, body: { type: 'static' }, look: { fill: '#556' } })
    timers.every(0.02, 'beat')
    return Array.from({ length: 200 }, (_, index) =>
      world.spawn({
        x: 10 + 19 * (index % 20), y: 270 - 19 * Math.floor(index / 20),
        shape, body: { type: 'dynamic' }, look: { fill: \`hsl(\${Math.floor(360 * random())} 60% 60%)\` },
      }),
    )
  },
  tick({ world, scenes }) {
    if (world.tick % 5 === 4) scenes.go(next)
  },
})
export default defineGame({
  size: [400, 300],
  gravity: [0, 900],
  setup() {},
  scenes: { boxes: sceneOf('balls', { box: [16, 16] }), balls: sceneOf('boxes', { circle: 8 }) },
})`

const scratch = scratchFolder()
afterAll(scratch.remove)

async function memoryOf({ app, page }) {
  const session = await page.context().newCDPSession(page)
  // What one collection frees may have been holding more.
  for (let round = 0; round < 3; round++) {
    await session.send('HeapProfiler.collectGarbage')
    await page.waitForTimeout(300)
  }
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage')
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters')
  await session.detach()
  const { memory } = await app.evaluate(({ app }) => app.getAppMetrics().find(({ type }) => type === 'Tab'))
  return {
    heapMb: (usedSize + backingStorageSize) / MB,
    processMb: memory.workingSetSize / 1024,
    nodes,
    listeners: jsEventListeners,
    workers: page.workers().length,
  }
}

/** `period` is the number of changes after which the window shows the same again. */
async function expectFlat(name, electron, period, change) {
  const errors = []
  electron.page.on('pageerror', (error) => errors.push(error.message))
  const changeOften = async (times) => {
    for (let index = 0; index < period * Math.ceil(times / period); index++) await change(index)
    return memoryOf(electron)
  }
  try {
    const before = await changeOften(50)
    const after = await changeOften(CHANGES)
    console.log(name, { before, after })
    expect(errors).toEqual([])
    expect(after.heapMb - before.heapMb).toBeLessThan(MAX_HEAP_GROWTH_MB)
    expect(after.processMb - before.processMb).toBeLessThan(MAX_PROCESS_GROWTH_MB)
    for (const count of ['nodes', 'listeners', 'workers'])
      expect(after[count], count).toBeLessThanOrEqual(before[count])
  } finally {
    await electron.close()
  }
}

/** As players get it: a development player also fills its history for the rewind bar. */
async function openScenes(painter) {
  const electron = await openElectron(writeFiles(join(scratch.path, 'scenes'), { 'game.ts': SCENES }), { painter })
  await electron.page.evaluate(async (painter) => {
    const { host, sources, startPlayer, player } = evenstep
    await player.dispose()
    const element = document.getElementById('page')
    evenstep.player = await startPlayer({ source: sources[0], host, element, painter, driven: true })
  }, painter)
  return electron
}

test.each(['canvas', 'webgl'])('500 changes of scene leave memory flat with the %s painter', async (painter) => {
  const electron = await openScenes(painter)
  await expectFlat(`scenes, ${painter}`, electron, 2, () => electron.page.evaluate(() => evenstep.player.step(5)))
})

test('500 changes of engine, each with a change of scene, leave memory flat', async () => {
  const electron = await openScenes('canvas')
  await expectFlat('engines', electron, engineNames.length, (index) =>
    electron.page.evaluate(
      (engine) => evenstep.player.switchPhysics(engine).then(() => evenstep.player.step(5)),
      engineNames[index % engineNames.length],
    ),
  )
})

test('500 changes of game in the launcher leave memory flat', async () => {
  const electron = await openElectron()
  // For Playwright, the page would keep up to 200 MB of the files that it loads. There is no public way to stop that.
  await electron.page._connection.toImpl(electron.page).delegate._mainFrameSession._client.send('Network.disable')
  const games = await electron.page.evaluate(() => evenstep.sources.length)
  // In the page, as Playwright would keep every element that it had found.
  await expectFlat('games', electron, games, (index) =>
    electron.page.evaluate(async (index) => {
      const found = async (selector) => {
        do await new Promise(requestAnimationFrame)
        while (!document.querySelector(selector))
        return document.querySelectorAll(selector)
      }
      ;(await found('.es-card'))[index].click()
      const [shown] = await found('.es-inspector, .es-error')
      if (shown.matches('.es-error')) throw new Error(shown.textContent)
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame)
      document.querySelector('[aria-label="Back to the games"]').click()
      await found('.es-card')
    }, index % games),
  )
})
