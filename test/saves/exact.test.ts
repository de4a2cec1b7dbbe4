import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { engineNames } from '../../physics-adapters/registry/engines.ts'
import { enginesWith, textbookEngines } from '../support/engines.ts'
import { after, start, startInside } from '../support/start.ts'

/** A heap that is stirred, added to, joined and thinned out as its seed decides. */
const randomGame = {
  gravity: [0, 1000],
  rewind: { seconds: 3 },
  setup({ world }) {
    world.spawn({ y: 200, shape: { box: [4000, 100] }, body: { type: 'static' } })
    world.spawn({ x: 60, y: 100, shape: { box: [20, 40] }, character: {}, name: 'hero' })
    const lift = world.spawn({ x: -150, y: 120, shape: { box: [80, 10] }, body: { type: 'kinematic' } })
    lift.tween({ y: 40 }, { seconds: 0.7, yoyo: true, loop: true })
    world.field({ type: 'drag', linear: 0.05 })
    return { log: [] }
  },
  tick({ world, random }, { log }) {
    const things = world.all('thing')
    const [a, b] = [0, 1].map(() => things[Math.floor(random() * things.length)])
    const roll = random()
    world.find('hero').vx = 40 - 80 * (Math.floor(world.tick / 30) % 2)
    log.push(world.contacts.began.length, world.contacts.ended.length)
    if (roll < 0.3 && things.length < 14) {
      const shape = random() < 0.5 ? { box: [30, 20] } : { circle: 12 }
      world.spawn({ tag: 'thing', x: 150 * random() - 150, y: -30 * random(), angle: random(), shape, body: {} })
    } else if (!a) return
    else if (roll > 0.97) a.remove()
    else if (roll > 0.94) a.applyForce(a.mass * 900, -a.mass * 900)
    else if (roll > 0.92) a.vx = 100
    else if (roll > 0.9) a.setBody({ friction: random() })
    else if (roll > 0.87 && a !== b && world.can('breakable joints'))
      world.joint({ type: 'spring', a, b, breakForce: a.mass * 4000 })
  },
}
const observe = (run, ticks) => after(run, ticks, () => `${run.hash()} ${run.state.log.slice(-2)}`)

describe.each(engineNames)('on %s a random game goes on bit for bit', (physics) => {
  const moments = fc.tuple(fc.nat(), fc.integer({ min: 1, max: 100 }), fc.integer({ min: 1, max: 45 }))
  const holds = (property) => fc.assert(fc.asyncProperty(moments, property), { seed: 5, numRuns: 3 })

  test('from a save, after a restart', () =>
    holds(async ([seed, tick]) => {
      const first = await startInside({ ...randomGame, rewind: undefined }, { physics, seed })
      first.step(tick - 1)
      first.context.saves.saveGame('quick')
      first.step()
      const second = await startInside({ ...randomGame, rewind: undefined }, { physics, slots: first.slots })
      second.context.saves.restoreGame('quick')
      second.step()
      expect(observe(second, 40)).toEqual(observe(first, 40))
    }))

  test('after rewinds, as it does with no history', () =>
    holds(async ([seed, tick, back]) => {
      const plain = await start({ ...randomGame, rewind: undefined }, { physics, seed })
      const expected = observe(plain, tick + back + 10)
      const run = await start(randomGame, { physics, seed })
      run.step(tick + back)
      for (const ticks of [back >> 1, back - (back >> 1)]) {
        run.context.time.rewind(ticks)
        run.step()
      }
      expect(observe(run, 5)).toEqual(expected.slice(tick, tick + 5))
      run.context.time.rewind(3)
      run.step()
      expect(observe(run, back + 8)).toEqual(expected.slice(tick + 2))
    }))
})

test('a rewind across a switch goes back to the engine of that tick', async () => {
  const run = await start(randomGame, { physics: 'matter' })
  const hashes = observe(run, 40)
  await run.switchPhysics('planck')
  run.step(5)
  run.context.time.rewind(25)
  run.step()
  expect([run.world.physics, observe(run, 15)]).toEqual(['matter', hashes.slice(20, 35)])
})

test("the game's code never runs again for a tick that is rewound to", async () => {
  const tick = vi.fn(randomGame.tick)
  const run = await start({ ...randomGame, tick })
  run.step(50)
  run.context.time.rewind(17)
  run.step(2)
  expect([run.world.tick, tick.mock.calls.length]).toEqual([34, 52])
})

test('a history holds the seconds that were asked for of a large state that does not change', async () => {
  const grid = Array.from({ length: 128 }, () => Array.from({ length: 128 }, () => ({ kind: 1, hp: 2 })))
  const tick = ({ world }) => grid[world.tick % 128][0].hp++
  const run = await start({ rewind: { seconds: 2, megabytes: 4 }, setup: () => ({ grid }), tick })
  run.step(130)
  expect(run.context.time.rewindable).toBe(120)
})

test('a history that cannot hold them warns once', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  const tick = ({ world }, bytes) => bytes.fill(world.tick)
  ;(await start({ rewind: { seconds: 2, megabytes: 1 }, setup: () => new Uint8Array(2 ** 17), tick })).step(50)
  expect(warn.mock.calls).toEqual([[expect.stringContaining('Raise rewind.megabytes')]])
  warn.mockRestore()
})

describe('a resting bridge that is rebuilt on another engine', () => {
  const bridge = (breakForce) => ({
    setup({ world }) {
      // It sags, so that its tension follows from its load, as it would not if it were taut.
      const end = (i) => [20 * i, 50 - (50 * (i - 6) ** 2) / 36]
      const planks = Array.from({ length: 12 }, (_, i) => {
        const [[x, y], [toX, toY]] = [end(i), end(i + 1)]
        const place = { x: (x + toX) / 2, y: (y + toY) / 2, angle: Math.atan2(toY - y, toX - x) }
        return world.spawn({ ...place, shape: { box: [20, 5] }, body: { damping: 5 } })
      })
      const joints = planks.map((a, i) => world.joint({ type: 'pin', a, b: planks[i - 1], at: end(i), breakForce }))
      world.joint({ type: 'pin', a: planks[11], at: end(12) })
      return { joints, crate: world.spawn({ x: 120, y: 30, shape: { box: [30, 30] }, body: { damping: 5 } }) }
    },
    tick({ world }) {
      if (world.tick <= 100) world.gravity = [0, world.tick * 10]
    },
  })
  const able = enginesWith('breakable joints').filter((name) => textbookEngines.includes(name))

  test.each(able.map((from, index) => [from, able[(index + 1) % able.length]]))(
    'stays at rest and whole, from %s to %s, and whole when it wakes',
    async (from, to) => {
      const gauge = await start(bridge(1e30), { physics: from })
      const peak = Math.max(...after(gauge, 300, () => Math.max(...gauge.state.joints.map(({ force }) => force))))
      const game = bridge(1.25 * peak)
      const first = await startInside(game, { physics: from })
      first.step(299)
      first.context.saves.saveGame('quick')
      first.step()
      const second = await startInside(game, { physics: to, slots: first.slots })
      second.context.saves.restoreGame('quick')
      second.step(61)
      expect(Math.abs(second.state.crate.y - first.state.crate.y)).toBeLessThan(1)
      second.state.crate.vx = 1
      second.step(120)
      expect(second.state.joints.filter(({ alive }) => alive)).toHaveLength(12)
    },
  )
})
