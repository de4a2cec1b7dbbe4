import { describe, expect, test } from 'vitest'
import { art, BLUE, emitter, GREEN, mapOf, RED, WHITE } from './kitchen-sink.ts'
import { openPainterRig, PAINTERS } from './painter-rig.ts'
import type { Moment, Stage, Thing } from './scene.ts'

const rig = openPainterRig()
const stage: Stage = { ...art, size: [64, 48] }
const alphas = [0, 0.2, 0.4, 0.6, 0.8]
const tiles = { kind: 'tiles', map: 'map', index: 0 } as const
const spread = (values: number[]) => Math.max(...values) - Math.min(...values)

/** Ticks of an entity that goes 3.37 px a tick, with the camera `behind` it, past a green post. */
function followed(thing: Thing, behind: number, start = 0): Moment[] {
  return [0, 1, 2].map((tick) => {
    const [from, x] = [start + 3.37 * tick, start + 3.37 * (tick + 1)]
    const post = { x: start + 20, y: 8, frame: 4, look: { image: 'tiles' } }
    return {
      things: [{ ...thing, x, y: 30, from: { x: from } }, post],
      previousCamera: [from - behind, 24, 1],
      camera: [x - behind, 24, 1],
      followed: 0,
      alphas,
    }
  })
}

describe.each(PAINTERS)('the %s painter', (painter) => {
  test('holds a followed body still on screen to 0.01 px, also a million pixels out', async () => {
    const ball = { shape: { circle: 8 }, look: { fill: '#f00' } }
    const shots = await rig.paint(painter, stage, ...followed(ball, 0.3), ...followed(ball, 0.3, 1e6))
    expect(spread(shots.map((shot) => shot.ink().x))).toBeLessThan(0.01)
    expect(shots[0].ink().x).toBeCloseTo(32.3, 0)
  })

  test.each([0, 0.5, 0.3])(
    'keeps a snapped body %d px off the camera on one pixel as the world steps by',
    async (behind) => {
      const hero = { look: { image: 'white', tint: '#f00' } }
      const snapped = { ...stage, pixelArt: true, density: 3 }
      const shots = await rig.paint(painter, snapped, ...followed(hero, behind), ...followed(hero, behind, 1e6))
      expect(spread(shots.map((shot) => shot.ink().left))).toBe(0)
      for (const [frame, shot] of shots.entries()) {
        expect(shot.colours()).toHaveLength(3)
        const exact = 3 * (32 + 20 - 8 + behind - (3.37 * (frame % 15)) / 5)
        expect(Math.abs(shot.ink(1).left - exact)).toBeLessThanOrEqual(0.52)
      }
    },
  )

  test('moves a shape, an image and a text by fractions of a pixel', async () => {
    const looks: Thing[] = [{ shape: { box: [8, 8] }, look: {} }, { look: { image: 'white' } }, { look: { text: 'H' } }]
    const moments = looks.map((look) => ({ things: [{ ...look, x: 31, y: 25, from: { x: 30, y: 24 } }], alphas }))
    const inks = (await rig.paint(painter, stage, ...moments)).map((shot) => shot.ink())
    for (const [frame, { x, y }] of inks.entries()) {
      const first = inks[frame - (frame % 5)]
      expect(Math.abs(x - first.x - alphas[frame % 5]), `x of ${frame}`).toBeLessThan(0.08)
      expect(Math.abs(y - first.y - alphas[frame % 5]), `y of ${frame}`).toBeLessThan(0.08)
    }
  })

  test('scrolls the inside of a standing image, a backdrop and a tile by fractions of a pixel', async () => {
    const things: Thing[] = [
      { x: 16, y: 16, look: { image: 'quarters', anchor: [0, 0] } },
      { x: 16, y: 16, look: { image: 'quarters', anchor: [0, 0], repeat: 'both' } },
      { x: 16, y: 16, content: tiles },
    ]
    const moments = things.map(
      (thing): Moment => ({ things: [thing], camera: [31, 24, 1], previousCamera: [32, 24, 1], alphas }),
    )
    // Red comes into the first green pixel as the picture moves right. Skia smooths in sixteenths.
    for (const [frame, shot] of (await rig.paint(painter, stage, ...moments)).entries()) {
      expect(Math.abs(shot.at(24, 19)[0] / 255 - alphas[frame % 5]), `frame ${frame}`).toBeLessThan(0.07)
    }
  })

  test('draws a scene a million pixels out as it does at the origin', async () => {
    const sceneAt = (far: number): Moment => ({
      things: [
        { x: far + 10.3, y: far + 10, from: { x: far + 9.9, angle: 0.2 }, shape: { circle: 5 }, look: {} },
        { parent: 0, x: 14, look: { image: 'quarters' } },
        { x: far + 48.1, y: far + 12, look: { text: 'far' } },
        { x: far / 2 + 50, y: far / 2 + 26, shape: { box: [9, 5] }, look: { parallax: 0.5 } },
        { shape: { chain: [0, 30].map((x) => [far + x, far + 20 + x / 4]) }, look: { lineWidth: 2 } },
        { x: far, y: far + 32, content: tiles },
        {
          content: emitter({}),
          particles: [{ from: [far + 38, far + 24], to: [far + 38.3, far + 24], born: 0, life: 9 }],
        },
      ],
      previousCamera: [far + 32, far + 24, 1],
      camera: [far + 32.13, far + 24.07, 1],
      alphas,
    })
    const shots = await rig.paint(painter, { ...stage, density: 2 }, sceneAt(0), sceneAt(1e6))
    for (const [frame, near] of shots.slice(0, 5).entries()) {
      const apart = near.data.map((byte, at) => Math.abs(byte - shots[frame + 5].data[at]))
      expect(apart.reduce((most, each) => Math.max(most, each))).toBeLessThanOrEqual(2)
    }
  })

  test.each([false, true])(
    'shows no seam and no neighbour at density 1.25 and zoom 1.5 (pixel art: %s)',
    async (pixelArt) => {
      const files = { ...art.files, 'map.tmj': mapOf(80, 80, (column, row) => 1 + 4 * ((column + row) % 8)) }
      const wall = Array.from({ length: 36 }, (_, at) => ({
        ...{ x: 472 + 16 * (at % 6), y: 472 + 16 * Math.floor(at / 6) },
        ...{ frame: 4, look: { image: 'tiles' } },
      }))
      const moments = [[{ content: tiles }], wall].map(
        (things): Moment => ({ things, previousCamera: [505, 507, 1.5], camera: [518.3, 514.9, 1.5], alphas }),
      )
      for (const shot of await rig.paint(painter, { ...stage, files, pixelArt, density: 1.25 }, ...moments)) {
        expect(shot.colours()).toEqual([`${GREEN}`])
      }
    },
  )

  test('draws tiles in all eight flips, animates them, and keeps up with a camera that jumps', async () => {
    const view = (seconds: number, x = 64): Moment => ({ things: [{ content: tiles }], camera: [x, 16, 1], seconds })
    const [early, late, away, back] = await rig.paint(
      painter,
      { ...art, size: [128, 32] },
      ...[view(0.4), view(0.6), view(0.6, 5000), view(0.6)],
    )
    // The top left and top right quarter after each of Tiled's flips: diagonal first, then vertical, then horizontal.
    // biome-ignore format: a table
    const tops = [[RED, GREEN], [RED, BLUE], [BLUE, WHITE], [GREEN, WHITE], [GREEN, RED], [BLUE, RED], [WHITE, BLUE], [WHITE, GREEN]]
    expect(tops.map((_, flips) => [early.at(16 * flips + 3, 3), early.at(16 * flips + 12, 3)])).toEqual(tops)
    expect([early.at(35, 19), late.at(35, 19)]).toEqual([GREEN, RED])
    expect(away.colours()).toHaveLength(1)
    expect(back.data.equals(late.data)).toBe(true)
  })
})
