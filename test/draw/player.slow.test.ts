import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { samples } from '../../main/games/locate-game.ts'
import { openChromium } from '../support/chromium.ts'
import { display, steady } from '../support/displays.ts'
import { PAINTERS } from './painter-rig.ts'
import { Shot } from './shot.ts'

/** The software rasteriser puts every corner on a grid this fine. */
const RASTER_PX = 1 / 16

let chromium
beforeAll(async () => {
  const folders = samples().map(({ id, file }) => [`${id}/assets`, join(dirname(file), 'assets')])
  chromium = await openChromium('test/draw/player-page.ts', {
    entries: Object.fromEntries(samples().map(({ id, file }) => [id, file])),
    folders: Object.fromEntries(folders.filter(([, folder]) => existsSync(folder))),
  })
})
afterAll(async () => {
  await chromium.close()
  expect(chromium.errors).toEqual([])
})

async function shotsOf(name: string, ...given: unknown[]): Promise<Shot[]> {
  return (await chromium.page.evaluate(`entry.${name}(...${JSON.stringify(given)})`)).map((pixels) => new Shot(pixels))
}

test.each(samples().map(({ id }) => id))('WebGL and Canvas2D draw %s alike', async (id) => {
  const canvas = (await shotsOf('playSample', id, 'canvas')).map((shot) => shot.halved())
  const webgl = (await shotsOf('playSample', id, 'webgl')).map((shot) => shot.halved())
  expect(canvas[1].shareUnlike(canvas[0], 0.1)).toBeGreaterThan(0.005)
  for (const moment of [0, 1]) expect(webgl[moment].shareUnlike(canvas[moment], 0.1)).toBeLessThan(0.001)
})

describe.each(PAINTERS)('at 30 ticks a second on 144 Hz, the %s painter', (painter) => {
  const stampsMs = display(steady(144), { seconds: 0.25, roundMs: 1e-6 }).map(({ stamp }) => stamp)
  const spread = (values: number[]) => Math.max(...values) - Math.min(...values)

  test.each([0, 1e6])('holds a followed body still as the world goes by evenly, %d px out', async (far) => {
    const shots = await shotsOf('follow', painter, false, far, stampsMs)
    expect(spread(shots.map((shot) => shot.ink(0).x))).toBeLessThan(0.01)
    expect(spread(shots.map((shot, frame) => shot.ink(1).x + (101.3 * frame) / 144))).toBeLessThan(RASTER_PX)
  })

  test.each([0, 1e6])('keeps a followed body on one pixel in pixel art, %d px out', async (far) => {
    const shots = await shotsOf('follow', painter, true, far, stampsMs)
    expect(spread(shots.map((shot) => shot.ink(0).x))).toBe(0)
    expect(spread(shots.map((shot, frame) => shot.ink(1).x + (101.3 * frame) / 144))).toBeLessThan(1)
  })
})

test.each([
  ['missing', true],
  ['undecodable', false],
])('a player is offered a retry when a file is %s, and its author the cause', async (_, isMissing) => {
  const shown = (development) => chromium.page.evaluate(`entry.startWithBadImage(${isMissing}, ${development})`)
  const [text, focused] = await shown(false)
  expect([text.includes('The game could not be loaded'), text.includes('a.gif'), focused]).toEqual([
    true,
    false,
    'Try again',
  ])
  expect((await shown(true))[0]).toContain("'a.gif' is")
  expect(chromium.errors.splice(0).join()).toContain('a.gif')
})
