import { join } from 'node:path'
import { defineGame } from 'evenstep'
import { blur, defineEffects, defineShader, glsl } from 'evenstep/effects'
import { expect, test } from 'vitest'
import { bundleGame } from '../../main/bundle/bundle-game.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { withoutSharedEdges } from '../../renderer/effects/system/outlines.ts'
import { writeFiles } from '../support/command.ts'
import { after, start, startInside } from '../support/start.ts'

const effects = defineEffects({ blur })

/** Changes a light and a uniform in every tick, by the seeded stream. */
function flickering(system = effects, tick = (_context) => {}) {
  return defineGame({
    rewind: { seconds: 1 },
    systems: [system],
    setup({ world, use }) {
      use(system).setAmbient('main', '#123')
      use(system).setShader({ layer: 'main' }, 'blur')
      return { lamp: world.spawn({ x: 400, y: 300 }) }
    },
    tick(context, { lamp }) {
      context.use(system).setLight(lamp, { radius: 100 + context.world.tick, intensity: context.random() })
      context.use(system).setShader(lamp, 'blur', { radius: context.world.tick })
      tick(context)
    },
  })
}

/** What the painters are given for the last tick. */
function shown({ picture }) {
  const { lights, looks, layers } = picture.systems.effects
  const all = [...lights, ...[...looks, ...layers].flatMap(({ shaders }) => shaders), layers[0].ambient]
  return all.map(({ current }) => [...current])
}

test('a rewind brings back lights and uniforms, and its frames show the way there', async () => {
  const run = await startInside(flickering(effects, ({ world, time }) => world.tick === 10 && time.rewind(3)))
  const ticks = after(run, 11, () => shown(run))
  expect(ticks[10]).toEqual(ticks[6])
  const [{ previous, current }] = run.picture.systems.effects.lights
  expect([previous[4], current[4]]).toEqual([109, 106])
})

test('a saved game opens with them, and what it had not set follows the edited shader', async () => {
  const saving = await startInside(flickering(effects, ({ world, saves }) => world.tick === 5 && saves.saveGame('one')))
  const saved = after(saving, 6, () => shown(saving))[5]
  const edited = defineEffects({ blur: { ...blur, uniforms: { radius: 9 } } })
  const loading = await startInside(
    flickering(edited, ({ world, saves }) => world.tick === 0 && saves.restoreGame('one')),
    { slots: saving.slots },
  )
  loading.step()
  expect(shown(loading)).toEqual(saved.with(2, [9]))
})

test('they are part of the hash', async () => {
  const hashes = []
  for (const colour of ['#123', '#123', '#124']) {
    const run = await start(flickering(effects, ({ use }) => use(effects).setAmbient('main', colour)))
    run.step(3)
    hashes.push(run.hash())
  }
  expect(hashes.map((hash) => hash === hashes[0])).toEqual([true, true, false])
})

test("a fade takes its time, also while frozen, and a scene's effects go with it", async () => {
  const run = await startInside({
    systems: [effects],
    setup: ({ use }) => use(effects).setShader('picture', 'blur'),
    scenes: {
      cave: {
        setup({ use, world, time }) {
          use(effects).setAmbient('main', '#000')
          use(effects).setLight(world.spawn({}), {})
          use(effects).fadeTo('field', { seconds: 1 })
          time.frozen = true
        },
      },
      field: { setup() {} },
    },
  })
  const lit = after(run, 62, () => run.picture.systems.effects.isLit)
  expect(lit.indexOf(false)).toBe(30)
  const { lights, picture } = run.picture.systems.effects
  expect([lights, picture.map(({ name }) => name)]).toEqual([[], ['blur']])
})

test('a game that was saved as it faded out stays in its scene, if it cancels the fade when restored', async () => {
  const scenesAfter = async (restored) => {
    const run = await startInside({
      systems: [effects],
      setup() {},
      scenes: {
        cave: {
          setup: ({ use, saves }) => {
            use(effects).fadeTo('title', { seconds: 0.2 })
            saves.saveGame('slot')
          },
          restored,
        },
        title: { setup() {}, tick: ({ use, saves }) => void (use(effects).fading || saves.restoreGame('slot')) },
      },
    })
    run.step(15)
    return new Set(after(run, 30, () => run.context.scenes.current))
  }
  expect(await scenesAfter(undefined)).toEqual(new Set(['cave', 'title']))
  expect(await scenesAfter(({ use }) => use(effects).cancelFade())).toEqual(new Set(['cave']))
})

