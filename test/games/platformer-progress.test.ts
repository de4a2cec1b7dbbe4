import { expect, test } from 'vitest'
import game from '../../games/platformer/game.ts'
import { folderReader } from '../../main/games/folder-reader.ts'
import { startInside, tap } from '../support/start.ts'
import { written } from './written.ts'

const open = (slots = []) => startInside(game, { read: folderReader('games/platformer'), slots: [...slots] })

function press(run, ...controls) {
  for (const control of controls) {
    tap(run, control)
    run.step()
  }
}

function reach(run, tag) {
  const [{ x, y }] = run.world.all(tag)
  run.scene.hero.teleport(x, y)
  run.step(45)
  return x
}

/** Finishes the first level. */
async function inLevelTwo() {
  const run = await open()
  press(run, 'jump')
  reach(run, 'goal')
  press(run, 'jump')
  return run
}

test('a journey that was quit in level two continues at its last lantern, with its clock and its first result', async () => {
  const first = await inLevelTwo()
  const x = reach(first, 'lantern')
  first.step(120)
  const [{ results }, { seconds }] = [first.state, first.scene.timeless]
  first.dispose()
  const run = await open(first.slots)
  expect(written(game, run)).toMatch(/level 2 of 3.*> Continue </s)
  tap(run, 'jump')
  expect([run.state.results, run.scene.hero.x, run.scene.timeless.seconds]).toEqual([results, x, seconds])
})

test('a level is kept as soon as it is won, and the next starts at its own start', async () => {
  const first = await open()
  press(first, 'jump')
  reach(first, 'lantern')
  reach(first, 'goal')
  const run = await open(first.slots)
  tap(run, 'jump')
  expect([run.state.results.length, run.scene.hero.x, run.scene.timeless.seconds]).toEqual([
    1,
    run.scene.course.start[0],
    0,
  ])
})

test('going back to the title keeps the journey, and a new one wipes it only after a yes', async () => {
  const run = await inLevelTwo()
  const kept = async () => (await open(run.slots)).state.results.length
  press(run, 'leave', 'run+', 'jump')
  expect(written(game, run)).toMatch(/lose this journey\?.*> No, keep it </s)
  press(run, 'jump')
  expect([run.context.scenes.current, run.state.results.length, await kept()]).toEqual(['title', 1, 1])
  press(run, 'run+', 'jump', 'run-', 'jump')
  expect([run.scene.course.title, await kept()]).toEqual(['Clover Meadow', 0])
  expect(run.state.best).toBeGreaterThan(0)
})

test('two clicks on one spot do not wipe the journey', async () => {
  const run = await inLevelTwo()
  press(run, 'leave')
  run.point(242, 120)
  press(run, 'MouseLeft', 'MouseLeft')
  expect(run.state.results).toHaveLength(1)
})
