import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { PAINTERS } from '../draw/painter-rig.ts'
import { json, png, Shot } from '../draw/shot.ts'
import { openChromium } from '../support/chromium.ts'

/** White walls of 20 px tiles: a thick L, with its inner corner at 120, 120. */
const walls = Array.from({ length: 100 }, (_, at) => {
  const [column, row] = [at % 10, Math.floor(at / 10)]
  return Number(column >= 2 && row >= 2 && column < 8 && row < 8 && (column >= 6 || row >= 6))
})
const size = { tilewidth: 20, tileheight: 20 }
const properties = [{ name: 'solid', type: 'bool', value: true }]
const files = {
  'wall.png': png(20, 20, () => [255, 255, 255, 255]),
  'room.tmj': json({
    ...{ type: 'map', orientation: 'orthogonal', width: 10, height: 10, ...size },
    tilesets: [
      {
        firstgid: 1,
        name: 'wall',
        ...size,
        image: 'wall.png',
        imagewidth: 20,
        imageheight: 20,
        columns: 1,
        tilecount: 1,
      },
    ],
    layers: [
      {
        type: 'tilelayer',
        id: 1,
        name: 'walls',
        width: 10,
        height: 10,
        data: walls,
        opacity: 1,
        visible: true,
        properties,
      },
    ],
  }),
}

let chromium
const warnings: string[] = []
beforeAll(async () => {
  chromium = await openChromium('test/effects/effects-page.ts')
  chromium.page.on('console', (message) => message.type() === 'warning' && warnings.push(message.text()))
  await chromium.page.evaluate(`entry.setFiles(${JSON.stringify(files)})`)
})
afterAll(async () => {
  await chromium.close()
  expect([...chromium.errors, ...warnings.filter((text) => /GL_INVALID|WebGL:/.test(text))]).toEqual([])
})

/** The functions run in the page, so they cannot use what is around them here. */
async function play(painter: string, ticks: ((context, state) => unknown)[], alphas = [1]): Promise<Shot[]> {
  const frames = await chromium.page.evaluate(`entry.play('${painter}', [${ticks}], [${alphas}])`)
  return frames.map((pixels) => new Shot(pixels))
}

function expectNear(actual: readonly number[], expected: readonly number[], within: number) {
  const apart = expected.map((value, at) => Math.abs(actual[at] - value))
  expect(Math.max(...apart), `${actual} is not ${expected}`).toBeLessThanOrEqual(within)
}

/** The manual's falloff, from 0 to 255, at the centre of a pixel. */
const lightAt = (x: number, y: number, [lightX, lightY, radius]: number[]) =>
  255 * Math.max(0, 1 - ((x + 0.5 - lightX) ** 2 + (y + 0.5 - lightY) ** 2) / radius ** 2) ** 2

const screened = (...lights) => 255 * (1 - lights.reduce((dark, light) => dark * (1 - light / 255), 1))

