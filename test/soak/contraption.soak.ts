import { simulate } from 'evenstep/testing'
import { expect, onTestFinished, test } from 'vitest'
import { LAYOUT } from '../../games/contraption/layout.ts'
import { ENGINES } from '../../games/contraption/race.ts'
import { drive } from '../games/contraption-pilot.ts'

test.each(ENGINES)('the whole course can be driven on %s, and takes over two minutes flat out', async (physics) => {
  const run = await simulate('games/contraption', { physics })
  onTestFinished(() => run.dispose())
  expect(drive(run, ({ phase }) => phase === 'finished')).toBe(0)
  expect(run.state.race).toMatchObject({ phase: 'finished', checkpoint: LAYOUT.flags.length - 1 })
  expect(run.state.race.seconds).toBeGreaterThan(120)
})
