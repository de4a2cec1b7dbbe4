import { defineGame } from 'evenstep'
import { describe, expect, test } from 'vitest'
import { start } from '../support/start.ts'

const GRAVITY = 1000
const MASS = 3
const WEIGHT = MASS * GRAVITY
const HANGERS = [
  { type: 'distance', to: [0, 0] },
  { type: 'rope', to: [0, 0] },
  { type: 'spring', to: [0, 0], dampingRatio: 1 },
  { type: 'pin', at: [0, 0] },
  { type: 'weld', at: [30, 0] },
  { type: 'slider', axis: [1, 0] },
  { type: 'slider', axis: [3, 4], limits: [0, 0] },
  { type: 'slider', axis: [0, -1], motor: { speed: 10, strength: 2 * WEIGHT } },
  { type: 'slider', axis: [0, -1], limits: [-9, 0], motor: { speed: 100, strength: 50 * WEIGHT } },
]

async function hang(physics, options, tick = () => {}) {
  const game = defineGame({
    gravity: [0, GRAVITY],
    rewind: { seconds: 1 },
    actions: { rewind: ['KeyR'], save: ['KeyS'], restore: ['KeyL'] },
    setup({ world }) {
      const a = world.spawn({ y: 100, shape: { circle: 10 }, body: { mass: MASS } })
      return { joint: world.joint({ a, ...options }) }
    },
    tick,
  })
  return start(game, { physics })
}

describe.each(['box2d', 'matter', 'planck', 'rapier'])('the force of a joint on %s', (physics) => {
  test.each(HANGERS)('is on average the weight that hangs on it: %j', async (options) => {
    const run = await hang(physics, { ...options, breakForce: 1e30 })
    expect(run.state.joint.force).toBe(0)
    run.step(90)
    let sum = 0
    for (let tick = 0; tick < 30; tick++) {
      run.step()
      sum += run.state.joint.force
    }
    expect(sum / 30 / WEIGHT).toBeCloseTo(1, 1)
    run.state.joint.remove()
    expect(run.state.joint.force).toBe(0)
  })

  test('is what its breakForce is held against', async () => {
    const swing = { type: 'distance', to: [80, 50] }
    const trial = await hang(physics, { ...swing, breakForce: 1e30 })
    let most = 0
    for (let tick = 0; tick < 60; tick++) {
      trial.step()
      most = Math.max(most, trial.state.joint.force)
    }
    for (const share of [0.999, 1]) {
      const run = await hang(physics, { ...swing, breakForce: share * most })
      run.step(60)
      expect(run.state.joint.alive).toBe(share === 1)
    }
  })

  test('comes back with a rewind and a saved game, and carries over to another engine', async () => {
    const run = await hang(physics, { type: 'distance', to: [80, 50], breakForce: 1e30 }, ({ input, time, saves }) => {
      if (input.pressed('rewind')) time.rewind(5)
      if (input.pressed('save')) saves.saveGame('quick')
      if (input.pressed('restore')) saves.restoreGame('quick')
    })
    const forces = new Map()
    const play = (ticks) => {
      for (let tick = 0; tick < ticks; tick++) {
        run.step()
        forces.set(run.state.joint.a.x, run.state.joint.force)
      }
    }
    play(10)
    run.press('KeyS')
    play(10)
    for (const key of ['KeyR', 'KeyL']) {
      run.press(key)
      run.step()
      expect(run.state.joint.force).toBe(forces.get(run.state.joint.a.x))
    }
    const { force } = run.state.joint
    await run.switchPhysics(physics === 'planck' ? 'matter' : 'planck')
    expect(run.state.joint.force).toBe(force)
  })

  test('is refused for a joint with no breakForce', async () => {
    const run = await hang(physics, { type: 'weld' })
    expect(() => run.state.joint.force).toThrow('only for a joint with a breakForce')
  })
})
