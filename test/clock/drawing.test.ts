import { describe, expect, test } from 'vitest'
import { engineNames } from '../../physics-adapters/registry/engines.ts'
import { runSim } from '../../renderer/sim/headless/sim.ts'
import { parseTimestamps } from '../../renderer/sim/headless/timestamps.ts'
import { blendPose, blendView } from '../../renderer/sim/picture/blend.ts'
import { display, displays, judder, steady } from '../support/displays.ts'
import { after, startInside } from '../support/start.ts'

const stampsOf = (frames) => frames.map(({ stamp }) => stamp)
const coasting = (x = 0, physics = 'kinematics') => ({
  physics,
  setup: ({ world }) => ({ ball: world.spawn({ name: 'ball', x, shape: { circle: 5 }, body: { vx: 300 } }) }),
})

async function drawnX(game, timestamps, name = 'ball') {
  const { report, error } = await runSim({ game, timestamps })
  if (error) throw error
  return report.drawn[name].map((row) => row?.[0] ?? null)
}

function drawn({ picture }, entity, alpha) {
  const pose = new Float64Array(8)
  blendPose(picture, entity.slot, { alpha }, pose)
  const [x, y, angle, width, height, scaleX, scaleY, opacity] = pose
  return { x, y, angle, width, height, scaleX, scaleY, opacity }
}

function view({ picture }, alpha) {
  const numbers = new Float64Array(3)
  blendView(picture, { alpha }, numbers)
  return [...numbers]
}

describe('through the real clock', () => {
  test.each(Object.keys(displays))('a body is drawn within the limit of the display %s', async (name) => {
    const { frames, limit } = displays[name]
    expect(judder(frames, await drawnX(coasting(), stampsOf(frames)), 300)).toBeLessThan(limit)
  })

  test.each(engineNames)('on %s a scene a million pixels out is as even as at the origin', async (physics) => {
    const { frames, limit } = displays['144']
    expect(judder(frames, await drawnX(coasting(1e6, physics), stampsOf(frames)), 300)).toBeLessThan(limit)
  })

  test('a game has the same state after the same tick on 30, 60 and 144 Hz', async () => {
    const game = {
      gravity: [0, 500],
      setup: () => ({ sum: 0 }),
      tick({ world, random }, state) {
        state.sum += random()
        world.spawn({ x: 100 * random(), shape: { circle: 4 }, body: { vx: 50 * random() }, lifetime: 1 })
      },
    }
    const { report } = await runSim({ game, ticks: 100 })
    for (const hz of [30, 60, 144]) {
      const timestamps = stampsOf(display(steady(hz), { seconds: 3 }))
      expect((await runSim({ game, ticks: 100, timestamps })).report).toMatchObject(report)
    }
  })

  test('where two ticks fall in one frame, the blend starts from the last tick but one', async () => {
    const game = {
      tickRate: 10,
      setup: ({ world }) => ({ ball: world.spawn({ name: 'ball' }) }),
      tick({ world }, { ball }) {
        ball.x = (world.tick + 1) ** 2
      },
    }
    expect(await drawnX(game, [0, 225])).toEqual([0, expect.closeTo(1 + (4 - 1) / 4, 9)])
  })

  test('what is spawned, teleported or put in a freed slot is never drawn on the way there', async () => {
    const game = {
      tickRate: 10,
      setup: ({ world }) => ({ ball: world.spawn({ name: 'ball', x: 10 }) }),
      tick({ world }, state) {
        if (world.tick === 1) state.ball.teleport(500, 0)
        if (world.tick === 3 || world.tick === 5) state.ball.remove()
        if (world.tick === 3 || world.tick === 7) state.ball = world.spawn({ name: 'ball', x: 1000 * world.tick })
      },
    }
    const places = await drawnX(game, stampsOf(display(steady(144), { seconds: 1 })))
    expect([...new Set(places)]).toEqual([10, 500, 3000, null, 7000])
  })

  test("the game's time scale and tick rate can change while it runs, and the motion stays in step", async () => {
    const game = {
      ...coasting(),
      tick({ world, time }) {
        if (world.tick === 0) Object.assign(time, { scale: 0.5, tickRate: 25 })
      },
    }
    const { frames } = displays['144']
    expect(judder(frames, await drawnX(game, stampsOf(frames)), 150)).toBeLessThan(0.05)
  })
})

