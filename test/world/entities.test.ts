import { describe, expect, test } from 'vitest'
import { after, start, startInside, tap } from '../support/start.ts'

const folder = new URL('../fixtures/maps/', import.meta.url)

test('a removed entity never stands for the one that takes its slot, and takes its children along', async () => {
  const { world } = await start()
  const parent = world.spawn({ name: 'a', tag: 'thing', data: { worth: 3 } })
  const child = world.spawn({ parent, tag: 'thing' })
  parent.remove()
  const next = [world.spawn({ name: 'a', tag: 'thing' }), world.spawn({})]
  parent.remove()
  expect([parent.alive, child.alive, parent.data.worth]).toEqual([false, false, 3])
  expect(world.all()).toEqual(next)
  expect(world.find('a')).toBe(next[0])
  expect(world.all('thing')).toEqual([next[0]])
})

test("toWorld takes a point through an entity's scale, turn and parents", async () => {
  const { world } = await start()
  const tank = world.spawn({ x: 100, y: 50, angle: Math.PI / 2, scale: 2 })
  const gun = world.spawn({ parent: tank, x: 10, angle: Math.PI / 2 })
  const near = (point) => point.map((value) => expect.closeTo(value, 9))
  expect([gun.toWorld(), gun.toWorld(5, 0)]).toEqual([near([100, 70]), near([90, 70])])
})

test('a lifetime of half a second lasts thirty ticks', async () => {
  const run = await start()
  const spark = run.world.spawn({ lifetime: 0.5 })
  expect(after(run, 40, () => spark.alive).lastIndexOf(true)).toBe(29)
})

test('the random stream follows its seed, and is spread evenly', async () => {
  const draws = async (seed) => Array.from({ length: 20_000 }, (await start({}, { seed })).context.random)
  const [one, again, two] = [await draws(1), await draws(1), await draws(2)]
  expect(one).toEqual(again)
  expect(one[0]).not.toBe(two[0])
  const counts = new Array(10).fill(0)
  for (const draw of one) counts[Math.floor(10 * draw)]++
  // Chi-squared with nine degrees of freedom is under 27.9 in 999 of 1,000 cases.
  expect(counts.reduce((sum, count) => sum + (count - 2000) ** 2 / 2000, 0)).toBeLessThan(27.9)
})

describe('timers', () => {
  test.each([30, 60, 144])('fire in the nearest tick, and do not drift, at %i ticks a second', async (tickRate) => {
    const run = await start({
      tickRate,
      setup({ timers }) {
        timers.after(0.5, 'once')
        timers.every(0.071, 'again')
        return { once: [], again: [] }
      },
      tick({ timers, world }, fired) {
        for (const name in fired) if (timers.fired(name)) fired[name].push(world.tick)
      },
    })
    run.step(10 * tickRate)
    expect(run.state.once).toEqual([tickRate / 2])
    expect(run.state.again).toHaveLength(140)
    for (const [index, tick] of run.state.again.entries()) {
      expect(Math.abs(tick - (index + 1) * 0.071 * tickRate)).toBeLessThanOrEqual(0.5 + 1e-6)
    }
  })

  test('wait while time is frozen, as do bodies', async () => {
    const run = await start()
    const { timers, time, world } = run.context
    const ball = world.spawn({ body: { vx: 60 } })
    timers.after(1, 'bell')
    time.frozen = true
    run.step(100)
    expect([timers.remaining('bell'), ball.x]).toEqual([1, 0])
  })
})

