import { simulate } from 'evenstep/testing'
import { expect, test } from 'vitest'
import { ENGINES, EXHIBITS } from '../../games/testbed/catalogue.ts'
import { PANEL_WIDTH, SIZE } from '../../games/testbed/panel.ts'
import { towers } from '../../games/testbed/stacks.ts'
import { tapAndRelease } from '../support/start.ts'

const start = (physics) => simulate('games/testbed', { physics })
const textOf = (run, name) => run.world.find(name).look.text

/** Clicks the row of that name in the panel. */
function pick(run, name) {
  run.point(100, run.world.find(name).y)
  tapAndRelease(run, 'MouseLeft')
}

test('each scene is picked by a click, leaves nothing of the last, and shows a figure', async () => {
  const run = await start()
  const count = run.world.all().length
  for (const { name } of EXHIBITS.toReversed()) {
    pick(run, name)
    run.step(6)
    expect(textOf(run, 'title')).toBe(name)
    expect(textOf(run, 'figure')).toMatch(/\d/)
    expect(textOf(run, 'figure')).not.toContain('NaN')
  }
  expect(run.world.all()).toHaveLength(count)
})

test('a scene carries on through the full engines, and one that lacks its joints says so', async () => {
  const run = await start()
  pick(run, 'Heavy chain')
  const weight = run.world.all('piece').at(-1)
  const seen = ENGINES.map(() => {
    tapAndRelease(run, 'engine')
    return [run.world.physics, weight.alive, textOf(run, 'expected').includes('has no pin joints')]
  })
  expect(seen).toEqual([
    ['rapier', true, false],
    ['matter', true, false],
    ['planck', true, false],
    ['matter-js', false, true],
    ['kinematics', false, true],
    ['box2d', false, false],
  ])
  expect(run.world.all('piece')).toHaveLength(31)
})

test.each(['box2d', 'kinematics'])(
  'on %s a piece follows the pointer, and falls when it is let go',
  async (physics) => {
    const run = await start(physics)
    pick(run, 'Towers')
    const [centreX, centreY, width] = towers.view
    const zoom = (SIZE[0] - PANEL_WIDTH) / width
    const toScreen = (x, y) => [(SIZE[0] + PANEL_WIDTH) / 2 + zoom * (x - centreX), SIZE[1] / 2 + zoom * (y - centreY)]
    const top = run.world.all('piece')[11]
    run.point(...toScreen(top.x, top.y))
    run.press('MouseLeft')
    run.step()
    run.point(...toScreen(0, -400))
    run.step(90)
    expect(Math.hypot(top.x, top.y + 400)).toBeLessThan(5)
    run.release('MouseLeft')
    run.step(20)
    expect(top.vy).toBeGreaterThan(250)
  },
)
