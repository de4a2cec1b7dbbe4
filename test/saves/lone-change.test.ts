import { expect, test } from 'vitest'
import { startInside } from '../support/start.ts'
import { reader } from '../tiled/maps.ts'

const CHANGES = {
  width: 5,
  scaleY: -2,
  opacity: 0.5,
  depth: 3,
  blend: 'none',
  frame: 2,
  angle: 1,
}

// The history looks at a column only if the table says that something was written.
test.each(Object.entries(CHANGES))(
  'a change of %s alone, in a still world, is kept in the history',
  async (field, value) => {
    const run = await startInside(
      {
        rewind: { seconds: 1 },
        assets: { sheet: { image: 'tiles.png', frameSize: [16, 16] } },
        setup: ({ world }) => ({ sprite: world.spawn({ look: { image: 'sheet' } }) }),
      },
      { read: reader({}) },
    )
    const { sprite } = run.state
    const rewound = (ticks) => {
      run.context.time.rewind(ticks)
      run.step()
      return sprite[field]
    }
    const before = sprite[field]
    run.step(3)
    sprite[field] = value
    run.step(3)
    expect([rewound(1), rewound(3)]).toEqual([value, before])
  },
)