test('timestamps are read with a BOM, CRLF, blank lines and spaces, and a bad line is named', () => {
  expect(parseTimestamps('\ufeff0\r\n 16.5 \r\n\r\n3.3e1\r\n', 'f')).toEqual([0, 16.5, 33])
  expect(() => parseTimestamps('0\n16,7\n', 'f.txt')).toThrow("f.txt, line 2: '16,7' is no timestamp")
  expect(() => parseTimestamps('\n', 'f.txt')).toThrow('holds no timestamps')
})

describe('a blend', () => {
  const changing = (blend) => ({
    setup: ({ world }) => world.spawn({ blend, angle: 3, shape: { box: [10, 20] }, look: {} }),
    tick: (_, box) => void Object.assign(box, { x: 8, angle: -3, width: 30, scaleY: 3, opacity: 0 }),
  })

  test.each([
    ['all', { x: 4, angle: -Math.PI, width: 20, scaleY: 2, opacity: 0.5 }],
    ['position', { x: 4, angle: -3, width: 30, scaleY: 3, opacity: 0 }],
    ['none', { x: 8, angle: -3, width: 30, scaleY: 3, opacity: 0 }],
  ])("of '%s' is half way in just those, turning by the shortest arc", async (blend, half) => {
    const run = await startInside(changing(blend))
    run.step()
    for (const field in half) expect(drawn(run, run.state, 0.5)[field], field).toBeCloseTo(half[field], 9)
  })

  test('keeps the child of a spinning parent on its arc', async () => {
    const run = await startInside({
      setup({ world }) {
        const parent = world.spawn({ x: 100, y: 100 })
        return { parent, child: world.spawn({ parent, x: 50 }) }
      },
      tick(_, { parent }) {
        parent.angle += Math.PI / 2
      },
    })
    run.step()
    const { x, y } = drawn(run, run.state.child, 1 / 3)
    expect([x, y]).toEqual([expect.closeTo(100 + 25 * Math.sqrt(3), 9), expect.closeTo(125, 9)])
  })
})

describe('the camera', () => {
  const following = (options, more = {}) => ({
    tickRate: 30,
    gravity: [0, 400],
    setup({ world, camera }) {
      const ball = world.spawn({ shape: { circle: 5 }, body: { vx: 300 } })
      camera.follow(ball, options)
      return ball
    },
    ...more,
  })

  test('holds a followed body still on screen, through a teleport too', async () => {
    const run = await startInside(
      following({}, { tick: ({ world }, ball) => world.tick === 9 && ball.teleport(9e3, 0) }),
    )
    for (let tick = 0; tick < 30; tick++) {
      run.step()
      for (const alpha of [0, 0.21, 0.99]) {
        const { x, y } = drawn(run, run.state, alpha)
        expect(Math.hypot(x - view(run, alpha)[0], y - view(run, alpha)[1])).toBeLessThan(0.01)
      }
    }
  })

  test('closes all but 1/e of a gap in its smoothing time, and stops at its dead zone and bounds', async () => {
    const run = await startInside()
    const { camera, world } = run.context
    const hero = world.spawn({})
    camera.follow(hero, { smoothing: 0.5, deadZone: [200, 0] })
    run.step()
    hero.x = 1100
    run.step(30)
    expect(camera.x).toBeCloseTo(1000 * (1 - 1 / Math.E), 6)
    Object.assign(camera, { zoom: 2, bounds: [0, 0, 700, 100] })
    run.step()
    expect([camera.x, camera.y]).toEqual([700 - 800 / 2 / 2, 50])
    expect(camera.toWorld(800, 300)).toEqual([700, 50])
    expect(camera.toScreen(500, 60)).toEqual([400, 320])
  })

  test('shakes within its pixels, comes to rest, and leaves the random stream alone', async () => {
    const [run, twin] = [await startInside(), await startInside()]
    run.context.camera.shake(10, 0.5)
    const offsets = after(run, 31, () => Math.abs(view(run, 1)[0] - 400))
    expect(Math.max(...offsets)).toSatisfy((most) => most > 3 && most <= 10)
    expect(offsets.at(-1)).toBe(0)
    expect(run.context.random()).toBe(twin.context.random())
  })
})
