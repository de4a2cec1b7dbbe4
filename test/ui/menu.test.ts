import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { SAMPLE_RATE } from '../../tools/art/sound/voice.ts'
import { writeWav } from '../../tools/art/sound/wav.ts'
import { plugPads, tapPad } from '../input/pads.ts'
import { writeFiles } from '../support/command.ts'
import { openElectron } from '../support/electron.ts'
import { frames, POLL, pressKeys, ticksIn } from './window.ts'

const GAME = `import { defineGame } from 'evenstep'
const hasOwnMenu = new URLSearchParams(globalThis.location?.search).has('own')
const hasSettings = new URLSearchParams(globalThis.location?.search).has('settings')
const isStreamed = new URLSearchParams(globalThis.location?.search).has('stream')
export default defineGame({
  title: 'A <b>bold</b> game',
  size: [640, 480],
  assets: { tone: { sound: 'tone.wav', stream: isStreamed } },
  actions: { jump: ['Space', 'PadA'], fire: ['MouseLeft'], restart: [], rebind: ['KeyR'], fail: ['KeyF'] },
  ...(hasSettings && {
    languages: { en: {}, de: { Restart: 'Noch mal', jump: 'Springen', hard: 'Schwer', mode: 'Modus' }, ja: {} },
    settings: {
      shake: { type: 'switch', label: 'Screen shake', default: true },
      speed: { type: 'slider', min: 0.5, max: 2, step: 0.25, default: 1 },
      mode: { type: 'choice', choices: ['easy', 'hard'] },
    },
  }),
  menu: !hasOwnMenu && { items: [{ label: 'Restart', action: 'restart' }], labels: { restart: false, rebind: false } },
  setup({ audio }) {
    audio.music('tone', { fade: 0 })
    return { jump: 0, fire: 0, restart: 0, blurs: 0, key: '', volume: 1, rebinding: false }
  },
  tick({ input, preferences }, state) {
    for (const action of ['jump', 'fire', 'restart']) if (input.pressed(action)) state[action]++
    if (input.pressed('fail')) throw new Error('on purpose')
    if (input.pressed('jump')) input.rumble({ weak: 0.5, seconds: 2 })
    if (input.lostFocus) state.blurs++
    if (input.pressed('rebind')) {
      preferences.setVolume('music', 0.3)
      preferences.rebind('jump', 'keys')
    }
    state.key = preferences.binding('jump', 'keys')
    state.volume = preferences.volume('music')
    if (hasSettings) state.own = [preferences.locale, ...['shake', 'speed', 'mode'].map((name) => preferences.get(name))]
    state.rebinding = preferences.rebinding
  },
  draw(_, state) {
    globalThis.state = state
  },
})`
const TONE_PEAK = 0.2

/** Listens in on what reaches the sound device. */
function tapSound() {
  const { connect } = AudioNode.prototype
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) globalThis.tap = connect.call(this, new AnalyserNode(this.context))
    return connect.call(this, target)
  }
}

const scratch = scratchFolder()
let electron
let page
beforeAll(async () => {
  writeFiles(scratch.path, { 'game.ts': GAME })
  const tone = Float32Array.from({ length: SAMPLE_RATE }, (_, at) => Math.sin((2 * Math.PI * 400 * at) / SAMPLE_RATE))
  writeWav(join(scratch.path, 'tone.wav'), tone, { peak: TONE_PEAK })
  electron = await openElectron(scratch.path)
  page = electron.page
  await page.addInitScript(tapSound)
  await electron.open({})
})
afterAll(async () => {
  await electron?.close()
  scratch.remove()
})

const press = (...keys) => pressKeys(page, ...keys)
const chosen = () => page.locator('.es-chosen').evaluate((entry) => entry.ariaLabel ?? entry.textContent)
const isOpen = () => page.getByRole('dialog').isVisible()
const blur = () => page.evaluate("dispatchEvent(new Event('blur'))")
/** The game's state once it has seen all the input so far. */
async function state() {
  const tick = await page.evaluate('evenstep.player.tick')
  await page.waitForFunction((tick) => evenstep.player.tick > tick + 2, tick)
  return page.evaluate('state')
}
const loudness = () =>
  page.evaluate(() => {
    const samples = new Float32Array(tap.fftSize)
    tap.getFloatTimeDomainData(samples)
    return Math.max(...samples)
  })

