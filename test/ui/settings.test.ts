import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { FileStorage } from '../../main/storage/file-storage.ts'
import { checkGame } from '../../renderer/sim/settings/settings.ts'
import { AudioCommands } from '../../renderer/sim/systems/audio/audio-commands.ts'
import { TickPreferences } from '../../renderer/sim/systems/preferences/tick-preferences.ts'
import { readSettings } from '../../renderer/ui/settings/settings-file.ts'
import { SettingsStore } from '../../renderer/ui/settings/settings-store.ts'
import { CONTROLS, rig } from '../input/rig.ts'

const scratch = scratchFolder()
afterAll(() => scratch.remove())
let folders = 0
const newFolder = () => join(scratch.path, String(folders++))

/** One run of a game whose data is in that folder. */
async function startIn(folder, game = {}) {
  const storage = new FileStorage(folder)
  const { input: declared, languages } = checkGame({ ...CONTROLS, ...game, setup() {} })
  const { latch, input, tick } = rig(CONTROLS, declared.ownSettings)
  const warnings = []
  const window = { fullScreen: false }
  const host = {
    storage: () => storage,
    isFullScreen: async () => window.fullScreen,
    setFullScreen: async (on) => Object.assign(window, { fullScreen: on }),
  }
  const store = new SettingsStore({ host, id: 'game', latch, languages, warn: (text) => warnings.push(text) })
  await store.load()
  const preferences = new TickPreferences(input, new AudioCommands({ sounds: new Map() }))
  const seen = () => {
    tick()
    return {
      volumes: ['master', 'music', 'effects'].map((group) => preferences.volume(group)),
      jump: [preferences.binding('jump', 'keys'), preferences.binding('jump', 'pad')],
      left: preferences.binding('moveX-', 'keys'),
      fullScreen: window.fullScreen,
    }
  }
  return { store, warnings, seen, storage, preferences }
}

async function startWith(text) {
  const folder = newFolder()
  await new FileStorage(folder).write('settings', 'player', text)
  return startIn(folder)
}

const DEFAULTS = { volumes: [1, 1, 1], jump: ['Space', 'PadA'], left: 'KeyA', fullScreen: false }

test('the settings file of release 1 opens', async () => {
  const folder = newFolder()
  cpSync('test/fixtures/release-1/settings', join(folder, 'settings'), { recursive: true })
  const { seen, warnings } = await startIn(folder)
  expect(seen()).toEqual({ volumes: [0.8, 0.35, 1], jump: ['KeyJ', 'PadY'], left: 'ArrowLeft', fullScreen: true })
  expect(warnings).toEqual([])
})

test('the last of many quick changes is there in the next run, even if the game ends at once', async () => {
  const folder = newFolder()
  const first = await startIn(folder)
  expect(first.seen()).toEqual(DEFAULTS)
  await first.store.toggleFullScreen()
  for (let percent = 100; percent >= 40; percent--) first.store.setVolume('music', percent / 100)
  for (const code of ['KeyK', 'PadX', 'KeyL']) first.store.bind({ player: 0, control: 'jump', code })
  first.store.flush()
  await first.storage.list('settings')
  const expected = { ...DEFAULTS, volumes: [1, 0.4, 1], jump: ['KeyL', 'PadX'], fullScreen: true }
  expect((await startIn(folder)).seen()).toEqual(expected)
})

test("the language and a game's own settings are kept beside those of release 1, and outlast a patch", async () => {
  const folder = newFolder()
  cpSync('test/fixtures/release-1/settings', join(folder, 'settings'), { recursive: true })
  const gameWith = (choices) => ({ languages: { en: {}, de: {} }, settings: { mode: { type: 'choice', choices } } })
  const first = await startIn(folder, gameWith(['easy', 'hard']))
  first.store.set('locale', 'de')
  first.store.set('mode', 'hard')
  await first.store.flush()
  for (const [choices, mode] of [
    [['story', 'easy', 'hard'], 'hard'],
    [['story', 'easy'], 'story'],
  ]) {
    const { seen, preferences } = await startIn(folder, gameWith(choices))
    expect([seen().volumes, preferences.locale, preferences.get('mode')]).toEqual([[0.8, 0.35, 1], 'de', mode])
  }
})

test('a key that another control has is swapped, or taken from it if it has a second', async () => {
  const { store, seen, preferences } = await startIn(newFolder())
  store.bind({ player: 0, control: 'moveX-', code: 'Space' })
  expect(seen()).toMatchObject({ left: 'Space', jump: ['KeyW', 'PadA'] })
  store.bind({ player: 0, control: 'moveX-', code: 'KeyD' })
  expect([seen().left, preferences.binding('moveX+', 'keys')]).toEqual(['KeyD', 'Space'])
})

test('settings of a newer version are left as they are', async () => {
  const text = '{"format":2,"volumes":{"master":0.5}}'
  const { store, warnings, seen, storage } = await startWith(text)
  expect(seen()).toEqual(DEFAULTS)
  store.setVolume('master', 0.1)
  expect(seen().volumes[0]).toBe(0.1)
  expect(await storage.read('settings', 'player')).toBe(text)
  expect(warnings).toEqual([expect.stringContaining('from a newer version')])
})

test.each(['', '{"format":1,"vol', 'null', '[]'])(
  'the damaged settings %j give the defaults, and say so',
  async (text) => {
    const { warnings, seen } = await startWith(text)
    expect([seen(), warnings]).toEqual([DEFAULTS, [expect.stringContaining('damaged')]])
  },
)

test('what is sound in a file is kept, with a BOM and CRLF too', async () => {
  const bindings = [null, { player: 0, control: 'jump', code: 'Gone' }, { player: 0, control: 'jump', code: 'PadB' }]
  const file = JSON.stringify({ format: 1, volumes: { master: 7, music: 0.5 }, bindings }, null, 1)
  const { seen } = await startWith(`\uFEFF${file.replaceAll('\n', '\r\n')}`)
  expect(seen()).toEqual({ ...DEFAULTS, volumes: [1, 0.5, 1], jump: ['Space', 'PadB'] })
})

test('no JSON at all makes the reader throw, or gives a volume out of range', () => {
  const file = fc.record({ format: fc.constant(1), volumes: fc.jsonValue(), bindings: fc.jsonValue() })
  const property = fc.property(file, (value) => {
    for (const volume of Object.values(readSettings(JSON.stringify(value)).volumes))
      expect(volume >= 0 && volume <= 1).toBe(true)
  })
  fc.assert(property, { seed: 1 })
})

test('a disk that refuses is told of, and the change holds for this run', async () => {
  const file = newFolder()
  writeFileSync(file, 'not a folder')
  const { store, warnings, seen } = await startIn(file)
  store.setVolume('effects', 0.5)
  await expect.poll(() => warnings).toEqual([expect.stringContaining('could not be kept')])
  expect([seen().volumes[2], readFileSync(file, 'utf8')]).toEqual([0.5, 'not a folder'])
})
