import { definePhysics } from 'evenstep/physics'
import { expect, test } from 'vitest'
import { start, startInside } from '../support/start.ts'

class Drop {
  constructor(y) {
    this.y = y
  }
}

/** A drop is added in each tick, falls 10 px a tick, and goes at 50 px. */
const rain = {
  name: 'rain',
  setup: () => ({ drops: [] }),
  step(_, world) {
    for (const drop of world.drops) drop.y += 10
    world.drops = [...world.drops.filter(({ y }) => y < 50), new Drop(0)]
  },
  bodies: ({ drops }) => drops,
  pose: ({ y }, into) => Object.assign(into, { x: 7, y }),
  describe: () => ({ tag: 'drop' }),
}
const saving = {
  save: ({ drops }) => drops.map(({ y }) => y),
  load: (_, heights) => ({ drops: heights.map((y) => new Drop(y)) }),
}
const heights = (run) => run.world.all('drop').map(({ y }) => y)

test('with save and load, a rewind brings back the bodies that went and takes away those that came', async () => {
  const disposed = []
  const system = definePhysics({ ...rain, ...saving, dispose: (world) => disposed.push(world) })
  const run = await start({ systems: [system], rewind: { seconds: 1 } })
  run.step(12)
  const replaced = run.context.use(system).world
  run.context.time.rewind(9)
  run.step()
  expect(heights(run)).toEqual([20, 10, 0])
  expect(disposed).toContain(replaced)
  run.step()
  expect(heights(run)).toEqual([30, 20, 10, 0])
})

test("a migration is given what the game's own save returned, and entities whose bodies it drops go", async () => {
  const first = await startInside({ systems: [definePhysics({ ...rain, ...saving })] })
  first.step(2)
  first.context.saves.saveGame('quick')
  first.step()
  const migrations = { 1: (saved) => saved.slice(0, 2).map((y) => y + 1) }
  const second = await startInside(
    { systems: [definePhysics({ ...rain, ...saving, version: 2, migrations })] },
    { slots: [...first.slots] },
  )
  second.context.saves.restoreGame('quick')
  second.step(2)
  expect(heights(second)).toEqual([31, 21, 0])
})

test('without them, a world that holds instances is refused by name', async () => {
  const run = await start({ systems: [definePhysics(rain)] })
  run.step()
  expect(() => run.context.saves.saveGame('quick')).toThrow(/rain/)
})

test('a body keeps an entity through a change of scene, and through numbers that overflow', async () => {
  const system = definePhysics(rain)
  const scene = { setup: () => ({}) }
  const run = await start({ systems: [system], scenes: { a: scene, b: scene }, setup: ({ scenes }) => scenes.go('a') })
  run.step(3)
  run.context.scenes.go('b')
  run.step()
  expect(heights(run).sort()).toEqual([0, 10, 20, 30])
  run.context.use(system).world.drops[0].y = -Infinity
  run.step()
  expect(heights(run).sort()).toEqual([0, 10, 20, 30, 30])
})

test('a missing option is named', () => {
  expect(() => definePhysics({ ...rain, pose: undefined })).toThrow(/definePhysics 'rain'.*pose/)
})
