import { expect, test } from 'vitest'
import { checkEmitter } from '../../renderer/sim/systems/particles/check-emitter.ts'
import { Particles } from '../../renderer/sim/systems/particles/particles.ts'

const sheet = { frames: [{ fullWidth: 8 }, { fullWidth: 24 }], frameNames: new Map([['puff', 1]]) }
const assets = { sheets: new Map([['smoke', sheet]]) }
const near = (values, digits = 9) => values.map((value) => expect.closeTo(value, digits))
const pairs = (numbers, count) => Array.from({ length: count }, (_, at) => [numbers[2 * at], numbers[2 * at + 1]])

function emit(options, { rate = 60, seed = 1 } = {}) {
  const pose = [0, 0, 0]
  const particles = new Particles(
    { worldPose: (_slot, into) => into.set(pose), gravity: Float64Array.of(0, 1000) },
    seed,
  )
  particles.add(3, checkEmitter('spawn', options, assets))
  const step = (ticks = 1) => {
    for (let tick = 0; tick < ticks; tick++) particles.step(1 / rate)
  }
  const now = () => pairs(particles.batches[0].positions, particles.batches[0].count)
  const before = () => pairs(particles.batches[0].previousPositions, particles.batches[0].count)
  return { particles, emitter: particles.emitter(3), pose, step, now, before }
}

test('a particle lies on the exact parabola, and starts from where it was born', () => {
  const { emitter, step, now, before } = emit({ spread: 0, speed: 100, life: 5, gravityScale: 0.5 })
  emitter.burst(1, { x: 30, y: 40, angle: -Math.PI / 2, vx: 7 })
  step()
  expect(before()).toEqual([[30, 40]])
  step(59)
  expect(now()).toEqual([near([37, 40 - 100 + 250])])
})

test('its own acceleration replaces gravity, and damping is exponential', () => {
  const { step, now } = emit({ burst: 1, spread: 0, speed: 100, life: 5, acceleration: [0, -20], damping: 2 })
  step(60)
  const coast = (1 - Math.exp(-2)) / 2
  expect(now()).toEqual([near([100 * coast, (-20 * (1 - coast)) / 2])])
})

test.each([10, 60, 144])('a moving emitter lays an even trail at %i ticks a second', (rate) => {
  const { pose, step, now } = emit({ rate: 50, spread: 0, direction: Math.PI / 2, gravityScale: 0, life: 9 }, { rate })
  step(rate)
  for (let tick = 1; tick <= rate; tick++) {
    pose[0] = (500 * tick) / rate
    step()
  }
  expect(now().slice(50)).toEqual(Array.from({ length: 50 }, (_, born) => near([10 * (born + 1), 98 - 2 * born], 6)))
})

test('no trail is laid along a teleport', () => {
  const { particles, pose, step, now, before } = emit({ rate: 600, speed: 0, gravityScale: 0 })
  step()
  pose[0] = 1000
  particles.teleported(3)
  step()
  expect([...now().slice(10), ...before().slice(10)]).toEqual(Array(20).fill([1000, 0]))
})

test.each([300, 9000])('of %i particles, each lives its own life and keeps its own motion', (count) => {
  const { particles, emitter, step, now } = emit({ gravityScale: 0, spread: 0, speed: 60 })
  for (let index = 0; index < count; index++) emitter.burst(1, { x: index % 60, life: (1 + (index % 60)) / 60 })
  for (let tick = 1; tick <= 61; tick++) {
    step()
    expect(emitter.count).toBe((count * (61 - tick)) / 60)
    const { births } = particles.batches[0]
    expect(now().every(([x], index) => Math.abs(x - tick + 1 - 60 * births[4 * index + 1]) < 1e-9)).toBe(true)
  }
})

test('particles fill their ranges and their area evenly', () => {
  const fan = emit({ burst: 4000, speed: [60, 120], direction: 1, spread: 0.5, gravityScale: 0 })
  fan.step()
  const ends = (values) => [Math.min(...values), Math.max(...values)]
  expect(ends(fan.now().map(([x, y]) => Math.hypot(x, y)))).toEqual(near([1, 2], 2))
  expect(ends(fan.now().map(([x, y]) => Math.atan2(y, x)))).toEqual(near([0.75, 1.25], 2))
  const disc = emit({ area: 10 })
  disc.emitter.burst(4000)
  expect(disc.now().filter(([x, y]) => Math.hypot(x, y) < 5).length / 4000).toBeCloseTo(0.25, 1)
  const strip = emit({ area: [100, 2] })
  strip.emitter.burst(4000, { angle: Math.PI / 2 })
  expect(ends(strip.now().map(([, y]) => y))).toEqual(near([-50, 50], 0))
})

test('no more than max are ever alive', () => {
  const { emitter, step } = emit({ max: 100, rate: 1e300 })
  step(3)
  emitter.burst(Number.MAX_SAFE_INTEGER)
  expect(emitter.count).toBe(100)
  emitter.clear()
  expect(emitter.count).toBe(0)
})

test('frozen time holds the picture still', () => {
  const { particles, step, now, before } = emit({ burst: 5 })
  step(3)
  const shown = now()
  particles.hold()
  expect([now(), before()]).toEqual([shown, shown])
})

test('a seed gives one picture, which a saved copy goes on to as well', () => {
  const options = { rate: 333, life: [0.1, 0.4], area: 5 }
  const [whole, resumed, other] = [1, 2, 2].map((seed) => emit(options, { seed }))
  whole.step(20)
  const saved = structuredClone(whole.particles.save())
  whole.step(20)
  resumed.particles.load(saved)
  resumed.step(20)
  other.step(40)
  expect(resumed.now()).toEqual(whole.now())
  expect(other.now()).not.toEqual(whole.now())
})

test('an image gives its frame and its own width', () => {
  const { content } = checkEmitter('spawn', { image: 'smoke', frame: 'puff', colour: ['red', '#00f0'] }, assets)
  expect(content).toMatchObject({ sheet: 'smoke', frame: 1, sizes: [24], colours: [0xff0000ff, 0x0000ff00] })
})

test.each([
  [{ rat: 1 }, /unknown option 'emitter.rat'. Did you mean 'rate'/],
  [{ life: [0, 1] }, /emitter.life needs more than 0 seconds/],
  [{ speed: [5, 1] }, /emitter.speed needs a number, or the least and the greatest/],
  [{ spread: 90 }, /emitter.spread needs a number from 0 to 6.28/],
  [{ area: [1, Number.NaN] }, /emitter.area needs/],
  [{ max: 1e7 }, /emitter.max needs a whole number from 1 to 1000000/],
  [{ size: [1, 2, 3, 4, 5] }, /emitter.size needs one to 4 values/],
  [{ colour: 'rde' }, /emitter.colour needs a colour/],
  [{ image: 'smok' }, /Did you mean 'smoke'/],
  [{ image: 'smoke', frame: 2 }, /emitter.frame needs a whole number from 0 to 1/],
])('the emitter %j is refused by name', (options, message) => {
  expect(() => checkEmitter('spawn', options, assets)).toThrow(message)
})

test('a bad burst emits nothing, and a handle throws once its entity is removed', () => {
  const { particles, emitter } = emit({})
  expect(() => emitter.burst(5, { x: Number.NaN })).toThrow('emitter.burst: x needs a finite number, got NaN.')
  expect(emitter.count).toBe(0)
  particles.remove(3)
  expect(() => emitter.burst(5)).toThrow(/emitter.burst: its entity has been removed/)
  expect(particles.batches).toEqual([])
})
