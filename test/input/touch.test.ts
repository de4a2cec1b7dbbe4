import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { buildPage, writeListing } from '../../main/bundle/build-page.ts'
import { stageGame } from '../../main/bundle/stage-game.ts'
import { locateGame } from '../../main/games/locate-game.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { servePage } from '../../main/serving/serve-page.ts'
import { checkInput } from '../../renderer/sim/input/declaration.ts'
import { touchLayout } from '../../renderer/ui/touch/layout.ts'
import { launchChromium } from '../support/chromium.ts'
import { writeFiles } from '../support/command.ts'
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
  game.tick?.(context, state)
} }`

const scratch = scratchFolder()
const built = join(scratch.path, 'site')
function stage(name) {
  const files = { 'game.ts': WATCHED, 'template.ts': readFileSync(`templates/${name}/game.ts`) }
  return stageGame(built, locateGame(writeFiles(join(scratch.path, name), files)), { development: false })
}
let server
let browser
beforeAll(async () => {
  // One build of our share serves them all.
  const staged = []
  for (const name of Object.keys(TEMPLATES)) staged.push(await stage(name))
  await buildPage(built, staged, { host: 'web', development: false })
  server = await servePage(built)
  browser = await launchChromium()
})
afterAll(async () => {
  await browser?.close()
  server?.close()
  scratch.remove()
})

test.each(Object.entries(TEMPLATES))(
  'a web build of the %s template is played with fingers on a phone',
  async (name, [action, tilted]) => {
    await writeListing(built, { games: [(await stage(name)).listed] })
    const page = await browser.newPage({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true })
    await page.goto(`${server.url}index.html`)
    const tools = await page.context().newCDPSession(page)
    const touch = (type, ...points) =>
      tools.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((point, id) => ({ ...point, id })) })
    const seen = () => page.evaluate('globalThis.seen')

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
    await page.close()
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
  const layoutOf = (touch) => touchLayout(checkInput({ ...declared, touch }), () => false)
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
