import { defineGame } from 'evenstep'
import { expect, test, vi } from 'vitest'
import { start } from '../support/start.ts'

const setup = () => ({})

test.each([
  [{ setup, tickRate: 0 }, 'defineGame: tickRate needs a number from 1 to 1000, got 0.'],
  [{ setup, tickrate: 60 }, "unknown option 'tickrate'. Did you mean 'tickRate'?"],
  [{ setup, physics: 'plank' }, "unknown engine 'plank'. Did you mean 'planck'?"],
  [{ setup, physics: {} }, 'physics needs an engine'],
  [{ setup, size: [-800, 600] }, 'size needs two positive numbers, got [-800, 600].'],
  [{ setup, gravity: [0, Number.NaN] }, 'gravity needs two finite numbers, got [0, NaN].'],
  [{ setup, scenes: { title: {} } }, 'scenes.title.setup needs a function'],
  [{ setup, background: 'blurple' }, 'background needs a colour'],
  [{}, 'setup needs a function, got undefined.'],
])('a wrong definition is refused by name: %#', (game, message) => {
  expect(() => defineGame(game)).toThrow(message)
})

const box = { shape: { box: [10, 10] } }
test.each([
  [
    ({ world }) => world.spawn({ name: 'crate', shape: { box: [40, Number.NaN] } }),
    "spawn 'crate': shape.box needs two positive numbers, got [40, NaN].",
  ],
  [({ world }) => world.spawn({ x: Number.NaN }), 'spawn: x needs a finite number, got NaN.'],
  [({ world }) => world.spawn({ shape: { circle: -1 } }), 'shape.circle needs a positive number'],
  [({ world }) => world.spawn({ ...box, body: { restitusion: 1 } }), "'body.restitusion'. Did you mean 'restitution'?"],
  [({ world }) => world.spawn({ ...box, body: {}, look: { fill: 'nope' } }), 'look.fill needs a colour'],
  [({ world }) => world.spawn({ ...box, body: { type: 'static', vx: 5 } }), 'a static body does not move'],
  [({ world }, { ball }) => world.spawn({ ...box, body: {}, parent: ball }), 'a child cannot have a body'],
  [({ world }) => world.spawn({ ...box, vx: 3, body: {} }), "unknown option 'vx'. It goes in 'body'."],
  [({ camera }, { ball }) => camera.follow([ball, ball]), 'needs an entity, got [an entity, an entity].'],
  [({ saves }) => saves.restoreGame('quick', { kep: [] }), "Did you mean 'keep'?"],
  [({ world }) => world.spawn(), 'spawn: its argument needs an object'],
  [(_, { ball }) => Object.assign(ball, { x: Number.NaN }), "'ball': x needs a finite number, got NaN."],
  [(_, { ball }) => Object.assign(ball, { vy: '5' }), "'ball': vy needs a finite number, got '5'."],
  [(_, { ball }) => Object.assign(ball, { width: -1 }), 'width needs a number of 0 or more'],
  [(_, { ball }) => Object.assign(ball, { shape: { circle: 0 } }), 'shape.circle needs a positive number'],
  [(_, { ball }) => ball.teleport(5, Number.POSITIVE_INFINITY), "teleport on 'ball': y needs a finite number"],
  [(_, { ball }) => ball.applyForce(Number.NaN, 0), "applyForce on 'ball': fx needs"],
  [(_, { ball }) => ball.applyImpulse(1), "applyImpulse on 'ball': jy needs"],
  [(_, { ball }) => ball.setBody({ mass: -2 }), "setBody on 'ball': body.mass needs a positive number"],
  [(_, { ball }) => ball.tween({ x: 5, y: Number.NaN }, { seconds: 1 }), "tween on 'ball': y needs"],
  [(_, { ball }) => ball.play('run'), "play: 'ball' has no look.image"],
  [(_, { gone }) => gone.x, "x: 'gone' was removed"],
  [(_, { gone }) => gone.teleport(0, 0), "teleport: 'gone' was removed"],
  [({ camera }, { gone }) => camera.follow(gone), "is 'gone', which was removed"],
  [
    ({ world }, { ball }) => world.joint({ type: 'distance', a: ball, to: [9, 9] }),
    "'kinematics' has no joints. Choose 'box2d', 'matter', 'planck', 'rapier' or 'matter-js'.",
  ],
  [({ world }) => world.raycast({ from: [0, 0], to: [1] }), 'raycast: to needs two finite numbers'],
  [({ world }) => world.switchPhysics('planck'), "'planck' is not in the game's engines"],
  [({ world }) => Object.assign(world, { gravity: 5 }), 'gravity needs two finite numbers'],
  [({ input }) => input.pressed('jmup'), "unknown action 'jmup'. Did you mean 'jump'?"],
  [({ time }) => Object.assign(time, { tickRate: 0 }), 'time: tickRate needs'],
  [({ time }) => time.rewind(1), 'Give defineGame rewind'],
  [({ saves }) => saves.write('../up', 1), 'cannot name a slot'],
])('a wrong call names itself and its field, and leaves the world as it was: %#', async (call, message) => {
  const game = {
    gravity: [0, 100],
    actions: { jump: ['Space'] },
    setup({ world }) {
      const gone = world.spawn({ name: 'gone' })
      gone.remove()
      return { gone, ball: world.spawn({ name: 'ball', shape: { circle: 5 }, body: { vx: 10 } }) }
    },
  }
  const [run, twin] = [await start(game), await start(game)]
  expect(() => call(run.context, run.state)).toThrow(message)
  for (const each of [run, twin]) {
    each.world.spawn({ x: 3 })
    each.step(5)
  }
  expect(run.hash()).toBe(twin.hash())
})

test('an async setup is refused', async () => {
  await expect(start({ setup: async () => ({}) })).rejects.toThrow('setup: it cannot be async')
})

test('Math.random and Date.now in a tick each warn once with the way out, and are left as they were', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  const [random, now] = [Math.random, Date.now]
  const run = await start({ tick: () => Math.random() + Date.now() })
  run.step(5)
  const messages = warn.mock.calls.map(([message]) => message)
  warn.mockRestore()
  expect(messages).toEqual([expect.stringContaining('Use random()'), expect.stringContaining('Use time.seconds')])
  expect([Math.random, Date.now]).toEqual([random, now])
})