test('streamed music is never decoded whole, loops, and holds its place while the menu is open', async () => {
  await page.addInitScript(() => {
    const { play } = HTMLMediaElement.prototype
    HTMLMediaElement.prototype.play = function () {
      globalThis.media = this
      return play.call(this)
    }
    if (location.search.includes('stream')) AudioContext.prototype.decodeAudioData = undefined
  })
  await electron.open({ stream: '' })
  await page.waitForFunction(
    () => globalThis.media?.played.length && media.played.end(0) > 0.9 && media.currentTime < 0.7,
  )
  await expect.poll(loudness, POLL).toBeCloseTo(TONE_PEAK * Math.SQRT1_2, 2)
  await press('Escape')
  await page.waitForFunction(() => media.paused)
  await press('Escape')
  await page.waitForFunction(() => !media.paused)
  await electron.open({})
})

test('a rumble reaches the pad that was pressed, and the menu stops it', async () => {
  await plugPads(page, {}, { down: ['A'] })
  await page.waitForFunction(() => rumbles.length > 0)
  await press('Escape')
  expect(await page.evaluate('rumbles')).toEqual([
    { index: 1, type: 'dual-rumble', duration: 2000, strongMagnitude: 0, weakMagnitude: 0.5 },
    { index: 1, type: 'dual-rumble', duration: 0, strongMagnitude: 0, weakMagnitude: 0 },
  ])
  await electron.open({})
})

describe('by keyboard', () => {
  test('Esc holds the game and its sound, and Space resumes without a jump', async () => {
    await expect.poll(loudness, POLL).toBeCloseTo(TONE_PEAK * Math.SQRT1_2, 2)
    await press('Escape')
    expect(await page.getByRole('dialog').innerText()).toMatch(/a <b>bold<\/b> game/i)
    expect(await ticksIn(page, 10)).toBe(0)
    await expect.poll(() => page.evaluate('tap.context.state'), POLL).toBe('suspended')
    await press('Space')
    expect([await isOpen(), (await state()).jump]).toEqual([false, 0])
    await expect.poll(() => page.evaluate('tap.context.state'), POLL).toBe('running')
  })

  test("the inspector's pause holds the sound too", async () => {
    for (const paused of [true, false]) {
      await page.evaluate(`evenstep.player.paused = ${paused}`)
      await expect.poll(() => page.evaluate('tap.context.state'), POLL).toBe(paused ? 'suspended' : 'running')
    }
  })

  test("losing the focus opens it, and an entry of the game's own presses its action once", async () => {
    await blur()
    await press('ArrowDown')
    expect(await chosen()).toBe('Restart')
    await press('Enter')
    expect((await state()).restart).toBe(1)
  })

  test('half the volume is a quarter of the signal, now and in the next run', async () => {
    await press('Escape', 'ArrowDown', 'ArrowDown', 'ArrowDown', ...Array(10).fill('ArrowLeft'), 'Escape')
    for (const isAfresh of [false, true]) {
      if (isAfresh) await electron.open({})
      expect((await state()).volume).toBe(0.5)
      await expect.poll(loudness, POLL).toBeCloseTo((TONE_PEAK * Math.SQRT1_2) / 4, 2)
    }
  })

  test('full screen goes on and off', async () => {
    await press('Escape', 'ArrowUp', 'ArrowUp', 'ArrowUp')
    for (const on of [true, false]) {
      await press('Enter')
      await page.getByRole('switch', { name: 'Full screen', checked: on }).waitFor()
      expect(await page.evaluate('evenstep.host.isFullScreen()')).toBe(on)
    }
    await press('Escape')
  })

  test('a rebound key works in place of the old, and still does in the next run', async () => {
    await press('Escape', 'ArrowUp', 'ArrowUp', 'Enter', 'Enter', 'Escape')
    expect(await chosen()).toBe('Jump, Keyboard: Space')
    await press('Enter', 'KeyJ')
    expect(await chosen()).toBe('Jump, Keyboard: J')
    await electron.open({})
    await press('Space')
    expect((await state()).jump).toBe(0)
    await press('KeyJ')
    expect(await state()).toMatchObject({ jump: 1, key: 'KeyJ' })
  })
})

