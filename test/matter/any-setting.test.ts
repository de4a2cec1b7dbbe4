// The conformance scenes fix their sizes, masses, angles and tick rates. These draw them at random.
import { simulate } from 'evenstep/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const GRAVITY = 1000
const between = (least, most) => fc.integer({ min: 0, max: 1000 }).map((n) => least + ((most - least) * n) / 1000)
const anyScale = (least, most) => between(Math.log(least), Math.log(most)).map(Math.exp)
const SETTING = {
  tickRate: fc.integer({ min: 20, max: 240 }),
  size: anyScale(3, 1000),
  mass: anyScale(1e-3, 1e8),
  turn: between(-Math.PI, Math.PI),
}

/** Plays a scene in a world that is turned by `turn`, gravity and all. The scene's own x runs along its floor. */
function holds(name, extra, scene) {
  test(name, async () => {
    const property = fc.asyncProperty(fc.record({ ...SETTING, ...extra }), async (setting) => {
      const { tickRate, turn, mass } = setting
      const turned = (x, y, by = turn) => [x * Math.cos(by) - y * Math.sin(by), x * Math.sin(by) + y * Math.cos(by)]
      const run = await simulate({ physics: 'matter', tickRate, setup: () => ({}) })
      const spawn = (shape, x, y, { vx = 0, vy = 0, ...body } = {}, angle = 0) => {
        const [place, velocity] = [turned(x, y), turned(vx, vy)]
        const moving = body.type === 'static' ? {} : { mass, vx: velocity[0], vy: velocity[1] }
        return run.world.spawn({ x: place[0], y: place[1], angle: turn + angle, shape, body: { ...moving, ...body } })
      }
      scene(setting, {
        world: run.world,
        spawn,
        turned,
        placeOf: ({ x, y }) => turned(x, y, -turn),
        velocityOf: ({ vx, vy }) => turned(vx, vy, -turn),
        floor(body, slope = 0) {
          run.world.gravity = turned(0, GRAVITY, turn - slope)
          return spawn({ box: [20_000, 200] }, 0, 100, { type: 'static', ...body })
        },
        play(seconds, after = () => {}) {
          const ticks = Math.round(seconds * tickRate)
          for (let tick = 0; tick < ticks; tick++) after(run.step())
          return ticks / tickRate
        },
      })
      run.dispose()
    })
    await fc.assert(property, { seed: 1, numRuns: Number(process.env.RUNS ?? 30), endOnFailure: true })
  })
}

const ratio = (measured, expected) => Math.abs(measured / expected - 1)

holds('a box slides down a slope by Coulomb’s law', { slope: between(0.1, 0.7), share: between(0, 0.9) }, (s, lab) => {
  const friction = s.share * Math.tan(s.slope)
  lab.floor({ friction }, s.slope)
  const box = lab.spawn({ box: [s.size, s.size] }, 0, -s.size / 2, { friction })
  const seconds = lab.play(1)
  const expected = GRAVITY * (Math.sin(s.slope) - friction * Math.cos(s.slope)) * seconds
  expect(Math.abs(lab.velocityOf(box)[0] - expected)).toBeLessThan(0.005 * GRAVITY * Math.sin(s.slope))
})

holds('a box that friction holds does not creep', { slope: between(0.05, 0.7), spare: between(1.05, 3) }, (s, lab) => {
  const friction = s.spare * Math.tan(s.slope)
  lab.floor({ friction }, s.slope)
  const box = lab.spawn({ box: [s.size, s.size] }, 0, -s.size / 2, { friction, canSleep: false })
  lab.play(5)
  expect(Math.abs(lab.placeOf(box)[0])).toBeLessThan(0.5)
})

holds('a disc rolls at two thirds of g sin θ', { slope: between(0.02, 0.9) }, (s, lab) => {
  lab.floor({ friction: 0.6 }, s.slope)
  const disc = lab.spawn({ circle: s.size / 2 }, 0, -s.size / 2, { friction: 0.6 })
  const seconds = lab.play(1)
  expect(ratio(lab.velocityOf(disc)[0], (2 / 3) * GRAVITY * Math.sin(s.slope) * seconds)).toBeLessThan(0.01)
})

