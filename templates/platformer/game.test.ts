import { simulate } from 'evenstep/testing'
import { expect, test } from 'vitest'
import game from './game.ts'

test('running to the right picks up the first coin', async () => {
  const run = await simulate(game)
  const coins = run.world.all('coin').length
  run.press('ArrowRight')
  run.step(60)
  expect(run.world.all('coin')).toHaveLength(coins - 1)
  run.dispose()
})

test('a jump leaves the ground, and comes back to it', async () => {
  const run = await simulate(game)
  run.step(30)
  run.press('jump')
  run.step(10)
  expect(run.state.hero.character.grounded).toBe(false)
  run.step(60)
  expect(run.state.hero.character.grounded).toBe(true)
  run.dispose()
})
