import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { simulate } from 'evenstep/testing'
import { describe, expect, test, vi } from 'vitest'
import { engineNames } from '../../physics-adapters/registry/engines.ts'

setFlagsFromString('--expose-gc')
const collectGarbage = runInNewContext('gc')
const instantiate = vi.spyOn(WebAssembly, 'instantiate')
const KILOBYTE = 1024

/** Nothing here yields between readings, so WebAssembly memory that only a finalizer would free counts as a leak. */
async function bytesInUse() {
  collectGarbage()
  collectGarbage()
  const results = await Promise.all(instantiate.mock.results.map(({ value }) => value))
  // Rapier is started from bytes. A bare instance is Node's HTTP parser, which Rapier's mention of `Response` loads.
  const started = results.filter((result) => !(result instanceof WebAssembly.Instance))
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  const webAssembly = started.reduce((sum, { instance }) => sum + instance.exports.memory.buffer.byteLength, 0)
  return { heap: heapUsed + arrayBuffers, webAssembly }
}

/** Spawns a row of bodies on the floor, some joined, plays a tick and returns them. */
function populate(run, count) {
  const { world } = run
  const bodies = Array.from({ length: count }, (_, index) =>
    world.spawn({ x: 30 * index, y: -10, shape: index % 2 ? { circle: 10 } : { box: [20, 20] }, body: {} }),
  )
  if (world.can('breakable joints')) world.joint({ type: 'pin', a: bodies[0], breakForce: 1e12 })
  run.step()
  return bodies
}

const start = (physics) =>
  simulate({
    physics,
    gravity: [0, 1000],
    setup: ({ world }) => ({ floor: world.spawn({ y: 10, shape: { box: [9000, 20] }, body: { type: 'static' } }) }),
  })

describe.each(engineNames)('%s', (physics) => {
  test('memory stays flat while 100,000 bodies are spawned and removed', async () => {
    const run = await start(physics)
    const churn = (count) => {
      for (let spawned = 0; spawned < count; spawned += 100) for (const body of populate(run, 100)) body.remove()
    }
    churn(2000)
    const before = await bytesInUse()
    // Rapier's memory takes some hundreds of ticks to reach its working size.
    churn(40_000)
    const settled = await bytesInUse()
    churn(60_000)
    const after = await bytesInUse()
    expect(after.heap - before.heap).toBeLessThan(1000 * KILOBYTE)
    expect(after.webAssembly).toBe(settled.webAssembly)
    run.dispose()
  })

  test('memory stays flat while 100 worlds are made and disposed', async () => {
    const churn = async (count) => {
      for (let made = 0; made < count; made++) {
        const run = await start(physics)
        populate(run, 30)
        run.dispose()
      }
    }
    await churn(10)
    const before = await bytesInUse()
    await churn(100)
    const after = await bytesInUse()
    expect(after.heap - before.heap).toBeLessThan(1000 * KILOBYTE)
    expect(after.webAssembly).toBe(before.webAssembly)
    if (physics === 'rapier') expect(after.webAssembly).toBeGreaterThan(0)
  })
})
