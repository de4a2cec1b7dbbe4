import { expect, test } from 'vitest'
import { templateSite } from '../support/template-site.ts'

/** A template as it is, which also shows the test its state. */
const WATCHED = `import game from './template.ts'
export default { ...game, tick(context, state) {
  game.tick(context, state)
  const { x, y } = state.hero ?? state.bat
  const plain = Object.entries(state).filter(([, value]) => typeof value !== 'object')
  globalThis.seen = { ...Object.fromEntries(plain), x, y, grounded: y === globalThis.seen?.y }
} }`
/** The page's clock moves only when the test says, this far at a time, so a busy machine plays the same game. */
const GLANCE_MS = 50
const MAX_GLANCES = 300

const phoneFor = templateSite(WATCHED)

/** Opens a template's web build on a phone that lies on its side, and gives the player's two thumbs. */
async function openOnPhone(name) {
  const { page, url } = await phoneFor(name, { width: 700, height: 340 })
  await page.clock.install({ time: 0 })
  await page.clock.pauseAt(60_000)
  await page.goto(url)
  const glance = async () => {
    await page.clock.runFor(GLANCE_MS)
    return page.evaluate('globalThis.seen')
  }
  await expect.poll(glance, { timeout: 120_000 }).toBeDefined()

  const tools = await page.context().newCDPSession(page)
  const touch = (type, ...touchPoints) => tools.send('Input.dispatchTouchEvent', { type, touchPoints })
  const middleOf = async (locator, id) => {
    const { x, y, width, height } = await locator.boundingBox()
    return { id, x: x + width / 2, y: y + height / 2, reach: width / 2 }
  }
  const { reach, ...centre } = await middleOf(page.locator('.es-stick'), 0)
  let [left, right] = [centre, undefined]
  await touch('touchStart', left)
  return {
    async tilt(across, down = 0) {
      left = { id: 0, x: centre.x + across * reach, y: centre.y + down * reach }
      await touch('touchMove', left, ...(right ? [right] : []))
    },
    async hold(label) {
      const { reach: _, ...point } = await middleOf(page.getByRole('button', { name: label }), 1)
      right = point
      await touch('touchStart', left, right)
    },
    async letGo() {
      await touch('touchEnd', right)
      right = undefined
    },
    async until(isDone) {
      let seen = await glance()
      for (let count = 0; count < MAX_GLANCES && !isDone(seen); count++) seen = await glance()
      expect(seen).toSatisfy(isDone)
      return seen
    },
  }
}

test('bounce is served, scored in, lost and served again with two thumbs', async () => {
  const { tilt, hold, letGo, until } = await openOnPhone('bounce')
  await hold('Serve')
  await until(({ score }) => score === 1)
  await letGo()
  await tilt(-1)
  await until(({ x, playing }) => x < 80 && !playing)
  await hold('Serve')
  await until(({ playing, score, best }) => playing && score === 0 && best >= 1)
})

test('the platformer is won and restarted with two thumbs', async () => {
  const { tilt, hold, letGo, until } = await openOnPhone('platformer')
  const runTo = async (goal) => {
    await tilt(1)
    await until(({ x }) => x > goal - 15)
    await tilt(0)
  }
  // Where to take off, and where the coin of the next ledge is.
  const jumps = [
    [300, 420],
    [500, 700],
    [785, 1000],
    [1080, 1320],
  ]
  for (const [index, [from, to]] of jumps.entries()) {
    await runTo(from)
    await hold('Jump')
    await runTo(to)
    await until(({ coins, grounded }) => grounded && coins === jumps.length - 1 - index)
    await letGo()
  }
  await until(({ seconds, best }) => best === seconds)
  await hold('Restart')
  await until(({ x, coins }) => x === 120 && coins === 5)
})

test('top-down is steered both ways, lost and played again with two thumbs', async () => {
  const { tilt, hold, until } = await openOnPhone('top-down')
  await tilt(-1, 0)
  await until(({ x }) => x < 300)
  await tilt(0, 1)
  await until(({ y }) => y > 400)
  await tilt(0)
  const { best } = await until(({ isHit }) => isHit)
  expect(best).toBeGreaterThan(2)
  await hold('Play again')
  await until(({ isHit, seconds }) => !isHit && seconds < 1)
})
