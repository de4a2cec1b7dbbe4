import { simulate } from 'evenstep/testing'
import { expect, test } from 'vitest'
import game from './game.ts'

test('a ball that lands on the bat scores', async () => {
  const run = await simulate(game)
  run.press('serve')
  run.step(60)
  expect(run.state.score).toBe(1)
  expect(run.state.ball.vy).toBeLessThan(0)
  run.dispose()
})

test('a ball that misses the bat ends the round', async () => {
  const run = await simulate(game)
  run.press('serve')
  run.press('ArrowLeft')
  run.step(120)
  expect(run.state.playing).toBe(false)
  expect(run.state.score).toBe(0)
  run.dispose()
})