holds('a ball rises to e² of its height', { height: between(100, 600), restitution: between(0.5, 1) }, (s, lab) => {
  lab.floor()
  const ball = lab.spawn({ circle: s.size / 2 }, 0, -s.size / 2 - s.height, { restitution: s.restitution })
  lab.play(Math.sqrt((2 * s.height) / GRAVITY) + 0.1)
  let highest = 0
  lab.play(1.1, () => {
    highest = Math.max(highest, -lab.placeOf(ball)[1] - s.size / 2)
  })
  expect(ratio(highest, s.restitution ** 2 * s.height)).toBeLessThan(0.03)
})

const CLASH = { speed: anyScale(5, 3000), heavier: anyScale(0.01, 100), restitution: between(0.2, 1) }
holds('two balls part as momentum and restitution say', CLASH, ({ size, mass, speed, heavier, restitution }, lab) => {
  lab.spawn({ circle: size / 2 }, -size - 0.21 * speed, 0, { vx: speed, restitution })
  const struck = lab.spawn({ circle: size / 2 }, 0, 0, { mass: mass * heavier })
  lab.play(0.5)
  expect(ratio(lab.velocityOf(struck)[0], ((1 + restitution) * speed) / (1 + heavier))).toBeLessThan(0.01)
})

// Contacts give by the square of the tick's length, so a tower of small boxes needs a usual tick rate.
const TOWER = { size: anyScale(20, 1000), tickRate: fc.integer({ min: 30, max: 240 }) }
holds('a tower of eight stands, and falls asleep', TOWER, ({ size }, lab) => {
  lab.floor()
  const boxes = Array.from({ length: 8 }, (_, level) => lab.spawn({ box: [size, size] }, 0, -(level + 0.5) * size))
  lab.play(8)
  const [x, y] = lab.placeOf(boxes[7])
  expect(Math.hypot(x, y + 7.5 * size)).toBeLessThan(size / 8)
  expect(boxes[7].asleep).toBe(true)
})

const RIDE = { speed: anyScale(5, 1500), round: fc.boolean(), size: anyScale(6, 200), tile: between(16, 100) }
holds('a body keeps its speed over separate tiles', RIDE, ({ size, speed, round, tile }, lab) => {
  lab.floor().remove()
  for (let x = -size; x < speed * 1.2 + size + tile; x += tile) {
    lab.spawn({ box: [tile, tile] }, x, tile / 2, { type: 'static', friction: 0 })
  }
  const body = lab.spawn(round ? { circle: size / 2 } : { box: [size, size] }, 0, -size / 2, { vx: speed })
  lab.play(1)
  expect(ratio(lab.velocityOf(body)[0], speed)).toBeLessThan(0.01)
})

const SHOT = {
  size: anyScale(1, 30),
  speed: anyScale(1000, 50_000),
  slant: between(-1, 1),
  spin: between(-60, 60),
  round: fc.boolean(),
  restitution: between(0, 1),
}
holds('a bullet stays in a box of walls one pixel thick', SHOT, ({ size, speed, slant, round, ...s }, lab) => {
  for (const side of [-100, 100]) {
    lab.spawn({ box: [1, 201] }, side, 0, { type: 'static' })
    lab.spawn({ box: [201, 1] }, 0, side, { type: 'static' })
  }
  const body = { vx: speed, vy: speed * slant, spin: s.spin, restitution: s.restitution, bullet: true }
  const shot = lab.spawn(round ? { circle: size / 2 } : { box: [size, size / 3] }, 3, 7, body)
  lab.play(1)
  expect(Math.max(...lab.placeOf(shot).map(Math.abs))).toBeLessThan(100)
})

holds('a pendulum keeps its period', { length: between(100, 600) }, ({ length, size, tickRate }, lab) => {
  lab.floor().remove()
  const bob = lab.spawn({ circle: size / 2 }, length * Math.sin(0.1), length * Math.cos(0.1))
  lab.world.joint({ type: 'distance', a: bob, to: [0, 0] })
  const rate = Math.sqrt(GRAVITY / length) / (1 + 0.1 ** 2 / 16)
  const seconds = lab.play((2.25 * 2 * Math.PI) / rate)
  const expected = length * Math.sin(0.1 * Math.cos(rate * seconds))
  expect(Math.abs(lab.placeOf(bob)[0] - expected)).toBeLessThan(0.1 * length * (0.02 + rate / tickRate / 4))
})

holds('a slow drift through empty space never falls asleep', { speed: anyScale(0.01, 0.5) }, (s, lab) => {
  const body = lab.spawn({ circle: s.size }, 0, 0, { vx: s.speed })
  const seconds = lab.play(2)
  expect(ratio(lab.placeOf(body)[0], s.speed * seconds)).toBeLessThan(1e-6)
})
