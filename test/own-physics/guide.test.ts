import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { checkReplay } from 'evenstep/testing'
import { afterAll, expect, test } from 'vitest'
import { blocks, root } from '../docs/blocks.ts'
import { writeFiles } from '../support/command.ts'
import { startInside, tap } from '../support/start.ts'

// Inside the checkout, where its imports resolve.
mkdirSync(join(root, '.evenstep'), { recursive: true })
const folder = mkdtempSync(join(root, '.evenstep', 'own-physics-'))
afterAll(() => rmSync(folder, { recursive: true }))

async function gameWith(words) {
  const { code, index } = blocks.find(({ page, code }) => page === 'docs/own-physics.md' && code.includes(words))
  return (await import(join(writeFiles(folder, { [`${index}.ts`]: code }), `${index}.ts`))).default
}

/** Saves, plays on, and returns that hash with the one of a new run that restores the save and plays as far. */
async function hashesThroughSave(game, run) {
  run.context.saves.saveGame('quick')
  run.step(31)
  const later = await startInside(game, { slots: [...run.slots] })
  later.context.saves.restoreGame('quick')
  later.step(31)
  return [run.hash(), later.hash()]
}

test('the cloth hangs at its length, is pushed by the pointer, and is replayed, rewound and saved exactly', async () => {
  const game = await gameWith('definePhysics')
  const run = await startInside(game)
  const corner = run.world.all().at(-1)
  run.step(120)
  expect([corner.x, corner.y]).toEqual([expect.closeTo(590, 0), expect.closeTo(300, -1)])
  run.point(590, 300)
  run.press('MouseLeft')
  run.step(20)
  run.release('MouseLeft')
  expect(corner.x).toBeGreaterThan(620)

  run.step(5)
  const hash = run.hash()
  run.step(2)
  tap(run, 'back')
  expect(run.hash()).toBe(hash)
  await checkReplay(game, run.replay())
  const [original, restored] = await hashesThroughSave(game, run)
  expect(restored).toBe(original)
})

test("the kick of the matter-js game knocks its pyramid's top down", async () => {
  const run = await startInside(await gameWith('matterSystem'))
  const top = () => Math.min(...run.world.all().map(({ y }) => y))
  run.step(60)
  const before = top()
  tap(run, 'kick')
  run.step(180)
  expect(top()).toBeGreaterThan(before + 20)
})

test('the planck game that has save and load goes on from a saved game', async () => {
  const game = await gameWith('load:')
  const run = await startInside(game)
  run.step(20)
  const [original, restored] = await hashesThroughSave(game, run)
  expect(restored).toBe(original)
})