describe('a tween', () => {
  test.each([
    ['linear', 25],
    ['in', 6.25],
    ['out', 43.75],
    ['inOut', 15.625],
    ['bounce', 100 * (2.75 / 4) ** 2],
    ['back', 100 * (1 + 2.70158 * (-0.75) ** 3 + 1.70158 * 0.75 ** 2)],
  ])("eased by '%s' is at %d after a quarter, and ends exactly", async (ease, quarter) => {
    const run = await start()
    const thing = run.world.spawn({})
    thing.tween({ x: 100 }, { seconds: 1, delay: 0.5, ease })
    const places = after(run, 100, () => thing.x)
    expect([places[29], places[44], places[89], places[99]]).toEqual([0, expect.closeTo(quarter, 6), 100, 100])
  })

  test('drives a kinematic body there and back by its velocity, and stops it', async () => {
    const run = await start()
    const lift = run.world.spawn({ shape: { box: [9, 9] }, body: { type: 'kinematic' } })
    lift.tween({ y: -120 }, { seconds: 1, yoyo: true })
    const speeds = after(run, 130, () => Math.round(lift.vy) + 0)
    expect(speeds).toEqual([...Array(60).fill(-120), ...Array(60).fill(120), ...Array(10).fill(0)])
    expect(lift.y).toBeCloseTo(0, 9)
  })

  test('that loops is never drawn on its way back to the start', async () => {
    const run = await startInside()
    run.world.spawn({}).tween({ x: 70 }, { seconds: 0.11, loop: true })
    const moves = after(run, 40, () => run.picture.poses[0] - run.picture.previousPoses[0])
    for (const move of moves) expect(move).toBeCloseTo(70 / 0.11 / 60, 9)
  })

  test('that loops lets a painter reuse the poses of the tick before only when they are the previous ones', async () => {
    const run = await startInside()
    const { picture } = run
    run.world.spawn({}).tween({ x: 70 }, { seconds: 0.11, loop: true })
    let reused = 0
    for (let tick = 0; tick < 40; tick++) {
      const [revision, poses] = [picture.revision, picture.poses.slice()]
      run.step()
      if (picture.previousRevision !== revision) continue
      expect(picture.previousPoses).toEqual(poses)
      reused++
    }
    expect(reused).toBeGreaterThan(30)
  })

  test('is replaced by a later one of the same field, and ends with its entity', async () => {
    const run = await start()
    const thing = run.world.spawn({})
    thing.tween({ x: 100, y: 100 }, { seconds: 1 })
    thing.tween({ x: -10 }, { seconds: 0 })
    run.step(30)
    expect([thing.x, thing.y]).toEqual([-10, expect.closeTo(50, 9)])
    thing.remove()
    const next = run.world.spawn({})
    run.step(5)
    expect(next.y).toBe(0)
  })
})

test('an animation shows each frame for its time, and a change of look does not start it again', async () => {
  const animations = { walk: { frames: [1, 2, 3], rate: 20 }, fall: { frames: [2, 0], rate: 60, loop: false } }
  const run = await start({ assets: { hero: { image: 'tiles.png', frameSize: [4, 4], animations } } }, { folder })
  const hero = run.world.spawn({ look: { image: 'hero', animation: 'walk' } })
  const frames = after(run, 10, () => {
    hero.setLook({ flipX: run.world.tick % 2 === 0 })
    hero.play('walk')
    return hero.frame
  })
  expect(frames).toEqual([1, 1, 2, 2, 2, 3, 3, 3, 1, 1])
  hero.play('fall')
  run.step(5)
  expect([hero.frame, hero.animation, hero.width]).toEqual([0, undefined, 4])
  expect(() => hero.play('wlak')).toThrow("Did you mean 'walk'?")
})

test('a scene frees what it made, and leaves what the game made', async () => {
  const log = []
  const run = await start({
    physics: 'planck',
    gravity: [0, 1000],
    actions: { next: ['Space'] },
    setup: ({ world }) => ({ hero: world.spawn({ name: 'hero', shape: { circle: 5 }, body: {} }) }),
    scenes: {
      level: {
        setup({ world, timers, camera }, { hero }) {
          const floor = world.spawn({ y: 10, shape: { box: [99, 10] }, body: { type: 'static' } })
          timers.every(1, 'wave')
          camera.zoom = 3
          const joint = world.joint({ type: 'rope', a: hero, to: [0, -99] })
          return { made: [floor, joint, world.field({ type: 'drag', linear: 1 })] }
        },
        tick: ({ input, scenes }) => input.pressed('next') && scenes.go('over'),
        teardown: (_, { made }) => log.push(made.every(({ alive }) => alive)),
      },
      over: { setup: () => ({}), tick: ({ world }) => log.push(...world.contacts.began, ...world.contacts.ended) },
    },
  })
  const { made } = run.scene
  run.step(10)
  tap(run, 'next')
  run.step(3)
  const { scenes, timers, camera } = run.context
  expect(made.map(({ alive }) => alive)).toEqual([false, false, false])
  expect([scenes.current, timers.remaining('wave'), camera.zoom, log]).toEqual(['over', 0, 1, [true]])
  expect(run.world.all()).toEqual([run.state.hero])
})