test.each<[(fx, entity) => unknown, RegExp]>([
  [(fx, entity) => fx.setLight(entity, { radius: 5, color: 'red' }), /unknown option 'color'. Did you mean 'colour'/],
  [(fx, entity) => fx.setLight(entity, { radius: 5, cone: Number.NaN }), /setLight: cone needs a number of 0 or more/],
  [(fx) => fx.setLight({}, {}), /its first argument needs an entity/],
  [(fx) => fx.setAmbient('mian', '#000'), /unknown layer 'mian'. Did you mean 'main'/],
  [(fx) => fx.setAmbient('main', '#000'), /'main' and 'hud' have the same depth. Give each its own/],
  [(fx) => fx.setShader('picture', 'bloom'), /unknown shader 'bloom'/],
  [(fx) => fx.setShader('picture', 'blur', { raduis: 1 }), /unknown uniform of 'blur' 'raduis'. Did you mean 'radius'/],
  [(fx) => fx.setShader('picture', 'blur', { radius: [1, 2] }), /radius needs a finite number/],
  [(fx) => fx.setShader('main', 'blur'), /a layer as \{ layer: 'main' \}/],
  [(fx) => fx.fadeTo('level'), /fadeTo: unknown scene 'level'/],
  [() => defineShader({ fragment: '', uniforms: { time: 0 } }), /a uniform cannot be called 'time'/],
  [() => defineShader({ fragment: '', uniforms: { big: [1, 2, 3, 4, 5] } }), /big needs a list of 4 numbers/],
])('bad input is refused, and changes nothing: %$', async (act, refusal) => {
  const setup = ({ world, use }) => expect(() => act(use(effects), world.spawn({}))).toThrow(refusal)
  const run = await startInside({
    layers: { hud: { fixed: true } },
    systems: [effects],
    setup: (context) => void setup(context),
  })
  expect(run.picture.systems.effects).toMatchObject({ lights: [], layers: [], picture: [] })
})

test('tagged GLSL knows the line of each of its lines, past what is put into it', () => {
  const here = Number(new Error().stack.split('\n')[1].match(/:(\d+):\d+/)[1])
  const code = glsl`one
    ${'two\nthree'}
    four`
  const lines = [1, 2, 3, 4].map((line) => code.placeOf(line).match(/system\.test\.ts:(\d+)$/)[1] - here)
  expect(lines).toEqual([1, 2, 2, 3])
})

test('where solids meet along part of a side, only their joint outline casts shadows', () => {
  const box = (left, top, right, bottom) => [
    ...[left, top, right, top, right, top, right, bottom],
    ...[right, bottom, left, bottom, left, bottom, left, top],
  ]
  const kept = withoutSharedEdges([...box(0, 0, 2, 1), ...box(2, 0, 4, 1), ...box(1, 1, 3, 2)])
  const edges = Array.from({ length: kept.length / 4 }, (_, at) => kept.slice(4 * at, 4 * at + 4).join(''))
  expect(edges.sort()).toEqual(['0040', '4041', '4131', '3132', '3212', '1211', '1101', '0100'].sort())
})

test('a game carries only the ready shaders that it imports', async () => {
  const { path, remove } = scratchFolder()
  writeFiles(path, {
    'game.ts': "import { defineEffects, vignette } from 'evenstep/effects'\nexport default defineEffects({ vignette })",
  })
  const { code } = await bundleGame(join(path, 'game.ts'), { evenstep: 'evenstep', release: true }).finally(remove)
  expect(['share * share', 'scanlines', 'threshold', 'breakOverloaded'].map((word) => code.includes(word))).toEqual([
    true,
    false,
    false,
    false,
  ])
})