test('by mouse, a key that is taken is swapped, the defaults come back, and no click reaches the game', async () => {
  const click = (name) => page.getByRole('button', { name }).click()
  await press('Escape')
  await click('Controls')
  await page.getByRole('button', { name: 'Fire, Keyboard' }).dblclick()
  await press('KeyJ')
  await page.getByRole('button', { name: 'Jump, Keyboard: Left click' }).waitFor()
  for (const name of ['Reset to defaults', 'Back']) await click(name)
  await page.getByRole('button', { name: 'Resume' }).dblclick()
  expect(await state()).toMatchObject({ key: 'Space', fire: 0 })
})

test('by pad, it opens, rebinds and closes, and none of those presses reaches the game', async () => {
  await electron.open({})
  await tapPad(page, 'Start', 'Up', 'Up', 'A', 'Right', 'A', 'X')
  expect(await chosen()).toBe('Jump, Gamepad: X')
  await tapPad(page, 'B')
  expect(await chosen()).toBe('Controls')
  await tapPad(page, 'Down', 'Down', 'A')
  expect((await state()).jump).toBe(0)
  await tapPad(page, 'X')
  expect((await state()).jump).toBe(1)
  await plugPads(page)
  await page.getByText('A gamepad was unplugged.').waitFor()
})

test("by pad, the language and a game's own settings change, and are there in the next run", async () => {
  await electron.open({ settings: '' })
  expect((await state()).own).toEqual(['en', true, 1, 'easy'])
  await tapPad(page, 'Start', ...Array(5).fill('Down'), 'Right', 'Down', 'A', 'Down', 'Right', 'Down', 'A')
  expect(await page.getByRole('dialog').innerText()).toMatch(
    /Fortsetzen\s+Noch mal\s+Lautstärke.*1,25\s+Modus.*Schwer/s,
  )
  await tapPad(page, 'Down', 'Down', 'A')
  expect(await chosen()).toBe('Springen, Tastatur: Leertaste')
  await electron.open({ settings: '' })
  expect((await state()).own).toEqual(['de', false, 1.25, 'hard'])
})

describe("a game's own menu", () => {
  test('gets Esc, and hears that the game stood still without the focus', async () => {
    await electron.open({ own: '' })
    await press('Escape')
    await blur()
    await frames(page, 2)
    expect([await isOpen(), await ticksIn(page, 10)]).toEqual([false, 0])
    await page.evaluate("dispatchEvent(new Event('focus'))")
    expect((await state()).blurs).toBe(1)
  })

  test('sets a volume and a key through preferences, and they are kept', async () => {
    await press('KeyR')
    expect((await state()).rebinding).toBe(true)
    await press('KeyK')
    expect(await state()).toMatchObject({ rebinding: false, key: 'KeyK', jump: 0 })
    await electron.open({})
    expect(await state()).toMatchObject({ key: 'KeyK', volume: 0.3 })
  })
})

test('an error stays in view without the focus, and Quit still ends the program', async () => {
  await press('KeyF')
  await page.getByText('A replay that repeats').waitFor()
  await blur()
  expect(await isOpen()).toBe(false)
  await press('Escape')
  const closed = electron.app.waitForEvent('close')
  // The window may be gone before the click has ended.
  await Promise.all([
    closed,
    page
      .getByRole('button', { name: 'Quit' })
      .click()
      .catch(() => {}),
  ])
})