describe.each(PAINTERS)('with the %s painter', (painter) => {
  test('ambient light and coloured lights combine as in screen mode, and leave the layers in front bright', async () => {
    const [shot] = await play(painter, [
      ({ world, fx }) => {
        fx.setAmbient('main', '#102030')
        fx.setLight(world.spawn({ x: 80, y: 100 }), { radius: 80, colour: '#f00', intensity: 0.5 })
        fx.setLight(world.spawn({ x: 120, y: 100, scale: 2, opacity: 0.25 }), {
          radius: 30,
          colour: '#f80',
          intensity: 2,
        })
        world.spawn({ x: 10, y: 10, shape: { box: [20, 20] }, look: { layer: 'hud', fill: '#0f0' } })
      },
    ])
    for (let x = 0; x < 200; x += 7) {
      const [first, second] = [lightAt(x, 90, [80, 100, 80]) / 2, lightAt(x, 90, [120, 100, 60]) / 2]
      expectNear(shot.at(x, 90), [screened(16, first, second), screened(32, (second * 0x88) / 255), 48], 4)
    }
    expect(shot.at(10, 10)).toEqual([0, 255, 0, 255])
  })

  test('a light that is brighter than white keeps its hue', async () => {
    const [shot] = await play(painter, [
      ({ world, fx }) => {
        fx.setAmbient('main', '#000')
        fx.setLight(world.spawn({ x: 100, y: 100 }), { radius: 100, colour: '#f80', intensity: 4 })
      },
    ])
    for (const x of [100, 150, 185]) {
      const red = Math.min(255, 4 * lightAt(x, 100, [100, 100, 100]))
      expectNear(shot.at(x, 100), [red, (red * 0x88) / 255, 0], 4)
    }
  })

  test('a layer that is lit alone leaves the sky as it is, also through what is translucent', async () => {
    const [shot] = await play(painter, [
      ({ world, fx }) => {
        fx.setAmbient('main', '#888', { alone: true })
        world.spawn({ x: 100, y: 100, shape: { box: [200, 200] }, look: { layer: 'sky', fill: '#00f' } })
        world.spawn({ x: 50, y: 50, shape: { box: [40, 40] }, look: { fill: '#f00' } })
        world.spawn({ x: 150, y: 50, opacity: 0.5, shape: { box: [40, 40] }, look: { fill: '#f00' } })
      },
    ])
    expectNear(
      [...shot.at(100, 150), ...shot.at(50, 50), ...shot.at(150, 50)],
      [0, 0, 255, 255, 136, 0, 0, 255, 68, 0, 128],
      2,
    )
  })

  test('a cone points along its entity, and its place, angle and options are interpolated', async () => {
    const [shot] = await play(
      painter,
      [
        ({ world, fx }, state) => {
          fx.setAmbient('main', '#000')
          state.torch = world.spawn({ x: 80, y: 20 })
          fx.setLight(state.torch, { radius: 100, cone: 0.6, intensity: 0 })
        },
        ({ fx }, { torch }) => {
          Object.assign(torch, { x: 120, angle: 3 })
          fx.setLight(torch, { radius: 200, cone: 1.4, intensity: 1 })
        },
      ],
      [0.5],
    )
    for (const [turn, share] of [
      [0, 1],
      [-0.3, 1],
      [0.3, 1],
      [0.4375, 0.5],
      [-0.6, 0],
      [0.6, 0],
    ]) {
      const [x, y] = [100 + 90 * Math.cos(1.5 + turn), 20 + 90 * Math.sin(1.5 + turn)].map(Math.floor)
      expectNear(shot.at(x, y), [(share * lightAt(x, y, [100, 20, 150])) / 2], 4)
    }
  })

  test('a body is lit, and casts a shadow from where it is drawn, unless it is exempt', async () => {
    const [shot] = await play(
      painter,
      [
        ({ world, fx }, state) => {
          fx.setAmbient('main', '#000')
          const lamp = world.spawn({ x: 100, y: 100, shape: { box: [10, 10] }, body: { type: 'static' } })
          fx.setLight(lamp, { radius: 1000, shadows: true })
          state.crate = world.spawn({ x: 140, y: 60, shape: { box: [20, 20] }, body: { type: 'kinematic' } })
          world.spawn({ x: 60, y: 100, shape: { circle: 10 }, body: { sensor: true } })
          fx.setCastsShadow(world.spawn({ x: 100, y: 60, shape: { circle: 10 }, body: {} }), false)
          world.spawn({ x: 100, y: 140, shape: { circle: 10 }, body: {} })
        },
        (_, { crate }) => Object.assign(crate, { y: 140 }),
      ],
      [0.5],
    )
    const isLit = ([x, y]) => shot.at(x, y)[0] > 128
    // The crate's near corners, at 130 and 100 ± 10, bound a shadow that is ± 30 high at 190.
    expect(
      [
        [140, 100],
        [190, 66],
        [190, 134],
        [10, 100],
        [100, 10],
        [100, 140],
        [128, 190],
      ].map(isLit),
    ).not.toContain(false)
    expect(
      [
        [155, 100],
        [190, 73],
        [190, 127],
        [100, 155],
        [120, 190],
      ].map(isLit),
    ).not.toContain(true)
  })

  test("a map's walls are lit through, without seams, and dark behind", async () => {
    const [shot] = await play(painter, [
      ({ world, fx }) => {
        world.spawnMap('room')
        world.spawn({ x: 95, y: 80, shape: { box: [6, 30] }, body: {} })
        fx.setAmbient('main', '#000')
        fx.setLight(world.spawn({ x: 80, y: 80 }), { radius: 2000, shadows: 'static' })
      },
      () => {},
    ])
    for (let along = 70; along < 157; along += 2) {
      for (const across of [124, 140, 156])
        expect(Math.min(shot.at(along, across)[0], shot.at(across, along)[0])).toBeGreaterThan(240)
      expect(shot.at(along, 164)[0] + shot.at(164, along)[0]).toBe(0)
    }
  })

  test('the ready shaders give the colours of their formulas, on a look, a layer and the picture', async () => {
    const [shot] = await play(painter, [
      ({ world, fx }) => {
        const box = (x, y, look) => world.spawn({ x, y, shape: { box: [30, 30] }, look })
        fx.setShader(box(30, 100, { fill: '#f00' }), 'outline', { width: 4, colour: '#00f' })
        fx.setShader(box(100, 100, { fill: '#f00' }), 'flash', { amount: 0.25, colour: '#0f0' })
        fx.setShader(box(170, 100, { fill: '#000' }), 'blur', { radius: 12 })
        box(100, 50, { fill: '#f00', layer: 'hud' })
        fx.setShader({ layer: 'hud' }, 'grade', { saturation: 0, brightness: 0.5 })
        fx.setShader('picture', 'vignette', { amount: 0.5, start: 0.75 })
      },
    ])
    expect([9, 12, 30].map((x) => shot.at(x, 100).slice(0, 3).join())).toEqual(['255,255,255', '0,0,255', '255,0,0'])
    expectNear(shot.at(100, 100), [191, 64, 0], 1)
    // The normal distribution at 0.125 and at 1.125 standard deviations.
    expectNear([shot.at(185, 100)[0], shot.at(189, 100)[0]], [255 * 0.5497, 255 * 0.8697], 8)
    expectNear(shot.at(100, 50), [27, 27, 27], 1)
    expectNear([shot.at(0, 0)[0], shot.at(12, 12)[0]], [255 * (1 - 0.5 * 0.98 ** 2), 255 * (1 - 0.5 * 0.25)], 3)
  })

  test('each camera has its own lights, shadows and shaded looks, turned as it is', async () => {
    const [shot] = await play(painter, [
      ({ world, fx, cameras }) => {
        fx.setAmbient('main', '#000')
        fx.setLight(world.spawn({ x: 5000, y: 0 }), { radius: 1000, cone: 2, shadows: true })
        const wall = world.spawn({ x: 5020, y: 0, shape: { box: [10, 10] }, body: { type: 'static' }, look: {} })
        fx.setShader(wall, 'flash', { colour: '#f00' })
        Object.assign(cameras.side, { viewport: [100, 0, 100, 200], angle: Math.PI / 2 }).teleport(5000, 0)
      },
    ])
    const seen = [
      [150, 80],
      [150, 40],
      [110, 40],
      [150, 150],
      [90, 20],
    ].map(([x, y]) => shot.at(x, y).map((part) => part >> 7))
    expect(seen.map((colour) => colour.join(''))).toEqual(['1001', '0001', '1111', '0001', '0001'])
  })

  test('a fade is black in every frame of the tick that changes the scene', async () => {
    const fade = ({ fx }) => fx.fadeTo('second', { seconds: 4 / 60 })
    const wait = () => {}
    const greys = async (...ticks) => (await play(painter, ticks, [0, 0.5])).map((shot) => shot.at(9, 9)[0])
    expectNear(await greys(fade), [255, 191], 1)
    await greys(wait, wait, wait, wait)
    expect(await greys(fade, wait, wait)).toEqual([0, 0])
    expect(await greys(wait, wait)).toEqual([255, 255])
  })
})

