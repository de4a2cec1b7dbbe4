import { expect, test } from 'vitest'
import { checkInput } from '../../renderer/sim/input/declaration.ts'
import { touchLayout } from '../../renderer/sim/input/touch-layout.ts'
import { touchLabels } from '../../renderer/sim/languages/touch-labels.ts'
import { Translator } from '../../renderer/sim/languages/translator.ts'
import { templateSite } from '../support/template-site.ts'
import { POLL } from '../ui/window.ts'

/** Each template's button, and what its axes read with a thumb down and to the right. */
const TEMPLATES = {
  bounce: ['Serve', { move: 1 }],
  platformer: ['Jump', { run: 1 }],
  'top-down': [undefined, { across: Math.SQRT1_2, down: Math.SQRT1_2 }],
}
/** A template as it is, which also shows the test what its tick reads. */
const WATCHED = `import game from './template.ts'
export default { ...game, tick(context, state) {
  const { input } = context
  const axes = Object.fromEntries(Object.keys(game.axes).map((axis) => [axis, input.axis(axis)]))
  globalThis.seen = { axes, held: Object.keys(game.actions ?? {}).some((action) => input.held(action)), pointer: input.pointer.down }
  globalThis.named = [context.preferences.label(Object.keys(axes)[0] + '+'), context.preferences.menuLabel()].join(', ')
  game.tick?.(context, state)
} }`

const phoneFor = templateSite(WATCHED)

test.each(Object.entries(TEMPLATES))(
  'a web build of the %s template is played with fingers on a phone',
  async (name, [action, tilted]) => {
    const { page, url } = await phoneFor(name, { width: 390, height: 800 })
    await page.goto(url)
    const tools = await page.context().newCDPSession(page)
    const touch = (type, ...points) =>
      tools.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((point, id) => ({ ...point, id })) })
    const seen = () => page.evaluate('globalThis.seen')
    const prompt = () => page.evaluate('globalThis.named')
    await expect.poll(prompt, POLL).toBe('→, II')

    const stick = await page.locator('.es-stick').boundingBox()
    const thumb = { x: stick.x + 0.8 * stick.width, y: stick.y + 0.8 * stick.height }
    const button = action && (await page.getByRole('button', { name: action }).boundingBox())
    const other = button ? { x: button.x + 30, y: button.y + 30 } : { x: 195, y: 400 }
    await touch('touchStart', thumb)
    await touch('touchMove', { x: thumb.x + 30, y: thumb.y + 30 })
    await touch('touchStart', { x: thumb.x + 30, y: thumb.y + 30 }, other)
    const axes = Object.fromEntries(Object.entries(tilted).map(([axis, value]) => [axis, expect.closeTo(value, 2)]))
    await expect.poll(seen, POLL).toEqual({ axes, held: !!button, pointer: !button })
    await touch('touchEnd')
    await expect.poll(async () => Object.values((await seen()).axes).some(Boolean), POLL).toBe(false)

    await page.locator('.es-pause').tap()
    const resume = page.getByRole('button', { name: 'Resume' })
    expect((await resume.boundingBox()).height).toBeGreaterThanOrEqual(44)
    expect((await page.getByRole('dialog').boundingBox()).height).toBe(800)
    await page.getByRole('button', { name: 'Controls' }).tap()
    expect(await page.getByRole('dialog').innerText()).toMatch(/Left.*Right/s)
    await page.getByRole('button', { name: 'Back' }).tap()
    await resume.tap()
    await page.locator('.es-stick').waitFor()
    await page.keyboard.press('KeyA')
    await page.locator('.es-stick').waitFor({ state: 'hidden' })
    await expect.poll(prompt, POLL).toMatch(/^(D|→), Esc/)
  },
)

test('an axis goes on its own stick, then on a free one, and then on buttons, unless the game picks', () => {
  const declared = {
    actions: { fire: ['Touch'], dash: ['Space'], unbound: [] },
    axes: {
      throttle: { negative: ['ArrowLeft'], positive: ['ArrowRight'] },
      lean: { positive: ['LeftStickRight'] },
      climb: { positive: ['KeyW'] },
      aim: { positive: ['RightStickDown'] },
    },
  }
  const layoutOf = (touch) => touchLayout(checkInput({ ...declared, touch }))
  expect(layoutOf(undefined)).toEqual({
    sticks: [
      { side: 'Left', x: { axis: 'lean', sign: 1 }, y: { axis: 'climb', sign: -1 } },
      { side: 'Right', y: { axis: 'aim', sign: 1 } },
    ],
    buttons: ['throttle+', 'throttle-', 'dash'],
  })
  expect(layoutOf(['throttle', 'unbound'])).toEqual({
    sticks: [{ side: 'Left', x: { axis: 'throttle', sign: 1 } }],
    buttons: ['unbound'],
  })
})

test('a prompt names the on-screen control, and nothing where there is none', () => {
  const declared = {
    actions: { fire: ['Touch'], quickDash: ['Space'], chat: ['KeyT'] },
    axes: { climb: { positive: ['KeyW'] }, aim: { positive: ['RightStickRight'] } },
  }
  const labelsOf = (touch) => touchLabels(checkInput({ ...declared, touch }), new Translator(), { chat: false })
  expect(Object.fromEntries(labelsOf(undefined))).toEqual({
    fire: 'Touch',
    quickDash: 'Quick dash',
    'climb+': 'Left stick ↑',
    'climb-': 'Left stick ↓',
    'aim+': 'Right stick →',
    'aim-': 'Right stick ←',
  })
  expect(Object.fromEntries(labelsOf(['climb']))).toEqual({ fire: 'Touch', 'climb+': '↑', 'climb-': '↓' })
})
