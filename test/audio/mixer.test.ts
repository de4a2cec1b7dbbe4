import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { openChromium } from '../support/chromium.ts'

/** Equal power: a sound in the middle reaches each ear at cos 45°. */
const MIDDLE = Math.SQRT1_2

let chromium
beforeAll(async () => {
  chromium = await openChromium('test/audio/mixer-page.ts')
})
afterAll(() => chromium?.close())
afterEach(() => expect(chromium.errors).toEqual([]))

const render = (options) => chromium.page.evaluate((options) => entry.render(options), options)
const cue = (hz, options) => ({ sound: String(hz), volume: 1, pan: 0, pitch: 1, group: 'effects', ...options })
const play = (hz, options) => ['play', cue(hz, options)]
const music = (hz, fadeSeconds = 0) => [
  'setLoops',
  { music: hz && cue(hz, { group: 'music' }), fadeSeconds, loops: [] },
]
const loops = (...cues) => ['setLoops', { fadeSeconds: 0, loops: cues }]
const near = (values, digits = 2) => values.map((value) => expect.closeTo(value, digits))

/** How loud each [hz, from seconds] is in the left ear, where 1 is as recorded. */
async function levels(script, ask, options) {
  const { amplitudes } = await render({ script, ask, ...options })
  return amplitudes.map(([left]) => left / MIDDLE)
}
const at = (seconds, ...pitches) => pitches.map((hz) => [hz, seconds])

test('a sound comes out at its volume and pitch', async () => {
  const script = { 0: [play(400), play(500, { volume: 0.5 }), play(600, { pitch: 2 })] }
  expect(await levels(script, at(0.3, 400, 500, 600, 1200))).toEqual(near([1, 0.5, 0, 1]))
})

test('a sound out of silence is at its full volume at once', async () => {
  expect(await levels({ 0.5: [play(400)] }, at(0.515, 400))).toEqual(near([1]))
})

test.each([-1, -0.5, 0, 1])('a pan of %d keeps the power and moves it between the ears', async (pan) => {
  const { amplitudes } = await render({ script: { 0: [play(400, { pan })] }, ask: at(0.5, 400) })
  const angle = ((pan + 1) * Math.PI) / 4
  expect(amplitudes[0]).toEqual(near([Math.cos(angle), Math.sin(angle)]))
})

test("a group's volume turns down that group alone, and the master's turns down both", async () => {
  const script = {
    0: [play(400), music(500), ['setVolume', 'music', 0.5]],
    0.5: [['setVolume', 'master', 0.8]],
  }
  expect(await levels(script, [...at(0.35, 400, 500), ...at(0.8, 400, 500)])).toEqual(near([1, 0.25, 0.64, 0.16]))
})

test('of 40 sounds at once, the newest 32 are heard, and the music goes on', async () => {
  const pitches = Array.from({ length: 40 }, (_, index) => 300 + 50 * index)
  const script = { 0: [music(200), ...pitches.map((hz) => play(hz))] }
  const heard = await levels(script, at(0.5, 200, ...pitches), { amplitude: 0.01 })
  expect(heard).toEqual(near([1, ...pitches.map((_, index) => (index < 8 ? 0 : 1))]))
})

test('one sound takes at most six voices, and silences no other', async () => {
  const script = { 0: [play(500), ...Array.from({ length: 50 }, () => play(400))] }
  expect(await levels(script, at(0.5, 400, 500), { amplitude: 0.005 })).toEqual(near([6, 1], 1))
})

test('a din does not clip', async () => {
  const script = { 0: Array.from({ length: 12 }, (_, index) => play(300 + 70 * index)) }
  const { peak } = await render({ script, amplitude: 0.9 })
  expect(peak).toBeLessThanOrEqual(1)
  expect(peak).toBeGreaterThan(0.5)
})

test('music repeats past its end, and fades over to the next', async () => {
  const script = { 0: [music(400)], 0.4: [music(500, 0.4)] }
  const ask = [0.3, 0.556, 0.85].flatMap((seconds) => at(seconds, 400, 500))
  expect(await levels(script, ask, { seconds: 0.1 })).toEqual(near([1, 0, 0.5, 0.5, 0, 1], 1))
})

test('a loop changes its pitch and stops with no click', async () => {
  const script = { 0: [loops(cue(100))], 0.3: [loops(cue(100, { pitch: 2 }))], 0.7013: [loops()] }
  expect(await levels(script, [...at(0.55, 100, 200), ...at(0.8, 200)])).toEqual(near([0, 1, 0], 1))
  // A sine of amplitude A and frequency f steps by at most 2πfA a second.
  expect((await render({ script })).steepest).toBeLessThan((1.2 * 2 * Math.PI * 200 * 0.1 * MIDDLE) / 32_000)
})

test('with no device there is no output, and no warning', async () => {
  expect(await chromium.page.evaluate('entry.open([], false)')).toEqual({ opened: false, warnings: [] })
})

test('a broken sound is named, and stays silent', async () => {
  const { opened, warnings } = await chromium.page.evaluate('entry.open([1, 2, 3], true)')
  expect(opened).toBe(true)
  expect(warnings).toEqual([['hit', 'hit.wav']])
})
