import { checkReplay } from 'evenstep/testing'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { writeFiles } from '../support/command.ts'
import { openElectron } from '../support/electron.ts'
import { frames, POLL, pressKeys, ticksIn } from './window.ts'

const GAME = `import { defineGame } from 'evenstep'
export default defineGame({
  title: 'Yard',
  size: [800, 600],
  physics: 'planck',
  engines: ['rapier'],
  actions: { engine: ['KeyE'] },
  gravity: [0, 1000],
  setup({ world }) {
    const look = { fill: '#445' }
    world.spawn({ x: 400, y: 550, shape: { box: [800, 100] }, body: { type: 'static' }, look })
    const crate = world.spawn({ name: '<i>crate', x: 200, y: 450, shape: { box: [100, 100] }, body: {}, look })
    const hook = world.spawn({ x: 600, y: 100, shape: { circle: 20 }, body: { type: 'static' }, look })
    const lamp = world.spawn({ x: 600, y: 300, shape: { circle: 20 }, body: {}, look })
    world.joint({ type: 'distance', a: hook, b: lamp })
    const runner = world.spawn({ x: 0, y: 40, shape: { circle: 10 }, look })
    return { crate, runner, clicks: 0 }
  },
  tick({ input, world }, state) {
    state.runner.x = 100 + (world.tick % 600)
    if (input.pressed('engine')) world.switchPhysics('rapier')
    if (!input.pointer.pressed) return
    state.clicks++
    state.crate.teleport(input.pointer.x, 450)
  },
  draw({ pose }, state) {
    globalThis.drawn = { runner: pose(state.runner).x, crate: pose(state.crate).x, clicks: state.clicks }
    globalThis.crates = (globalThis.crates ?? new Map()).set(state.crate, drawn.crate)
  },
})`

const scratch = scratchFolder()
let electron
let page
beforeAll(async () => {
  electron = await openElectron(writeFiles(scratch.path, { 'game.ts': GAME }))
  page = electron.page
})
afterAll(async () => {
  await electron?.close()
  scratch.remove()
})

const click = (role, name) => page.getByRole(role, { name, exact: true }).click()
const figure = (name, within = page) => within.getByLabel(name, { exact: true }).textContent()
const player = (field) => page.evaluate(`evenstep.player.${field}`)
async function type(name, value) {
  await page.getByRole('spinbutton', { name, exact: true }).fill(String(value))
  await pressKeys(page, 'Enter')
}
async function clickInGame(x, y, within = page) {
  const box = await within.locator('canvas').first().boundingBox()
  await page.mouse.click(box.x + (x / 800) * box.width, box.y + (y / 600) * box.height)
}
/** Whether the overlay has drawn within two pixels of a point of the game. */
const isMarked = (x, y) =>
  page.locator('.es-overlay').evaluate(
    (canvas, [x, y]) => {
      const scale = canvas.width / 800
      return (
        !canvas.hidden &&
        canvas
          .getContext('2d')
          .getImageData(x * scale - 2, y * scale - 2, 5, 5)
          .data.some(Boolean)
      )
    },
    [x, y],
  )
const runnerPlaces = (count) =>
  page.evaluate(async (count) => {
    const places = []
    while (places.length < count) places.push(await new Promise(requestAnimationFrame).then(() => drawn.runner))
    return places
  }, count)

