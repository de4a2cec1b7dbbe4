import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { engineNames } from '../../physics-adapters/registry/engines.ts'
import { flatten } from '../../renderer/sim/core/data/flatten.ts'
import { unflatten } from '../../renderer/sim/core/data/unflatten.ts'
import { blendPose } from '../../renderer/sim/picture/blend.ts'
import { readSlot, slotText } from '../../renderer/sim/systems/saves/slot-file.ts'
import { after, startInside, tap } from '../support/start.ts'
import { busyGame } from './busy-game.ts'

async function savedAt300(physics = 'planck') {
  const run = await startInside(busyGame, { physics })
  run.step(250)
  tap(run, 'kick')
  run.step(48)
  tap(run, 'save')
  return run
}

describe('a saved game', () => {
  test.each(engineNames)(
    'on %s comes back whole after a restart, and goes on as the first run does',
    async (physics) => {
      const first = await savedAt300(physics)
      const second = await startInside(busyGame, { physics, slots: first.slots, seed: 99 })
      tap(second, 'restore')
      expect([second.world.tick, second.hash()]).toEqual([300, first.hash()])
      const { ball, seen, rod, wind, walker, sparks } = second.state
      expect(ball).toBe(second.world.find('ball'))
      expect([...seen.get(ball)]).toEqual([second.world.find('lift')])
      expect([ball.data.kicks, wind.alive, rod?.alive ?? true, walker.character.grounded]).toEqual([
        1,
        true,
        true,
        true,
      ])
      expect(sparks.emitter.count).toBe(first.state.sparks.emitter.count)
      for (const run of [first, second]) run.step(20)
      expect(second.state.draws).toEqual(first.state.draws)
      expect(second.context.camera.y).toBeCloseTo(first.context.camera.y, 0)
      expect(second.world.all()).toHaveLength(first.world.all().length)
      for (const name of ['ball', 'bob', 'walker'])
        expect(second.world.find(name).y).toBeCloseTo(first.world.find(name).y, 0)
    },
  )

  test('goes on with another engine, or is refused there if that lacks its joints', async () => {
    const first = await savedAt300()
    const second = await startInside(busyGame, { physics: 'rapier', slots: first.slots })
    tap(second, 'restore')
    expect([second.world.physics, second.hash()]).toEqual(['rapier', first.hash()])
    second.step(30)
    const bob = second.world.find('bob')
    expect(Math.hypot(bob.x + 600, bob.y)).toBeCloseTo(200, 0)
    const third = await startInside(busyGame, { physics: 'kinematics', slots: first.slots })
    expect(() => third.context.saves.restoreGame('quick')).toThrow("'kinematics' has no joints")
  })

  test.each([
    [{ enemies: [{}, { onHit() {} }] }, 'state.enemies[1].onHit is a function'],
    [{ by: new Map([['name', new (class Robot {})()]]) }, 'state.by.name is an instance of Robot'],
  ])('names the path of what cannot be saved: %#', async (state, message) => {
    const run = await startInside({ setup: () => state })
    expect(() => run.context.saves.saveGame('quick')).toThrow(message)
    run.step()
    expect(run.context.saves.list()).toEqual([])
  })

  test('is refused, with the game left as it was, wherever it is cut short or has a wrong character', async () => {
    const run = await savedAt300()
    const [text, hash] = [run.slots.get('quick'), run.hash()]
    const damage = fc.tuple(fc.nat(text.length - 1), fc.option(fc.constantFrom('7', '"', '[', 'é', '\n')))
    const refused = ([at, character]) => {
      fc.pre(text[at] !== character)
      run.slots.set('quick', text.slice(0, at) + (character === null ? '' : character + text.slice(at + 1)))
      expect(() => run.context.saves.restoreGame('quick')).toThrow(/'quick': it is (damaged|from a newer version)/)
    }
    fc.assert(fc.property(damage, refused), { seed: 1, numRuns: 300 })
    expect(run.hash()).toBe(hash)
  })

  test('with a right checksum over wrong contents gives a clear error or a game that runs', async () => {
    const { slots } = await savedAt300('kinematics')
    const run = await startInside(busyGame, { physics: 'kinematics' })
    const odd = fc.constantFrom(undefined, null, -1, 1e9, Number.NaN, 'x', [], {}, new Float64Array(3))
    const forged = ([steps, value]) => {
      const { table, game, kind, version } = readSlot('', slots.get('quick'), 1)
      const tags = new Map()
      const handle = (marker) => tags.set(marker, ['Handle', marker.kind]) && marker
      const snapshot = unflatten(table, { handle })
      let [holder, key] = [{ snapshot }, 'snapshot']
      for (const step of steps) {
        const keys = Object.keys(typeof holder[key] === 'object' ? (holder[key] ?? {}) : {})
        if (keys.length > 0) [holder, key] = [holder[key], keys[step % keys.length]]
      }
      fc.pre(!(ArrayBuffer.isView(holder) && typeof value !== 'number'))
      holder[key] = value
      run.slots.set('quick', slotText({ game, kind, version }, flatten('', snapshot, { classes: new Map(), tags })))
      const hash = run.hash()
      try {
        run.context.saves.restoreGame('quick')
      } catch (error) {
        expect([error.name, run.hash()]).toEqual(['EvenstepError', hash])
      }
      run.context.scenes.tick = () => {}
      run.step(2)
    }
    fc.assert(fc.property(fc.tuple(fc.array(fc.nat(), { minLength: 1, maxLength: 7 }), odd), forged), {
      seed: 2,
      numRuns: 500,
    })
  })
})

