import { checkReplay, simulate } from 'evenstep/testing'
import { describe, expect, onTestFinished, test } from 'vitest'
import { pilotOf, ROUTES } from '../games/platformer-pilot.ts'

describe.each(['kinematics', 'matter', 'planck', 'rapier'])('the platformer on %s', (physics) => {
  test('is played from its title to its ending, and the run replays', async () => {
    const run = await simulate('platformer', { physics })
    onTestFinished(() => run.dispose())
    const goOn = () => {
      run.step(60)
      run.press('jump')
      run.step()
      run.release('jump')
      run.step()
    }
    for (const route of ROUTES) {
      goOn()
      route(pilotOf(run))
    }
    goOn()
    expect(run.context.scenes.current).toBe('ending')
    await checkReplay('platformer', run.replay())
  })
})
