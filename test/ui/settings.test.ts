import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { FileStorage } from '../../main/storage/file-storage.ts'
import { Cues } from '../../renderer/sim/systems/audio/audio-commands.ts'
import { TickPreferences } from '../../renderer/sim/systems/preferences/tick-preferences.ts'
import { readSettings } from '../../renderer/ui/settings-file.ts'
import { SettingsKeeper } from '../../renderer/ui/settings-keeper.ts'
import { rig } from '../input/rig.ts'

const scratch = scratchFolder()
afterAll(() => scratch.remove())
let folders = 0
const newFolder = () => join(scratch.path, String(folders++))

/** One run of a game whose data is in that folder. */
async function startIn(folder, storage = new FileStorage(folder)) {
  const { latch, input, tick } = rig()
  const complaints = []
  const window = { fullScreen: false }
  const host = {
    storage: () => storage,
    isFullScreen: async () => window.fullScreen,
    setFullScreen: async (on) => Object.assign(window, { fullScreen: on }),
  }
  const keeper = new SettingsKeeper({ host, id: 'game', latch, complain: (text) => complaints.push(text) })
  await keeper.load()
  const preferences = new TickPreferences(input, new Cues({ sounds: new Map() }))
  const seen = () => {
    tick()
    return {
      volumes: ['master', 'music', 'effects'].map((group) => preferences.volume(group)),
      jump: [preferences.binding('jump', 'keys'), preferences.binding('jump', 'pad')],
      left: preferences.binding('moveX-', 'keys'),
      fullScreen: window.fullScreen,
    }
  }
  return { keeper, complaints, seen, storage }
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
  const { seen, complaints } = await startIn(folder)
  expect(seen()).toEqual({ volumes: [0.8, 0.35, 1], jump: ['KeyJ', 'PadY'], left: 'ArrowLeft', fullScreen: true })
  expect(complaints).toEqual([])
})

test('the last of many quick changes is there in the next run, even if the game ends at once', async () => {
  const folder = newFolder()
  const first = await startIn(folder)
  expect(first.seen()).toEqual(DEFAULTS)
  await first.keeper.toggleFullScreen()
  for (let percent = 100; percent >= 40; percent--) first.keeper.setVolume('music', percent / 100)
  for (const code of ['KeyK', 'PadX', 'KeyL']) first.keeper.bind({ player: 0, control: 'jump', code })
  first.keeper.flush()
  await first.storage.settled()
  const expected = { ...DEFAULTS, volumes: [1, 0.4, 1], jump: ['KeyL', 'PadX'], fullScreen: true }
  expect((await startIn(folder)).seen()).toEqual(expected)
})

test('settings of a newer version are left as they are', async () => {
  const text = '{"format":2,"volumes":{"master":0.5}}'
  const { keeper, complaints, seen, storage } = await startWith(text)
  expect(seen()).toEqual(DEFAULTS)
  keeper.setVolume('master', 0.1)
  expect(seen().volumes[0]).toBe(0.1)
  expect(await storage.read('settings', 'player')).toBe(text)
  expect(complaints).toEqual([expect.stringContaining('from a newer version')])
})

test.each(['', '{"format":1,"vol', 'null', '[]'])(
  'the damaged settings %j give the defaults, and say so',
  async (text) => {
    const { complaints, seen } = await startWith(text)
    expect([seen(), complaints]).toEqual([DEFAULTS, [expect.stringContaining('damaged')]])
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
  const { keeper, complaints, seen } = await startIn(file)
  keeper.setVolume('effects', 0.5)
  await expect.poll(() => complaints).toEqual([expect.stringContaining('could not be kept')])
  expect([seen().volumes[2], readFileSync(file, 'utf8')]).toEqual([0.5, 'not a folder'])
})
