import { expect, test } from 'vitest'
import { art, emitter, sink, sinkStage } from './kitchen-sink.ts'
import { openPainterRig } from './painter-rig.ts'
import type { Thing } from './scene.ts'
import { png, Shot } from './shot.ts'

const rig = openPainterRig()

test.each([
  { density: 1, pixelArt: false },
  { density: 1.25, pixelArt: false, background: '#2348' },
  { density: 2, pixelArt: true },
])('WebGL and Canvas2D draw a scene of everything alike: %o', async (changes) => {
  const [canvas] = await rig.paint('canvas', { ...sinkStage, ...changes }, sink)
  const [webgl] = await rig.paint('webgl', { ...sinkStage, ...changes }, sink)
  expect(canvas.colours().length).toBeGreaterThan(1000)
  expect(webgl.shareUnlike(canvas, 0.2)).toBeLessThan(changes.pixelArt ? 0.0005 : 0.01)
})

test('a lost context comes back showing the latest tick', async () => {
  const latest = { ...sink, alphas: [1] }
  const [expected] = await rig.paint('webgl', sinkStage, latest)
  const restored = new Shot(await rig.call('paintThroughLoss', sinkStage, { things: sink.things.slice(0, 12) }, latest))
  expect(restored.data.equals(expected.data)).toBe(true)
})

test('Canvas2D takes the place of a context that does not come back', async () => {
  const [stage, latest] = [
    { ...sinkStage, density: 1.25 },
    { ...sink, alphas: [1] },
  ]
  const [expected] = await rig.paint('canvas', stage, latest)
  const { kind, html, pixels } = await rig.call('paintAfterLastLoss', stage, latest)
  expect(kind).toBe('canvas')
  expect(html).toMatch(/^<canvas[^>]* class="picture"[^>]*><\/canvas>$/)
  expect(new Shot(pixels).shareUnlike(expected, 0.02)).toBe(0)
})

test('a frame with no tick makes the same few calls for 6,000 mixed entities as for 6, and uploads nothing', async () => {
  const kinds: Thing[] = [
    { look: { image: 'quarters' } },
    { shape: { circle: 2 }, look: { blendMode: 'add' } },
    { look: { image: 'white', parallax: 0.5 } },
    { x: -1000, look: { text: 'label' } },
    { look: { image: 'packed' } },
    { depth: 1, content: emitter({}), particles: [{ from: [0, 0], to: [1, 1], born: 0, life: 3 }] },
  ]
  for (const copies of [1, 1000]) {
    const things = Array.from({ length: copies }, () => kinds).flat()
    const { tick, frame } = await rig.call('callsFor', { ...art, size: [8, 8] }, { things })
    expect(frame).toEqual({ clear: 1, uniform3fv: 1, uniform4fv: 2, uniform4i: 2, drawElementsInstanced: 2 })
    // Both poses and the particles, each as whole rows and a remainder. Nothing else has changed.
    expect(tick.texSubImage2D).toBe(copies === 1 ? 3 : 6)
  }
})

test("'auto' takes Canvas2D where WebGL2 runs in software", async () => {
  expect(await rig.call('autoChoice', { size: [8, 8] })).toBe('canvas')
})

test('an image too large for the GPU is named', async () => {
  const files = { 'wide.png': png(20_000, 1, () => [0, 0, 0, 255]) }
  const painting = rig.paint('webgl', { size: [8, 8], files, assets: { wide: { image: 'wide.png' } } })
  await expect(painting).rejects.toThrow(/'wide.png' is 20000 × 1/)
})

test('a broken image or font is named', async () => {
  const garbled = Buffer.from(
    png(64, 64, (x, y) => [x, y, 0, 255]),
    'base64',
  )
  garbled.fill(7, garbled.indexOf('IDAT') + 4, garbled.length - 16)
  const files = { 'art/héro.png': garbled.toString('base64'), 'title.ttf': btoa('not a font') }
  const load = (declaration: { image: string } | { font: string }) =>
    rig.paint('canvas', { size: [8, 8], files, assets: { broken: declaration } })
  await expect(load({ image: 'art/héro.png' })).rejects.toThrow(/'art\/héro.png' is not an image/)
  await expect(load({ font: 'title.ttf' })).rejects.toThrow(/'title.ttf' is not a font/)
})