describe('a slot of data', () => {
  const game = (version, migrations, title = 'One') => ({ title, saves: { version, migrations } })
  async function written(version, data) {
    const run = await startInside(game(version))
    run.context.saves.write('slot', data)
    return run.slots
  }

  test('gives back what JSON would lose', async () => {
    const data = { big: 2n ** 70n, none: undefined, odd: Number.NaN, set: new Set(['é\n']), bytes: Uint8Array.of(1) }
    data.self = data
    expect((await startInside(game(1), { slots: await written(1, data) })).context.saves.read('slot')).toEqual(data)
  })

  test('goes through each migration in turn, and names a missing one', async () => {
    const slots = await written(1, 5)
    const run = await startInside(game(3, { 1: (best) => ({ best }), 2: (data, slot) => ({ ...data, slot }) }), {
      slots,
    })
    expect(run.context.saves.read('slot')).toEqual({ best: 5, slot: 'slot' })
    const lacking = await startInside(game(2), { slots })
    expect(() => lacking.context.saves.read('slot')).toThrow('saves.migrations[1]')
  })

  test('from a newer version is not read, saved over or removed', async () => {
    const slots = await written(2, 5)
    const run = await startInside(game(1), { slots })
    for (const method of ['read', 'write', 'remove', 'saveGame', 'restoreGame']) {
      expect(() => run.context.saves[method]('slot', {})).toThrow('from a newer version')
    }
    expect(run.slots).toEqual(slots)
  })

  test('from another game is refused', async () => {
    const run = await startInside(game(1, {}, 'Two'), { slots: await written(1, 5) })
    expect(() => run.context.saves.read('slot')).toThrow("a save of 'One', not of 'Two'")
  })
})

test('a restore leaves the fields that it is told to keep', async () => {
  const run = await startInside({
    actions: { save: ['KeyS'], restore: ['KeyL'] },
    setup: () => ({ score: 0, best: 0 }),
    tick({ input, saves }, state) {
      state.best = Math.max(state.best, ++state.score)
      if (input.pressed('save')) saves.saveGame('quick')
      if (input.pressed('restore')) saves.restoreGame('quick', { keep: ['best'] })
    },
  })
  run.press('save')
  run.step(9)
  run.press('restore')
  run.step()
  expect(run.state).toEqual({ score: 1, best: 10 })
})

describe('a rewind', () => {
  test.each(engineNames)('on %s puts the whole game back, but for what it keeps', async (physics) => {
    const run = await startInside(busyGame, { physics })
    run.step(70)
    const [hash, draws, ball] = [run.hash(), [...run.state.draws], run.state.ball]
    tap(run, 'kick')
    run.step(29)
    tap(run, 'rewind')
    expect([run.world.tick, run.hash(), run.state.draws]).toEqual([70, hash, draws])
    expect([run.state.rewinds, run.state.ball === ball, ball.data.kicks]).toEqual([1, true, 0])
  })

  test('is blended, but not across a teleport', async () => {
    const run = await startInside({
      rewind: { seconds: 1 },
      actions: { back: ['KeyR'] },
      setup: ({ world }) => world.spawn({ body: { vx: 60 } }),
      tick({ world, input, time }, ball) {
        if (input.held('back')) time.rewind(1)
        else if (world.tick === 5) ball.teleport(1000, 0)
      },
    })
    run.step(7)
    run.press('back')
    const pose = new Float64Array(8)
    const halfWay = after(run, 3, () => {
      blendPose(run.picture, 0, { alpha: 0.5 }, pose)
      return pose[0]
    })
    expect(halfWay).toEqual([1001.5, 5, 4.5].map((x) => expect.closeTo(x, 9)))
  })

  test('reaches as far as its seconds, and no further than its megabytes', async () => {
    const reach = async (megabytes) => {
      const tick = ({ world }, bytes) => bytes.fill(world.tick)
      const run = await startInside({ rewind: { seconds: 2, megabytes }, setup: () => new Uint8Array(2 ** 17), tick })
      run.step(200)
      return run.context.time.rewindable
    }
    expect(await reach(64)).toBe(120)
    expect(await reach(1)).toBeLessThan(2 ** 20 / 2 ** 17)
  })
})

test('the saves of release 1 open, whole', async () => {
  const read = (name) => readFileSync(new URL(`../fixtures/release-1/${name}`, import.meta.url), 'utf8')
  const run = await startInside(busyGame, { slots: ['best', 'quick'].map((slot) => [slot, read(`${slot}.txt`)]) })
  expect(run.state.best).toBe(100)
  tap(run, 'restore')
  expect([run.world.tick, run.state.ball.data.kicks, run.state.draws.length]).toEqual([300, 1, 19])
  run.step(60)
  const bob = run.world.find('bob')
  expect(Math.hypot(bob.x + 600, bob.y)).toBeCloseTo(200, 0)
  expect([run.world.find('lift').y, run.state.walker.character.grounded]).toEqual([expect.closeTo(200, 3), true])
})