test("a game's own shader has its look's coordinates, and interpolated uniforms", async () => {
  const [shot] = await play(
    'webgl',
    [
      ({ world, fx }, state) => {
        state.bar = world.spawn({
          x: 100,
          y: 100,
          angle: Math.PI / 2,
          shape: { box: [100, 50] },
          look: { flipY: true },
        })
        world.spawn({ x: 100, y: 100, shape: { box: [10, 10] }, look: { fill: '#000' } })
        fx.setShader(state.bar, 'probe')
      },
      ({ fx }, { bar }) => fx.setShader(bar, 'probe', { blue: [1, 0] }),
    ],
    [0.25],
  )
  expectNear(shot.at(85, 130), [255 * 0.805, 255 * 0.21, 64], 1)
  expect([shot.at(100, 100), shot.at(60, 100)].join()).toBe('0,0,0,255,255,255,255,255')
})

test('bloom spreads only what is bright, and a CRT darkens the gaps between its lines', async () => {
  const [bloomed] = await play('webgl', [
    ({ world, fx }) => {
      const box = (x, side, fill) => world.spawn({ x, y: 100, shape: { box: [side, side] }, look: { fill } })
      for (const [x, side, fill] of [
        [100, 200, '#000'],
        [50, 60, '#f00'],
        [150, 60, '#080'],
      ])
        box(x, side, fill)
      fx.setShader('picture', 'bloom', { radius: 12 })
    },
  ])
  expectNear([...bloomed.at(80, 100), ...bloomed.at(119, 100)], [255 * 0.4503, 0, 0, 255, 0, 0, 0], 6)
  const [tube] = await play('webgl', [({ fx }) => fx.setShader('picture', 'crt', { lineHeight: 10, scanlines: 0.5 })])
  expectNear([tube.at(100, 100)[0], tube.at(100, 105)[0], tube.at(1, 1)[0]], [131, 252, 0], 2)
})

test('Canvas2D says once which shaders it leaves out', () => {
  expect(warnings.filter((text) => text.includes('Canvas2D,'))).toEqual([
    "Drawing with Canvas2D, which leaves out these shaders: 'bloom', 'crt', 'probe'.",
  ])
})

test.each([
  [
    'vec4 effect(vec2 uv) {\n  return wobbel;\n}',
    {},
    /^shader 'wobble', line 2: 'wobbel' : undeclared identifier\nreturn wobbel;$/,
  ],
  ['vec4 other(vec2 uv) { return vec4(1); }', {}, /It needs `vec4 effect\(vec2 uv\)/],
  ['vec4 effect(vec2 uv) { return vec4(1); }', { a: 1, filter: 1 }, /refuses a uniform called 'filter'/],
])('the shader %j is refused with its line or its way out', async (fragment, uniforms, refusal) => {
  expect(await chromium.page.evaluate(`entry.compileError(...${JSON.stringify([fragment, uniforms])})`)).toMatch(
    refusal,
  )
})
