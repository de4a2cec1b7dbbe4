import { simulate } from 'evenstep/testing'
import { expect, test } from 'vitest'
import game from './game.ts'

test('a hero who stands still is hit by the first rival', async () => {
  const run = await simulate(game)
  run.step(270)
  expect(run.state.best).toBeGreaterThan(4)
  run.dispose()
})

test('the walls keep the hero in', async () => {
  const run = await simulate(game)
  run.press('ArrowLeft')
  run.step(110)
  expect(run.state.hero.x).toBeGreaterThan(0)
  expect(run.state.hero.x).toBeLessThan(30)
  run.dispose()
})
