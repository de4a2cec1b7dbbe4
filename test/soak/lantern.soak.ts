import { simulate } from 'evenstep/testing'
import { expect, test } from 'vitest'
import { steer } from '../games/lantern-pilot.ts'

test('a pilot plays Lantern from the title to its end, which takes about ten minutes', async () => {
  const run = await simulate('games/lantern', { seed: 1 })
  run.send('title', 'begin', { slot: 'first', name: 'Ada', players: 1 })
  run.step(60)
  while (!run.scene.outcome && run.world.tick < 30 * 60 * 60) {
    steer(run)
    run.step(4)
  }
  expect(run.scene.outcome).toBe('won')
  expect(run.state.run.seconds).toBeGreaterThan(7 * 60)
  run.dispose()
})
