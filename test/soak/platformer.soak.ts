import { checkReplay, simulate } from 'evenstep/testing'
import fc from 'fast-check'
import { describe, expect, onTestFinished, test } from 'vitest'
import { pilotOf, ROUTES } from '../games/platformer-pilot.ts'

describe.each(['kinematics', 'box2d', 'matter', 'planck', 'rapier'])('the platformer on %s', (physics) => {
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

  test.each([0, 1, 2])('takes random input all over level %i, and no rewind leaves the level', async (finished) => {
    const run = await simulate('platformer', { physics })
    onTestFinished(() => run.dispose())
    run.state.results = Array(finished).fill({ title: '', gears: 0, beetles: 0, jewels: 0, seconds: 0 })
    run.press('jump')
    run.step()
    const control = fc.constantFrom('run+', 'run+', 'run-', 'jump', 'jump', 'drop', 'rewind')
    const moves = fc.sample(fc.tuple(control, fc.boolean(), fc.integer({ min: 1, max: 25 })), { seed: 5, numRuns: 600 })
    for (const [index, [name, down, ticks]] of moves.entries()) {
      // Up to the last stretch, so that it does not reach the goal.
      const gears = run.world.all('gear').filter(({ x }) => x < 1800)
      const { x, y } = gears[index % gears.length]
      if (index % 15 === 0) run.scene.hero.teleport(x, y)
      run[down ? 'press' : 'release'](name)
      run.step(ticks)
      const { hero } = run.scene
      expect([run.context.scenes.current, hero.character.crushed]).toEqual(['level', false])
      const inside = run.world.query({ at: [hero.x, hero.y], ignore: hero })
      expect(inside.filter(({ tag }) => tag === 'crate' || tag === 'beetle')).toEqual([])
    }
  })
})
