// The conformance suite has a few fixed settings. Here the same laws are held at sizes, masses, angles and rates drawn
// at random, and with gravity from any side, so that no correction can fit only the suite's own numbers.
import { simulate } from 'evenstep/testing'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { engines } from '../../physics-adapters/registry/engines.ts'
import { textbookEngines } from '../support/engines.ts'

const { sin, cos, hypot, sqrt, PI } = Math
const between = (least, most) => fc.noBias(fc.nat(9999)).map((n) => least + ((most - least) * n) / 9999)
const spread = (least, most) => between(Math.log(least), Math.log(most)).map(Math.exp)
const setting = fc.record({
  size: spread(4, 400),
  mass: spread(0.001, 1e7),
  gravity: spread(300, 3000),
  turn: between(-PI, PI),
  tickRate: fc.constantFrom(30, 50, 60, 90, 120, 240),
  share: between(0, 1),
  place: between(-5000, 5000),
})

/** A floor turned by `turn`, with gravity `slope` radians off its normal. `along` and `up` are in its own frame. */
async function onFloor(physics, { size, mass, gravity, turn, tickRate, place }, slope, material) {
  const run = await simulate({ physics, tickRate, setup: () => ({}) })
  const [c, s] = [cos(turn), sin(turn)]
  const at = (along, up) => ({ x: place + along * c + up * s, y: along * s - up * c, angle: turn })
  run.world.gravity = [-gravity * sin(turn - slope), gravity * cos(turn - slope)]
  run.world.spawn({ ...at(0, -100), shape: { box: [9000, 200] }, body: { type: 'static', ...material } })
  return {
    run,
    at,
    put: (shape, gap = 0) => run.world.spawn({ ...at(0, size / 2 + gap), shape, body: { mass, ...material } }),
    along: ({ x, y }) => (x - place) * c + y * s,
    gap: ({ x, y }) => (x - place) * s - y * c - size / 2,
    speed: ({ vx, vy }) => vx * c + vy * s,
    play: (seconds) => run.step(Math.round(seconds * tickRate)),
  }
}

function accelerationOf(body, { play, speed }) {
  play(0.2)
  const before = speed(body)
  play(1)
  return speed(body) - before
}

const expectWithin = (percent, measured, right) => expect(Math.abs(measured / right - 1) * 100).toBeLessThan(percent)

const LAWS = {
  'a box slides at g (sin θ − μ cos θ)': [
    'polygons',
    async (physics, given) => {
      const [slope, friction] = [0.35 + 0.5 * given.share, 0.25 * given.share]
      const floor = await onFloor(physics, given, slope, { friction })
      const measured = accelerationOf(floor.put({ box: [1.5 * given.size, given.size] }), floor)
      expectWithin(3, measured, given.gravity * (sin(slope) - friction * cos(slope)))
      return floor.run
    },
  ],
  'a box stays where tan θ is less than μ': [
    'polygons',
    async (physics, given) => {
      const slope = 0.6 * given.share
      const floor = await onFloor(physics, given, slope, { friction: 1.3 * Math.tan(slope) + 0.05 })
      const box = floor.put({ box: [1.5 * given.size, given.size] })
      floor.play(1)
      expect(hypot(floor.along(box), floor.gap(box))).toBeLessThan(0.5)
      return floor.run
    },
  ],
  'a disc rolls at ⅔ g sin θ': [
    'contact rotation',
    async (physics, given) => {
      const slope = 0.05 + 0.35 * given.share
      const floor = await onFloor(physics, given, slope, { friction: 0.6 })
      expectWithin(
        3,
        accelerationOf(floor.put({ circle: given.size / 2 }), floor),
        (2 / 3) * given.gravity * sin(slope),
      )
      return floor.run
    },
  ],
  'a ball rises to e² of its drop': [
    'polygons',
    async (physics, given) => {
      const restitution = 0.5 + 0.5 * given.share
      const floor = await onFloor(physics, given, 0, { restitution })
      const ball = floor.put({ circle: given.size / 2 }, 300)
      const fall = sqrt(600 / given.gravity)
      floor.play(fall * (1 + restitution / 2))
      let peak = 0
      for (let tick = 0; tick < fall * given.tickRate; tick++) {
        floor.run.step()
        peak = Math.max(peak, floor.gap(ball))
      }
      expectWithin((6 * 60) / Math.min(60, given.tickRate), peak, 300 * restitution ** 2)
      return floor.run
    },
  ],
  'a pendulum swings in 2π √(L ⁄ g)': [
    'distance joints',
    async (physics, given) => {
      const length = 100 + 400 * given.share
      const floor = await onFloor(physics, given, 0.1, {})
      const bob = floor.put({ circle: given.size / 2 }, 100)
      const { x, y } = floor.at(0, given.size / 2 + 100 + length)
      floor.run.world.joint({ type: 'distance', a: bob, to: [x, y] })
      const middle = length * sin(0.1)
      let [ticks, before] = [0, 0]
      for (; floor.along(bob) < middle && ticks < 2000; ticks++) {
        before = floor.along(bob)
        floor.run.step()
      }
      // A quarter of a swing, less the half tick by which stepping may lead.
      const quarter = (ticks - (floor.along(bob) - middle) / (floor.along(bob) - before)) / given.tickRate
      const right = (PI / 2) * sqrt(length / given.gravity)
      expect(Math.abs(quarter - right)).toBeLessThan(0.01 * right + 0.5 / given.tickRate)
      return floor.run
    },
  ],
}

describe.each(textbookEngines)('%s, at any size, mass, angle and tick rate', (physics) => {
  for (const [law, [need, holds]] of Object.entries(LAWS)) {
    test.runIf(engines[physics].capabilities.includes(need))(law, async () => {
      const property = fc.asyncProperty(setting, async (given) => (await holds(physics, given)).dispose())
      await fc.assert(property, { seed: 5, numRuns: Number(process.env.RUNS ?? 15), endOnFailure: true })
    })
  }
})