describe('the inspector', () => {
  test('opens on F1 beside the game, and shows what frames and ticks cost', async () => {
    const panel = page.getByRole('complementary', { name: 'Inspector' })
    expect(await panel.isVisible()).toBe(false)
    await pressKeys(page, 'F1')
    for (const name of ['Frame time', 'Tick time']) await expect.poll(() => figure(name), POLL).toMatch(/ms, worst/)
    expect(await figure('Display')).toMatch(/^([\d.]+ Hz|variable)$/)
    expect(await figure('Entities')).toBe('5')
    const { x, width } = await page.locator('canvas').first().boundingBox()
    expect(x + width).toBeLessThanOrEqual((await panel.boundingBox()).x + 1)
  })

  test('switches the engine, and says why where it cannot', async () => {
    await click('radio', 'rapier')
    await page.getByRole('radio', { name: 'rapier', checked: true }).waitFor()
    await click('radio', 'kinematics')
    await page.getByText("'kinematics' has no").waitFor()
    expect(await player('physics')).toBe('rapier')
    await expect.poll(() => ticksIn(page, 5), POLL).toBeGreaterThan(0)
  })

  test('changes the tick rate, and refuses 0', async () => {
    await click('radio', '10')
    await type('Tick rate', 0)
    await page.getByRole('region', { name: 'Motion' }).getByText('got 0').waitFor()
    expect(await player('tickRate')).toBe(10)
  })

  test('with blending off, draws only where ticks have left things', async () => {
    expect((await runnerPlaces(10)).every(Number.isInteger)).toBe(false)
    await click('switch', 'Blending')
    await frames(page, 2)
    expect((await runnerPlaces(10)).every(Number.isInteger)).toBe(true)
    await click('switch', 'Blending')
    await click('radio', '60')
  })

  test('imitates a slower display, and slows time', async () => {
    await click('switch', 'Imitate 50 Hz')
    await click('radio', '0.25×')
    expect([await player('imitatedHz'), await player('timeScale')]).toEqual([50, 0.25])
    await click('switch', 'Imitate 50 Hz')
    await click('radio', '1×')
  })

  test('pauses, steps, and scrubs back and forth', async () => {
    await page.waitForFunction(() => evenstep.player.tick > 60)
    await click('button', 'Pause')
    expect(await ticksIn(page, 5)).toBe(0)
    const tick = await player('tick')
    await click('button', 'Step')
    await expect.poll(() => figure('Tick'), POLL).toBe(String(tick + 1))
    for (const target of [tick - 40, tick - 10]) {
      await page.getByRole('slider', { name: 'Rewind' }).fill(String(target))
      await expect.poll(() => page.evaluate('drawn.runner'), POLL).toBe(100 + ((target - 1) % 600))
    }
    await click('button', 'Play')
    await page.waitForFunction((tick) => evenstep.player.tick > tick + 5, tick)
    await click('button', 'Pause')
  })

  test('a change of the tick rate leaves the rewindable time as it is', async () => {
    const before = await figure('Rewindable')
    expect(Number.parseFloat(before)).toBeGreaterThan(0)
    await click('radio', '10')
    await page.getByRole('radio', { name: '10', exact: true, checked: true }).waitFor()
    expect(await figure('Rewindable')).toBe(before)
    await click('radio', '60')
  })

  test('closing it ends its pause', async () => {
    await page.getByText('Paused', { exact: true }).waitFor()
    await pressKeys(page, 'F1')
    await expect.poll(() => ticksIn(page, 5), POLL).toBeGreaterThan(0)
    await pressKeys(page, 'F1')
    await click('button', 'Pause')
  })

  test('Esc takes back what was typed, and otherwise reaches the menu from any control', async () => {
    const menu = page.locator('.es-menu')
    const field = page.getByRole('spinbutton', { name: 'Tick rate' })
    await field.fill('7')
    await pressKeys(page, 'Escape')
    expect([await menu.count(), await player('tickRate')]).toEqual([0, 60])
    for (const [control, menus] of [
      [field, 1],
      [page.getByRole('slider', { name: 'Rewind' }), 0],
    ]) {
      await control.focus()
      await pressKeys(page, 'Escape')
      expect(await menu.count()).toBe(menus)
    }
  })

  test('draws colliders, contacts, joints and poses where they are, and only when asked', async () => {
    const runner = await page.evaluate('drawn.runner')
    const places = { Colliders: [150, 450], Joints: [600, 200], Poses: [runner, 40] }
    for (const [layer, place] of Object.entries(places)) {
      expect(await isMarked(...place)).toBe(false)
      await click('switch', layer)
      await expect.poll(() => isMarked(...place), POLL).toBe(true)
      await click('switch', layer)
      await frames(page, 2)
    }
    await click('switch', 'Contacts')
    const onFloor = () => Promise.all([150, 200, 250].map((x) => isMarked(x, 500)))
    await expect.poll(onFloor, POLL).toContain(true)
    expect(await isMarked(400, 500)).toBe(false)
  })

  test('edits the entity that is clicked, and keeps that click from a paused game', async () => {
    await clickInGame(200, 450)
    await page.getByRole('heading', { name: '<i>crate' }).waitFor()
    await type('x', 320)
    await expect.poll(() => page.evaluate('drawn.crate'), POLL).toBe(320)
    await type('friction', -1)
    await page.getByRole('region', { name: 'Entity' }).getByText('got -1').waitFor()
    await click('button', 'Step')
    await clickInGame(400, 200)
    await page.getByText('Click an entity').waitFor()
    expect(await page.evaluate('drawn.clicks')).toBe(0)
  })

  test('scrubbing shows the engine and the edits of that tick', async () => {
    const scrubTo = async (tick) => {
      await page.getByRole('slider', { name: 'Rewind' }).fill(String(tick))
      await expect.poll(() => figure('Tick'), POLL).toBe(String(tick))
    }
    const step = async (tick) => {
      await click('button', 'Step')
      await expect.poll(() => figure('Tick'), POLL).toBe(String(tick))
    }
    const tick = await player('tick')
    await clickInGame(320, 450)
    await type('x', 250)
    await step(tick + 1)
    await click('radio', 'planck')
    await page.getByRole('radio', { name: 'planck', checked: true }).waitFor()
    await step(tick + 2)
    await scrubTo(tick)
    await page.getByRole('radio', { name: 'rapier', checked: true }).waitFor()
    await expect.poll(() => page.getByRole('spinbutton', { name: 'x', exact: true }).inputValue(), POLL).toBe('250')
  })

  test('at 960 × 540 a picked entity shows whole, with its fields in pairs and their units', async () => {
    await page.setViewportSize({ width: 960, height: 540 })
    await page.getByRole('region', { name: 'Engine' }).scrollIntoViewIfNeeded()
    await clickInGame(600, 300)
    const entity = page.getByRole('region', { name: 'Entity' })
    await entity.getByRole('heading', { name: 'Unnamed' }).waitFor()
    const [box, time] = [await entity.boundingBox(), await page.getByRole('region', { name: 'Time' }).boundingBox()]
    expect(box.y).toBeGreaterThanOrEqual(time.y + time.height - 1)
    expect(box.y + box.height).toBeLessThanOrEqual(541)
    expect(await entity.locator('.es-pairs').nth(1).innerText()).toMatch(/^vx px\/s\s+vy px\/s$/)
    const overflows = (rows) => rows.some((row) => row.scrollWidth > row.clientWidth)
    expect(await page.locator('.es-inspector label').evaluateAll(overflows)).toBe(false)
    await type('angle', -0.001)
    await expect
      .poll(() => player('inspect({ id: 4 }).then(({ selected }) => selected.fields.angle)'), POLL)
      .toBe(-0.001)
    expect(await entity.getByRole('table').innerText()).not.toContain('-0.00')
  })

  test('saves the run, with its switches, rewinds and edits, as a replay that plays the same', async () => {
    await click('button', 'Save this run')
    const file = (await page.getByText(/^Saved: /).textContent()).replace('Saved: ', '')
    expect(file).toMatch(/run-.*\.replay$/)
    await checkReplay(scratch.path, file)
  })
})

