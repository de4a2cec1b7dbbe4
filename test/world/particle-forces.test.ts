import { expect, test } from 'vitest'
import { after, startInside } from '../support/start.ts'

async function oneParticle(emitter, game = {}) {
  const run = await startInside(game)
  run.world.spawn({ emitter: { burst: 1, life: 99, speed: 0, spread: 0, ...emitter } })
  return [run, () => [...run.picture.particles[0].positions.subarray(0, 2)]]
}

test.each([
  [{ type: 'uniform', acceleration: [0, 100] }, { speed: 0 }, [0, 50]],
  [{ type: 'drag', linear: 2 }, { speed: 100 }, [50 * (1 - Math.exp(-2)), 0]],
  // A circular orbit, a radian of which takes a second.
  [{ type: 'point', at: [0, 100], strength: 1e6 }, { speed: 100 }, [100 * Math.sin(1), 100 - 100 * Math.cos(1)]],
  [{ type: 'uniform', acceleration: [0, 100], layers: ['other'] }, {}, [0, 0]],
  [{ type: 'uniform', acceleration: [0, 100] }, { fields: false }, [0, 0]],
])('a particle moves in a field as the formula says: %j %j', async (field, emitter, place) => {
  const [run, read] = await oneParticle({ fields: true, ...emitter })
  run.world.field(field)
  run.step(60)
  expect(read()).toEqual(place.map((along) => expect.closeTo(along, 1)))
})

test.each([20, 60, 240])(
  'a particle bounces off a thin wall at %i ticks a second, and through all else',
  async (tickRate) => {
    const [run, read] = await oneParticle({ speed: 3000, bounce: 0.5, collidesWith: ['default'] }, { tickRate })
    const wall = (x, body) => run.world.spawn({ x, shape: { box: [2, 100] }, body: { type: 'static', ...body } })
    wall(301)
    wall(100, { sensor: true })
    wall(150, { type: 'kinematic' })
    wall(200, { layer: 'glass' })
    const xs = after(run, tickRate / 2, () => read()[0])
    expect(Math.max(...xs)).toBeCloseTo(300, 1)
    expect((xs.at(-1) - xs.at(-2)) * tickRate).toBeCloseTo(-1500, 6)
  },
)

test('a particle that falls on a floor never gets through it', async () => {
  const [run, read] = await oneParticle({ bounce: 0.4 }, { gravity: [0, 1000] })
  run.world.spawn({ y: 51, shape: { box: [100, 2] }, body: { type: 'static' } })
  expect(Math.max(...after(run, 300, () => read()[1]))).toBeCloseTo(50, 1)
})
