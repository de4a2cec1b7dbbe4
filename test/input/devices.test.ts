import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { openChromium } from '../support/chromium.ts'
import { plugPads } from './pads.ts'

let chromium
let page
let devtools
beforeAll(async () => {
  chromium = await openChromium('test/input/devices-page.ts')
  page = chromium.page
  devtools = await page.context().newCDPSession(page)
})
afterAll(() => chromium?.close())
beforeEach(async () => {
  await plugPads(page)
  await page.evaluate('entry.start()')
})
afterEach(() => expect(chromium.errors).toEqual([]))

const tick = () => page.evaluate('entry.tick()')

describe('the keyboard', () => {
  test('a key counts by its place, whatever the layout prints on it', async () => {
    const tap = async (code, key) => {
      for (const type of ['keyDown', 'keyUp']) await devtools.send('Input.dispatchKeyEvent', { type, code, key })
      return (await tick()).jump
    }
    expect([await tap('KeyW', 'z'), await tap('KeyZ', 'w')]).toEqual(['pressed held released', ''])
  })

  test('a held key that repeats is pressed once', async () => {
    await page.keyboard.down('Space')
    expect((await tick()).jump).toBe('pressed held')
    await page.keyboard.down('Space')
    expect((await tick()).jump).toBe('held')
    await page.keyboard.up('Space')
    expect((await tick()).jump).toBe('released')
  })

  test('a key that is down when the window loses the focus is released', async () => {
    await page.keyboard.down('Space')
    await tick()
    await page.evaluate("dispatchEvent(new Event('blur'))")
    expect((await tick()).jump).toBe('released')
    await page.keyboard.up('Space')
    expect((await tick()).jump).toBe('')
  })

  test('keys held under Command come up with it, as macOS never reports them', async () => {
    await page.keyboard.down('Meta')
    await page.keyboard.down('KeyD')
    expect((await tick()).moveX).toBe(1)
    await page.keyboard.up('Meta')
    expect((await tick()).moveX).toBe(0)
    await page.keyboard.up('KeyD')
  })

  test('a tap of Meta leaves a key held, and Ctrl with a key is left to the browser', async () => {
    await page.keyboard.down('KeyD')
    await page.keyboard.press('Meta')
    expect((await tick()).moveX).toBe(1)
    await page.keyboard.up('KeyD')
    await page.keyboard.press('Control+KeyW')
    expect((await tick()).jump).toBe('')
  })

  test('one release lets go of both Shifts, as on Windows, and each press of Caps Lock is a tap on macOS', async () => {
    await page.evaluate(
      "entry.start(1, { actions: { jump: ['ShiftLeft'], fire: ['CapsLock'], next: [] } }, 'MacIntel')",
    )
    const send = (type, code, key) =>
      page.evaluate(([type, init]) => dispatchEvent(new KeyboardEvent(type, init)), [type, { code, key }])
    for (const code of ['ShiftLeft', 'ShiftRight']) await send('keydown', code, 'Shift')
    expect((await tick()).jump).toBe('pressed held')
    await send('keyup', 'ShiftRight', 'Shift')
    expect((await tick()).jump).toBe('released')
    for (const type of ['keydown', 'keyup']) {
      await send(type, 'CapsLock', 'CapsLock')
      expect((await tick()).fire).toBe('pressed held released')
    }
  })

  test('typing in a field of the page does not reach the game', async () => {
    await page.locator('input').pressSequentially('w w')
    expect([(await tick()).jump, await page.inputValue('input')]).toEqual(['', 'w w'])
  })
})

describe('the pointer', () => {
  const touch = (type, ...points) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) })

  test("the mouse comes in the game's pixels and in the world's, whatever the size of the picture", async () => {
    await page.mouse.click(150, 80)
    const { pointer, fire } = await tick()
    expect(pointer).toEqual({ screenX: 100, x: 1100, y: 60, down: true, pressed: true, released: true })
    expect(fire).toBe('pressed held released')
  })

  test('a drag goes on outside the picture and ends there, but cannot begin there', async () => {
    await page.mouse.move(150, 80)
    await page.mouse.down()
    await tick()
    await page.mouse.move(400, 80)
    expect((await tick()).pointer).toMatchObject({ screenX: 600, down: true })
    await page.mouse.up()
    expect((await tick()).fire).toBe('released')
    await page.mouse.click(400, 80)
    expect((await tick()).fire).toBe('')
  })

  test('a second button and the wheel work while the first is down', async () => {
    await page.mouse.move(150, 80)
    await page.mouse.down()
    await page.mouse.click(150, 80, { button: 'right' })
    expect(await tick()).toMatchObject({ fire: 'pressed held', next: 'pressed held released' })
    await page.mouse.wheel(0, 100)
    await expect.poll(async () => (await tick()).next, { timeout: 30_000 }).toBe('pressed held released')
    await page.mouse.up()
  })

  test('the first finger is the pointer, and a second does not move it', async () => {
    await touch('touchStart', [200, 100])
    expect(await tick()).toMatchObject({ fire: 'pressed held', pointer: { screenX: 200, y: 100, pressed: true } })
    await touch('touchStart', [200, 100], [120, 60])
    expect(await tick()).toMatchObject({ fire: 'held', pointer: { screenX: 200 } })
    await touch('touchEnd')
    expect((await tick()).fire).toBe('released')
  })

  test('a tap is not followed by a press of the mouse', async () => {
    await touch('touchStart', [200, 100])
    await tick()
    await touch('touchEnd')
    await page.evaluate('new Promise(requestAnimationFrame)')
    expect((await tick()).fire).toBe('released')
  })
})

describe('pads', () => {
  test('a pad unplugged with a stick held falls to zero, and works again when it is back', async () => {
    const held = { down: ['A'], axes: [-1, 0, 0, 0] }
    await plugPads(page, held)
    expect(await tick()).toMatchObject({ moveX: -1, jump: 'pressed held', hasPad: true })
    await plugPads(page, null)
    expect(await tick()).toMatchObject({ moveX: 0, jump: 'released', hasPad: false })
    await plugPads(page, null, held)
    expect(await tick()).toMatchObject({ moveX: -1, jump: 'pressed held', hasPad: true })
  })

  test('a stick at rest a little off its centre moves nothing', async () => {
    await plugPads(page, { axes: [0.12, -0.12, 0, 0] })
    expect(await tick()).toMatchObject({ moveX: 0, moveY: 0 })
  })

  test('a lone player may use any pad', async () => {
    await plugPads(page, {}, { down: ['A'] })
    expect((await tick()).jump).toBe('pressed held')
  })

  test("one player's pad stays theirs when another's is unplugged, and a new pad takes the empty seat", async () => {
    await page.evaluate('entry.start(2)')
    const [left, right] = [{ axes: [-1, 0] }, { axes: [1, 0] }]
    const moves = async (...pads) => {
      await plugPads(page, ...pads)
      return (await tick()).players.map((player) => player.moveX)
    }
    expect(await moves(left, right)).toEqual([-1, 1])
    expect(await moves(null, right)).toEqual([0, 1])
    expect(await moves(null, right, left)).toEqual([-1, 1])
  })

  test('a page that may not ask for pads goes on without them', async () => {
    await page.evaluate("navigator.getGamepads = () => { throw new DOMException('', 'SecurityError') }; 0")
    await page.keyboard.press('Space')
    expect(await tick()).toMatchObject({ hasPad: false, jump: 'pressed held released' })
  })
})
