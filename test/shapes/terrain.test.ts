import { expect, test } from 'vitest'
import { start } from '../support/start.ts'

test.each(['kinematics', 'box2d', 'matter', 'planck', 'rapier'])(
  'on %s a crate rests on the crest of a long, almost flat hill',
  async (physics) => {
    const run = await start({ gravity: [0, 1000] }, { physics })
    const hills = [
      [
        [-1152, 0],
        [0, -16],
        [64, -16],
        [1152, 0],
      ],
      [
        [-1152, 0],
        [0, -16],
        [64, -16],
        [1152, 0],
        [1152, 50],
        [-1152, 50],
      ],
    ]
    const crates = hills.map((polygon, index) => {
      run.world.spawn({ y: 500 * index, shape: { polygon }, body: { type: 'static' } })
      return run.world.spawn({ x: 32, y: 500 * index - 40, shape: { box: [20, 20] }, body: {} })
    })
    run.step(90)
    for (const [index, crate] of crates.entries()) expect(Math.abs(crate.y - (500 * index - 26))).toBeLessThan(0.5)
  },
)