describe('the comparison', () => {
  const pane = (name) => page.getByRole('region', { name, exact: true })

  test('shows each engine with its cost and drift, and why one cannot run', async () => {
    await electron.open({ view: 'compare' })
    await pane('kinematics').getByText("'kinematics' has no").waitFor()
    for (const name of ['box2d', 'matter', 'planck', 'rapier'])
      await expect.poll(() => figure('Tick time', pane(name)), POLL).toMatch(/^[\d.]+ ms$/)
    expect(await figure('Drift', pane('box2d'))).toBe('reference')
    expect(await figure('Drift', pane('rapier'))).toMatch(/^[\d.]+ px, most [\d.]+$/)
  })

  test('gives a click in one pane to all', async () => {
    await clickInGame(400, 300, pane('planck'))
    const places = () => page.evaluate(() => [...crates.values()].map((x) => Math.abs(x - 400) < 3))
    await expect.poll(places, POLL).toEqual(Array(5).fill(true))
  })

  test('names the engine that runs, after the game has switched it', async () => {
    await pressKeys(page, 'KeyE')
    const headings = () => page.locator('.es-pane h2').allTextContents()
    await expect
      .poll(async () => (await headings()).filter((name) => name !== 'kinematics'), POLL)
      .toEqual(Array(5).fill('rapier'))
    await page.getByText('started on planck').waitFor()
  })

  test('finds no drift between two runs on one engine, and pauses and restarts them together', async () => {
    await electron.open({ view: 'compare', engines: 'planck,planck' })
    await expect.poll(async () => Number(await figure('Tick')), POLL).toBeGreaterThan(10)
    await clickInGame(300, 300, pane('planck').last())
    await frames(page, 10)
    await click('button', 'Pause')
    expect(await figure('Drift', pane('planck').last())).toBe('0.0 px, most 0.0')
    expect(await figure('Matched', pane('planck').last())).toBe('5 of 5')
    await click('button', 'Restart')
    await expect.poll(() => figure('Tick'), POLL).toBe('0')
  })
})
