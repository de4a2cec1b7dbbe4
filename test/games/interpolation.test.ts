import { simulate } from 'evenstep/testing'
import { expect, test } from 'vitest'
import game from '../../games/interpolation/game.ts'

test.each(['kinematics', 'box2d', 'matter', 'planck', 'rapier'])(
  'both balls go 32 px a tick, are put back against each wall, and turn round there (%s)',
  async (physics) => {
    const run = await simulate(game, { physics })
    const out = Array.from({ length: 18 }, (_, tick) => 24 + 32 * (tick + 1))
    const lap = [...out, 640 - 24, ...out.map((x) => 640 - x), 24]
    for (const x of [...lap, ...lap]) {
      run.step(1)
      expect(run.world.find('smooth')).toMatchObject({ x, y: 120, blend: 'all' })
      expect(run.world.find('raw')).toMatchObject({ x, y: 240, blend: 'none' })
    }
    run.dispose()
  },
)
