import { defineGame } from 'evenstep'
import { describe, expect, test } from 'vitest'
import { after, start, startInside } from '../support/start.ts'
import { BLUE, GREEN, RED, sink, sinkStage } from './kitchen-sink.ts'
import { openPainterRig, PAINTERS } from './painter-rig.ts'
import { Shot } from './shot.ts'

const rig = openPainterRig()

/** A square of a shot, turned back a quarter turn if asked. */
function cut(shot: Shot, left: number, top: number, side: number, turned = false): Shot {
  const pixels = Array.from({ length: side * side }, (_, at) => {
    const [x, y] = [at % side, Math.floor(at / side)]
    return turned ? shot.at(left + y, top + side - 1 - x) : shot.at(left + x, top + y)
  })
  return new Shot({ width: side, height: side, data: Buffer.from(pixels.flat()).toString('base64') })
}

describe.each(PAINTERS)('the %s painter', (painter) => {
  // All kinds of content, but for what is fixed to the screen.
  const things = sink.things.filter(({ look }) => look?.layer !== 'hud' && look?.layer !== 'window')

  test('shows through a second camera, and through a turned one, what the main camera shows from there', async () => {
    const camera = [150, 150, 1]
    const elsewhere = { things, camera: [9000, 0, 1], viewport: [0, 0, 100, 300] } as const
    const viewport = [100, 0, 300, 300] as const
    const [plain, second, turned] = await rig.paint(
      painter,
      sinkStage,
      { things, camera },
      { ...elsewhere, others: [{ camera, viewport }] },
      { ...elsewhere, others: [{ camera: [...camera, Math.PI / 2], viewport }] },
    )
    const expected = cut(plain, 50, 0, 300)
    expect(expected.colours().length).toBeGreaterThan(1000)
    expect(cut(second, 100, 0, 300).shareUnlike(expected, 0.05)).toBeLessThan(0.0005)
    expect(cut(turned, 100, 0, 300, true).shareUnlike(expected, 0.2)).toBeLessThan(0.002)
    expect(cut(turned, 0, 0, 100).data.equals(cut(second, 0, 0, 100).data)).toBe(true)
  })

  test('turns a camera by the shortest arc, and leaves fixed layers upright', async () => {
    const dot = (fill: string, layer: string) => ({ x: 300, y: 150, shape: { circle: 5 }, look: { fill, layer } })
    const [shot] = await rig.paint(painter, sinkStage, {
      things: [dot('#f00', 'main'), dot('#0f0', 'hud')],
      previousCamera: [200, 150, 1, 2 * Math.PI],
      camera: [200, 150, 1, 1],
      alphas: [0.5],
    })
    expect([shot.at(200 + 100 * Math.cos(0.5), 150 - 100 * Math.sin(0.5)), shot.at(300, 150)]).toEqual([RED, GREEN])
  })

  test("draws a minimap's own layers on its backdrop, and the fixed layers over every camera", async () => {
    const box = (fill: string, layer: string, side: number) => ({
      x: 200,
      y: 150,
      shape: { box: [side, side] },
      look: { fill, layer },
    })
    const minimap = {
      camera: [200, 150, 0.5],
      viewport: [150, 100, 100, 100],
      shownLayers: ['far'],
      backdrop: 0xffffffff,
    }
    const [shot] = await rig.paint(painter, sinkStage, {
      things: [box('#00f', 'far', 100), box('#f00', 'main', 200), box('#0f0', 'hud', 10)],
      others: [minimap as never],
    })
    expect([140, 160, 180, 200].map((x) => shot.at(x, 150))).toEqual([RED, [255, 255, 255, 255], BLUE, GREEN])
  })
})

test('toScreen and toWorld go by the angle and the viewport', async () => {
  const { context } = await start({ cameras: { side: { viewport: [400, 0, 400, 200] } } })
  Object.assign(context.cameras.side, { x: 10, y: 20, zoom: 2, angle: Math.PI / 2 })
  expect(context.cameras.side.toScreen(15, 20)).toEqual([expect.closeTo(600), expect.closeTo(90)])
  expect(context.cameras.side.toWorld(600, 90)).toEqual([expect.closeTo(15), expect.closeTo(20)])
  expect(context.cameras.main).toBe(context.camera)
})

test('a camera keeps its turned viewport within its bounds', async () => {
  const run = await start({ cameras: { main: { viewport: [0, 0, 400, 200] } } })
  Object.assign(run.context.camera, { x: -99, y: -99, angle: Math.PI / 2, bounds: [0, 0, 1000, 1000] })
  run.step()
  expect([run.context.camera.x, run.context.camera.y]).toEqual([expect.closeTo(100), expect.closeTo(200)])
})

test.each([false, true])('a shake shows what is outside the bounds only if asked to: %s', async (pastBounds) => {
  const run = await startInside()
  run.context.camera.bounds = [0, 0, 2000, 2000]
  run.context.camera.shake(12, 1, { pastBounds })
  const xs = after(run, 30, () => run.picture.camera[0])
  expect([Math.min(...xs) < 400, Math.max(...xs) > 405]).toEqual([pastBounds, true])
})

test('cameras are saved and rewound, and a scene starts with them as the game left them', async () => {
  const game = defineGame({
    rewind: { seconds: 1 },
    cameras: { side: {} },
    setup: ({ cameras }) => void Object.assign(cameras.side, { zoom: 2 }),
    scenes: {
      level: {
        setup() {},
        tick({ world, cameras }) {
          if (world.tick < 9) Object.assign(cameras.side, { angle: world.tick, viewport: [0, 0, 1 + world.tick, 9] })
        },
      },
    },
  })
  const run = await start(game)
  const { cameras, saves, time, scenes } = run.context
  const read = (act: () => void) => {
    act()
    run.step()
    return [cameras.side.zoom, cameras.side.angle, cameras.side.viewport?.[2]]
  }
  run.step(3)
  expect(read(() => saves.saveGame('one'))).toEqual([2, 3, 4])
  run.step(3)
  expect(read(() => time.rewind(1))).toEqual([2, 5, 6])
  expect(read(() => scenes.go('level'))).toEqual([2, 0, undefined])
  expect(read(() => saves.restoreGame('one'))).toEqual([2, 3, 4])
})

test.each([
  [{ map: { layers: ['mian'] } }, /cameras.map: unknown layer 'mian'. Did you mean 'main'/],
  [{ map: { viewport: [0, 0, 0, 9] } }, /cameras.map.viewport needs left, top, and a positive width and height/],
  [{ map: { background: '#0008' } }, /cameras.map.background needs an opaque colour/],
])('the cameras %j are refused', (cameras, refusal) => {
  expect(() => defineGame({ cameras: cameras as never, setup() {} })).toThrow(refusal)
})
