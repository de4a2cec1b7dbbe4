import { defineGame, defineTag } from 'evenstep'
import { expect, test, vi } from 'vitest'
import { copiedStates, StatesCopier } from '../../renderer/sim/game/states.ts'
import { start, startInside } from '../support/start.ts'

class Enemy {
  hp = 3
  constructor(entity) {
    this.entity = entity
    entity.data.brain = this
  }
}

/** Each call gives a new class, as each build of a game does. */
function build(damage, name = 'Grunt', more = {}) {
  class Grunt extends Enemy {
    hit() {
      this.hp -= damage
    }
  }
  const setup = ({ world }) => ({ grunt: new Grunt(world.spawn({ name: 'grunt' })) })
  return {
    Grunt,
    game: { classes: { [name]: Grunt }, rewind: { seconds: 1 }, setup, tick: (_, { grunt }) => grunt.hit(), ...more },
  }
}

test('an instance is rewound', async () => {
  const { Grunt, game } = build(1)
  const run = await start(game)
  run.step(3)
  run.context.time.rewind(2)
  run.step()
  expect([run.state.grunt instanceof Grunt, run.state.grunt.hp]).toEqual([true, 2])
})

test("an instance takes the new build's methods, from a save and in a hot reload", async () => {
  const first = await startInside(build(1).game)
  first.context.saves.saveGame('quick')
  first.step()
  const restored = await startInside(build(10).game, { slots: first.slots })
  restored.context.saves.restoreGame('quick')
  restored.step()
  const reloaded = await startInside(build(10).game, { from: first.recording.simulation.store('reload') })
  for (const run of [restored, reloaded]) {
    run.step()
    expect(run.state.grunt.hp).toBe(3 - 1 - 10)
    expect(run.world.find('grunt').data.brain).toBe(run.state.grunt)
  }
})

test('an instance reaches the page from a worker', async () => {
  const run = await startInside(build(1).game)
  const { Grunt } = build(1)
  const table = structuredClone(new StatesCopier(run.recording.simulation.core).copy())
  const { grunt } = copiedStates(table, new Map([[Grunt.prototype, 'Grunt']])).state
  expect([grunt instanceof Grunt, grunt.entity.data.brain === grunt]).toEqual([true, true])
})

test('a class that was renamed is refused by name, until a migration renames it', async () => {
  class Bag {
    gold = 7
  }
  const first = await startInside({ classes: { Purse: Bag } })
  first.context.saves.write('bag', [new Bag()])
  const read = async (migrate) => {
    const saves = { version: 2, migrations: { 1: migrate } }
    return (await startInside({ classes: { Bag }, saves }, { slots: first.slots })).context.saves.read('bag')
  }
  await expect(read((data) => data)).rejects.toThrow("an instance of 'Purse'")
  expect(await read((data, _, save) => save.rename('class', 'Purse', 'Bag') ?? data)).toStrictEqual([new Bag()])
})

test.each([false, true])(
  'an unlisted class is reported in the tick in which it appears (inspected: %s)',
  async (inspected) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    const tick = ({ world }) => world.tick === 2 && new Enemy(world.spawn({ name: 'boss' }))
    const run = await startInside({ tick }, { inspected })
    run.step(3)
    expect(warn.mock.calls).toEqual([[expect.stringContaining('entities.boss.data.brain is an instance of Enemy')]])
    run.step(3)
    expect(warn).toHaveBeenCalledTimes(1)
    warn.mockRestore()
  },
)

test('a class whose state no save can reach is refused', () => {
  class Secret {
    #code = 1
    open = () => this.#code
  }
  const listing = (classes) => () => defineGame({ setup() {}, classes })
  expect(listing({ Safe: class extends Secret {} })).toThrow('classes.Safe uses #code')
  expect(listing({ Bag: class extends Map {} })).toThrow('classes.Bag extends Map')
  expect(listing({ Five: 5 })).toThrow('classes.Five needs a class')
})

test('a typed tag spawns, lists and tells its own entities', async () => {
  const grunt = defineTag('grunt')
  const { world } = await start()
  const [one, other] = [grunt.spawn(world, { data: { hp: 3 } }), world.spawn({})]
  expect([grunt.all(world), one.tag, [one, other, undefined].map(grunt.is)]).toEqual([
    [one],
    'grunt',
    [true, false, false],
  ])
})
