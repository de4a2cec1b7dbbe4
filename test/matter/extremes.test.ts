// Scenes beyond the shared hard ones, for the rules that are this solver's own.
import { simulate } from 'evenstep/testing'
import { expect, test } from 'vitest'

const start = () => simulate({ physics: 'matter', gravity: [0, 1000], setup: () => ({}) })
const maxSpeed = (bodies) => Math.max(...bodies.map(({ vx, vy }) => Math.hypot(vx, vy)))

/** Twelve links of 20 px from the origin, and then one more body. */
function spawnChain({ world }, type, last) {
  const links = Array.from({ length: 13 }, (_, index) =>
    world.spawn({ x: 20 * index + 10, shape: { box: [12, 4] }, body: index < 12 ? { mass: 1 } : last }),
  )
  for (const [index, a] of links.entries()) {
    const ends = type === 'pin' ? { at: [a.x - 10, 0] } : { from: [a.x, 0], to: [a.x - 20, 0] }
    world.joint({ type, a, b: links[index - 1], ...ends })
  }
  return links
}

test('a tower of 25 boxes that may not sleep does not buckle', async () => {
  const run = await start()
  run.world.spawn({ y: 100, shape: { box: [800, 200] }, body: { type: 'static' } })
  const boxes = Array.from({ length: 25 }, (_, level) =>
    run.world.spawn({ x: level % 2, y: -30 * level - 15, shape: { box: [30, 30] }, body: { canSleep: false } }),
  )
  run.step(360)
  expect(Math.hypot(boxes[24].x, boxes[24].y + 735)).toBeLessThan(3)
})

test.each(['pin', 'distance', 'rope'])('a chain of %s joints carries 1,000 times a link’s mass', async (type) => {
  const run = await start()
  const weight = spawnChain(run, type, { mass: 1000 })[12]
  for (let tick = 0; tick < 120; tick++) {
    run.step()
    expect(Math.hypot(weight.x, weight.y)).toBeLessThan(1.1 * 260)
  }
})

test.each(['pin', 'distance', 'rope'])(
  'a chain of %s joints that is dragged past its length stays calm',
  async (type) => {
    const run = await start()
    const links = spawnChain(run, type, { type: 'kinematic', vx: 60 })
    run.step(180)
    expect(maxSpeed(links)).toBeLessThan(2 * 60)
  },
)

test('boxes that are spawned in each other beside a thin wall part without passing through it', async () => {
  const run = await simulate({ physics: 'matter', setup: () => ({}) })
  run.world.spawn({ x: -11, shape: { box: [2, 2000] }, body: { type: 'static' } })
  const boxes = Array.from({ length: 6 }, (_, index) =>
    run.world.spawn({ x: index, shape: { box: [20, 20] }, body: {} }),
  )
  run.step(120)
  expect(Math.min(...boxes.map(({ x }) => x))).toBeGreaterThan(-0.5)
  const distances = boxes.flatMap((a, index) => boxes.slice(0, index).map((b) => Math.hypot(a.x - b.x, a.y - b.y)))
  expect(Math.min(...distances)).toBeGreaterThan(19.5)
  expect(maxSpeed(boxes)).toBeLessThan(20)
})
