import { describe, expect, test } from 'vitest'
import type { Pair } from '../../renderer/sim/errors/check.ts'
import { art, BLACK, BLUE, emitter, GREEN, RED, star, WHITE } from './kitchen-sink.ts'
import { openPainterRig, PAINTERS } from './painter-rig.ts'
import type { Stage, Thing } from './scene.ts'
import { png, Shot } from './shot.ts'

const rig = openPainterRig()
const stage: Stage = { ...art, size: [100, 100] }
const middle = { x: 50, y: 50 }
const dot = { shape: { box: [6, 6] }, look: { fill: '#fff' } } as const

function expectNear(actual: readonly number[], expected: readonly number[], within: number) {
  const apart = expected.map((value, at) => Math.abs(actual[at] - value))
  expect(Math.max(...apart), `${actual} is not ${expected}`).toBeLessThanOrEqual(within)
}

describe.each(PAINTERS)('the %s painter', (painter) => {
  const paintEach = (on: Stage, ...things: (Thing | Thing[])[]) =>
    rig.paint(painter, on, ...things.map((each) => ({ things: [each].flat() })))

  test('covers the area of each shape and of its stroke, at any density', async () => {
    const fill = { fill: '#fff' }
    const stroke = { stroke: '#fff', lineWidth: 4 }
    // biome-ignore format: a table
    const cases: [Thing, number][] = [
      [{ shape: { circle: 30 }, look: fill }, Math.PI * 900],
      [{ shape: { circle: 30 }, look: stroke }, 2 * Math.PI * 30 * 4],
      [{ shape: { circle: 10 }, width: 80, height: 40, look: fill }, Math.PI * 40 * 20],
      [{ shape: { box: [40, 20] }, angle: 0.3, scaleX: 1.5, look: fill }, 1200],
      [{ shape: { box: [10, 10] }, width: 60, look: stroke }, 64 * 14 - 56 * 6],
      [{ shape: { capsule: [20, 70] }, angle: 1, look: fill }, 20 * 50 + Math.PI * 100],
      [{ shape: { polygon: star(6, 40, 20) }, look: fill }, 6 * 40 * 20 * Math.sin(Math.PI / 6)],
      [{ shape: { polygon: star(1000, 40, 40) }, look: fill }, Math.PI * 1600],
      [{ shape: { chain: star(100, 40, 40), loop: true }, look: { ...stroke, stroke: '#fff8' } }, (2 * Math.PI * 160 * 8) / 15],
      [{ shape: { chain: [[0, -30], [0, 30]] }, look: stroke }, 240 + Math.PI * 4],
      [{ shape: { compound: [{ circle: 15, x: -25 }, { box: [20, 30], x: 25, angle: 1 }] }, look: fill }, Math.PI * 225 + 600],
    ]
    const shots = await paintEach({ ...stage, density: 2.5 }, ...cases.map(([thing]) => ({ ...middle, ...thing })))
    for (const [at, [, area]] of cases.entries()) expectNear([shots[at].ink().area / 2.5 ** 2 / area], [1], 0.015)
  })

  test('draws an L where it is in either winding, with its notch empty', async () => {
    // biome-ignore format: a list of points
    const corners: Pair[] = [[0, 0], [96, 0], [96, 32], [32, 32], [32, 96], [0, 96]]
    const ells = [corners, corners.toReversed()].map((polygon) => ({ x: 2, y: 2, shape: { polygon }, look: {} }))
    for (const shot of await paintEach(stage, ...ells)) {
      expect(shot.ink()).toMatchObject({ left: 2, top: 2, right: 98, bottom: 98 })
      expectNear([shot.ink().area], [5120], 2)
      expect(shot.at(60, 60)).toEqual(BLACK)
    }
  })

  test('blends all of a pose, its position alone, or nothing, and turns by the shortest arc', async () => {
    const from = { x: 30, angle: 2 * Math.PI - 0.75 * Math.PI, width: 20, scaleY: 1, opacity: 0.2 }
    const bar: Thing = { ...dot, x: 70, y: 50, angle: -0.25 * Math.PI, width: 40, scaleY: 3, from }
    const blends = ['all', 'position', 'none'] as const
    const moments = blends.map((blend) => ({ things: [{ ...bar, blend }], alphas: [0.5] }))
    const [all, position, none] = (await rig.paint(painter, stage, ...moments)).map((shot) => shot.ink())
    expectNear([all.left, all.top, all.right, all.bottom], [44, 35, 56, 65], 1)
    expectNear([all.x, all.area / (30 * 12 * 0.6)], [50, 1], 0.02)
    expectNear([position.x, position.area / (40 * 18), none.x], [50, 1, 70], 0.05)
  })

  test('keeps the child of a spinning parent on its arc', async () => {
    const parent = { ...middle, angle: Math.PI / 2, scaleX: 2, opacity: 0.5, from: { angle: 0 } }
    const alphas = [0, 0.3, 0.5, 1]
    const shots = await rig.paint(painter, stage, { things: [parent, { ...dot, parent: 0, x: 20 }], alphas })
    for (const [at, alpha] of alphas.entries()) {
      const { x, y, area } = shots[at].ink()
      const angle = (alpha * Math.PI) / 2
      expectNear([x, y, area / 36], [50 + 40 * Math.cos(angle), 50 + 40 * Math.sin(angle), 1], 0.1)
    }
  })

  test('draws a turned child of an unevenly scaled parent where its matrices put it', async () => {
    for (const [scaleX, scaleY, angle] of [
      [2, 1, Math.PI / 2],
      [2, 0.5, 0.6],
      [-1, 2, 2.5],
    ]) {
      const parent = { ...middle, scaleX, scaleY, angle: 0.3 }
      const turn = ([x, y]: Pair, by: number): Pair => [
        x * Math.cos(by) - y * Math.sin(by),
        x * Math.sin(by) + y * Math.cos(by),
      ]
      const toWorld = (point: Pair): Pair => {
        const [x, y] = turn(point, angle)
        return turn([(x + 3) * scaleX, y * scaleY], parent.angle)
      }
      // biome-ignore format: a list of points
      const polygon = ([[-15, -6], [15, -6], [15, 6], [-15, 6]] as Pair[]).map(toWorld)
      const child = { parent: 0, x: 3, angle, width: 30, height: 12 }
      const [expected, ...shots] = await paintEach(
        stage,
        { ...middle, shape: { polygon }, look: {} },
        [parent, { ...child, ...dot }],
        [parent, { ...child, look: { image: 'white' } }],
      )
      for (const shot of shots) expect(shot.halved().shareUnlike(expected.halved(), 0.4)).toBe(0)
    }
  })

  test('draws a layer that sorts by y from the top down, and a child with its parent', async () => {
    const square = (fill: string, y: number) => ({ x: 50, y, shape: { box: [40, 40] }, look: { fill } }) as Thing
    const child = (depth: number) => ({ ...square('#0f0', 15), x: 0, parent: 1, depth })
    const shots = await paintEach(
      { ...stage, layers: { main: { sort: 'y' } } },
      [square('#f00', 55), square('#00f', 45)],
      [square('#f00', 55), square('#00f', 45), child(0)],
      [square('#f00', 40), square('#00f', 45), child(0)],
      [square('#f00', 40), square('#00f', 45), child(-1)],
      [square('#f00', 55), { ...square('#00f', 45), depth: 1 }],
    )
    expect(shots.map((shot) => shot.at(50, 50))).toEqual([RED, RED, GREEN, BLUE, BLUE])
  })

  test('scrolls, zooms and clips each layer by its own rule', async () => {
    const layers = {
      far: { parallax: 0.5 },
      hud: { fixed: true },
      raw: { blended: false },
      cut: { clip: [0, 0, 60, 100] },
    }
    const moments = ['main', ...Object.keys(layers)].map((layer) => ({
      things: [{ ...dot, x: 65, y: 50, look: { layer } }],
      previousCamera: [50, 50, 1] as [number, number, number],
      camera: [70, 50, 3] as [number, number, number],
      alphas: [0.5],
    }))
    const inks = (await rig.paint(painter, { ...stage, layers } as Stage, ...moments)).map((shot) => shot.ink())
    expect(inks.map(({ left, right }) => [left, right])).toEqual([
      [54, 66],
      [64, 76],
      [62, 68],
      [26, 44],
      [54, 60],
    ])
  })

  test('draws by layer, then depth, then age', async () => {
    const square = (fill: string, depth: number, layer = 'main') => ({
      ...dot,
      ...middle,
      depth,
      look: { fill, layer },
    })
    const shots = await paintEach(
      { ...stage, layers: { back: { depth: -1 } } },
      [square('#f00', 0), square('#00f', 0)],
      [square('#f00', 1), square('#00f', 0)],
      [square('#0f0', -5), square('#00f', 9, 'back')],
    )
    expect(shots.map((shot) => shot.at(50, 50))).toEqual([BLUE, RED, GREEN])
  })

  test('combines colours by the formula of each blend mode and of a tint', async () => {
    const under = [0.8, 0.4, 0.2]
    const over = [0.4, 0.6, 1]
    const formulas = {
      normal: (_: number, top: number) => top,
      add: (bottom: number, top: number) => bottom + top,
      multiply: (bottom: number, top: number) => bottom * top,
      screen: (bottom: number, top: number) => bottom + top - bottom * top,
    }
    for (const [blendMode, formula] of Object.entries(formulas)) {
      const look = { blendMode: blendMode as 'add', tint: '#69f' }
      const things = [
        { ...dot, x: 20, y: 20, opacity: 0.5, look },
        { ...middle, opacity: 0.5, look: { ...look, image: 'white' } },
      ]
      const [shot] = await paintEach({ ...stage, background: '#c63' }, things)
      const expected = under.map((bottom, at) => (255 * (bottom + formula(bottom, over[at]))) / 2)
      expectNear(shot.at(20, 20), expected, 2)
      expectNear(shot.at(50, 50), expected, 2)
    }
  })

  test('takes every kind of content toward white by its flash, after its tint', async () => {
    const particles = [{ from: [50, 50] as Pair, to: [50, 50] as Pair, born: 0, life: 9 }]
    const green = { colours: [0x00ff00ff], sizes: [20] }
    for (const flash of [0.25, 1]) {
      const look = { flash, tint: '#f8f' }
      const shots = await paintEach(
        stage,
        { ...middle, ...dot, look: { ...look, fill: '#0f0' } },
        { ...middle, frame: 4, look: { ...look, image: 'tiles' } },
        { ...middle, look: { ...look, text: 'I', fontSize: 90, bold: true, fill: '#0f0' } },
        { x: 42, y: 26, look, content: { kind: 'tiles', map: 'map', index: 0 } },
        { look, content: emitter(green), particles },
        { look, content: emitter({ ...green, sheet: 'white' }), particles },
      )
      const expected = [0, 0x88, 0].map((channel) => channel + (255 - channel) * flash)
      for (const shot of shots) {
        expectNear(shot.at(50, 50), expected, 1.5)
        expect(shot.at(2, 2)).toEqual(BLACK)
      }
    }
  })

  test('reads a line from the right if its first letter is Hebrew or Arabic, or if it is told to', async () => {
    const written = (text: string, direction?: 'ltr' | 'rtl') => ({ ...middle, look: { text, direction } })
    // Each beside the same signs in their visual order, which U+202D forces.
    for (const [text, visual, direction] of [
      ['אב Bob גד!', '!דג Bob בא'],
      ['ء Bob!', '!Bob ء'],
      ['1 א\n2!', 'א 1\n\u202d!2'],
      ['Bob אב!', 'Bob בא!'],
      ['Bob אב!', '!בא Bob', 'rtl'],
    ] as const) {
      const [shot, expected] = await paintEach(stage, written(text, direction), written(`\u202d${visual}`, 'ltr'))
      expect(shot.ink().area).toBeGreaterThan(30)
      expect(shot.shareUnlike(expected, 0.3), text).toBe(0)
    }
  })

  test('leaves a transparent background transparent, in every blend mode', async () => {
    const modes = ['normal', 'add', 'multiply', 'screen'] as const
    const things = modes.map((blendMode, at) => ({
      ...dot,
      x: 10 + 20 * at,
      y: 10,
      look: { fill: '#f008', blendMode },
    }))
    const [, shot] = await paintEach({ ...stage, background: '#0000' }, { ...dot, ...middle }, things)
    expect(shot.at(50, 50)).toEqual([0, 0, 0, 0])
    for (const { x, y } of things) expectNear(shot.at(x, y), [255, 0, 0, 0x88], 1)
  })

  test('puts trimmed, turned, flipped and anchored frames where their sheets say', async () => {
    const [upright, turned, flipped, anchored] = await paintEach(
      stage,
      { ...middle, look: { image: 'packed' } },
      { ...middle, frame: 1, look: { image: 'packed' } },
      { ...middle, look: { image: 'packed', flipX: true, flipY: true } },
      { ...middle, frame: 4, width: 32, look: { image: 'tiles', anchor: [0, 1] } },
    )
    expect(upright.ink()).toMatchObject({ left: 42, top: 42, right: 58, bottom: 50 })
    expect([upright.at(43, 43), upright.at(56, 43), upright.at(43, 48)]).toEqual([RED, GREEN, BLUE])
    expect(turned.data.equals(upright.data)).toBe(true)
    expect([flipped.at(56, 56), flipped.at(43, 56), flipped.at(43, 51)]).toEqual([RED, GREEN, WHITE])
    expect(anchored.ink(1)).toMatchObject({ left: 50, top: 34, right: 82, bottom: 50 })
    expect(anchored.colours()).toEqual([`${BLACK}`, `${GREEN}`])
  })

  test('repeats an image without end, however far the camera has gone', async () => {
    const things = [{ y: 50, look: { image: 'quarters', repeat: 'x', anchor: [0, 0] } } as const]
    const [shot] = await rig.paint(painter, stage, { things, camera: [50 + 16 * 62_500 + 3, 50, 1] })
    for (let x = 0; x < 100; x++) expectNear(shot.at(x, 52), (x + 3) % 16 < 8 ? RED : GREEN, 1)
    expect(shot.ink()).toMatchObject({ top: 50, bottom: 66 })
  })

  test('draws from more images than fit in one page', async () => {
    const colours = [RED, GREEN, BLUE]
    const files = Object.fromEntries(colours.map((colour, at) => [`${at}.png`, png(1030, 1030, () => colour)]))
    const assets = Object.fromEntries(colours.map((_, at) => [`big${at}`, { image: `${at}.png` }]))
    const things = colours.map((_, at) => ({
      x: 20 + 30 * at,
      y: 50,
      width: 20,
      height: 20,
      look: { image: `big${at}` },
    }))
    const [shot] = await paintEach({ size: [100, 100], files, assets }, things)
    expect(things.map(({ x, y }) => shot.at(x, y))).toEqual(colours)
  })

  test('sizes and colours a particle by its blended age', async () => {
    const content = emitter({ figure: 'square', sizes: [10, 30, 0], colours: [0xff0000ff, 0x0000ffff] })
    const particles = [{ from: [30, 50] as Pair, to: [50, 50] as Pair, born: 0.5, life: 4 }]
    const glow = { content: emitter({ figure: 'glow', sizes: [60] }), particles }
    const moments = [{ content, particles }, glow].map((thing) => ({ things: [thing], alphas: [0.5] }))
    const [square, glowing] = await rig.paint(painter, stage, ...moments)
    expect(square.ink()).toMatchObject({ left: 30, top: 40, right: 50, bottom: 60 })
    expectNear(square.at(40, 50), [191, 0, 64], 1)
    // The integral of (1 − r)² over a disc is a sixth of its area.
    expectNear([glowing.ink().area / ((Math.PI * 900) / 6)], [1], 0.03)
  })

  test('writes text as sharply at a high density or zoom as at a font size that much larger', async () => {
    const label = (fontSize: number, at: number): Thing => ({ x: at, y: at, look: { text: 'HIT', fontSize } })
    const [large] = await paintEach({ size: [250, 250] }, label(50, 125))
    const [dense] = await paintEach({ size: [100, 100], density: 2.5 }, label(20, 50))
    const [zoomed] = await rig.paint(painter, { size: [250, 250] }, { things: [label(20, 9)], camera: [9, 9, 2.5] })
    const solidShare = (shot: typeof large) =>
      shot.data.filter((byte, at) => at % 4 === 0 && byte > 250).length / shot.ink().area
    expect(solidShare(large)).toBeGreaterThan(0.7)
    for (const shot of [dense, zoomed]) {
      expectNear([solidShare(shot), shot.ink().area / large.ink().area], [solidShare(large), 1], 0.08)
      expectNear([shot.ink().x, shot.ink().y], [large.ink().x, large.ink().y], 1.5)
    }
  })

  test('aligns text about its origin, with lines 1.2 font sizes apart', async () => {
    const aligns = ['left', 'center', 'right'] as const
    const texts = [...aligns.map((align) => ({ text: 'H', align })), { text: 'H\nH' }]
    const shots = await paintEach(stage, ...texts.map((look) => ({ ...middle, look: { ...look, fontSize: 30 } })))
    const [left, centre, right, two] = shots.map((shot) => shot.ink())
    expectNear([left.left, centre.x, right.right], [52, 50, 48], 2)
    expectNear([two.top, two.bottom], [centre.top - 18, centre.bottom + 18], 1)
  })

  test('shows the latest of many changing looks as a fresh painter does', async () => {
    const moments = Array.from({ length: 40 }, (_, tick) => ({
      things: [
        { ...middle, shape: { polygon: star(200, 45, 44 - tick / 2) }, look: { fill: '#f00' } },
        { ...middle, look: { text: `${tick}`, fontSize: 300 - 6 * tick, fill: '#0f0' } },
        { x: 20, y: 90, look: { text: 'kept' } },
      ],
    }))
    const fresh = new Shot((await rig.call('paintAfresh', painter, stage, [moments[39]]))[0])
    const worn = await rig.call('paintAfresh', painter, stage, moments)
    expect(fresh.ink(1).area).toBeGreaterThan(500)
    expect(new Shot(worn[39]).shareUnlike(fresh, 0.01)).toBe(0)
  })
})
