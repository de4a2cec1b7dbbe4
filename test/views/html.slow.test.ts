import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { checkReplay, simulate } from 'evenstep/testing'
import { PNG } from 'pngjs'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { stageGame } from '../../main/bundle/stage-game.ts'
import { locateGame } from '../../main/games/locate-game.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { root } from '../docs/blocks.ts'
import { plugPads, tapPad } from '../input/pads.ts'
import { evenstep as command, writeFiles } from '../support/command.ts'
import { openCommandWindow } from '../support/command-window.ts'
import { openTestDisplay } from '../support/desktop.ts'
import { POLL, pressKeys } from '../ui/window.ts'
import { guideFiles, writeProject } from './guide.ts'

const FILES = guideFiles('shop')
/** The guide's game in a worker, with a count of jumps, a blue ball, and a view under it that the tests fill. */
const GAME = FILES['game.ts']
  .replace('views: {', "worker: true, views: { under: { module: 'under.ts', layer: 'under' },")
  .replace('actions: {', "actions: { jump: ['Space', 'KeyA', 'PadA'],")
  .replace(
    'setup: () => ({',
    "setup: ({ world }) => ({ jumps: 0, clicks: 0, ball: world.spawn({ x: 40, y: 320, shape: { circle: 20 }, look: { fill: '#00f' } }),",
  )
  .replace(
    "if (input.pressed('shop'))",
    "if (input.pressed('jump')) state.jumps++\nif (input.pointer.pressed) state.clicks++\n$&",
  )
const UNDER = `import html from './under.html?raw'
import './under.css'
document.title // This throws wherever there is no page.
export default (view) => { globalThis.view = view; view.element.innerHTML = html }`
const dot = new PNG({ width: 1, height: 1 })
dot.data.set([0, 255, 0, 255])

const scratch = scratchFolder()
afterAll(() => scratch.remove())
const folder = writeProject(join(scratch.path, 'Zoë #1'), {
  ...FILES,
  'game.ts': GAME,
  'under.ts': UNDER,
  'under.html': '\uFEFF<div id="floor" style="position: absolute; inset: 300px 0 0"></div>\r\n',
  'under.css': '\uFEFF@import "./art/floor.css";\r\n',
  'art/floor.css': 'body { & #floor { background: url("grün dot.png") } }',
  'art/grün dot.png': PNG.sync.write(dot),
})

describe('under evenstep dev', () => {
  let window
  let display
  let page
  beforeAll(async () => {
    display = await openTestDisplay()
    window = await openCommandWindow(['dev'], { cwd: folder, data: join(scratch.path, 'data'), env: display.env })
    page = window.page
    await page.waitForFunction(() => globalThis.evenstep?.player)
  })
  afterAll(async () => {
    await window?.close()
    display?.close()
  })

  const press = (...keys) => pressKeys(page, ...keys)
  const chosen = () => page.evaluate("document.querySelector('[data-chosen]')?.textContent")
  /** The game's state once it has seen all the input so far. */
  async function state() {
    const tick = await page.evaluate('evenstep.player.tick')
    await page.waitForFunction((tick) => evenstep.player.tick > tick + 4, tick)
    return page.evaluate('JSON.parse(JSON.stringify(view.state))')
  }
  const show = (html) => page.evaluate((html) => view.element.firstChild.setHTMLUnsafe(html), html)

  test("a view's element covers the letterboxed picture, in the game's own pixels", async () => {
    await page.setViewportSize({ width: 960, height: 700 })
    // At 1.5 times, with 80 px of black above: the card is 120 px in from each side and 60 from the top.
    await expect.poll(() => page.locator('form').boundingBox(), POLL).toMatchObject({ x: 180, y: 170, width: 600 })
    expect(await page.evaluate('[view.element.clientWidth, view.pixelRatio]')).toEqual([640, 1.5])
  })

  test('a text field takes typing, composition and paste, and the game gets none of it', async () => {
    const tools = await page.context().newCDPSession(page)
    await page.keyboard.type('an ab')
    await press('Control+KeyA', 'Control+KeyC', 'End')
    await tools.send('Input.imeSetComposition', { text: 'やま', selectionStart: 2, selectionEnd: 2 })
    await tools.send('Input.insertText', { text: '山' })
    await press('Control+KeyV', 'ArrowDown')
    expect(await chosen()).toBe('Start')
    await press('Enter')
    expect(await state()).toMatchObject({ name: 'an ab山an ab', jumps: 0, shopping: false })
  })

  test('with nothing to choose, the keys and the pad are the game’s', async () => {
    await press('Space')
    await state()
    await tapPad(page, 'A')
    expect((await state()).jumps).toBe(2)
  })

  test('a pad moves through a grid in JSX and buys, and skips what has become too dear', async () => {
    await tapPad(page, 'Y')
    await expect.poll(chosen, POLL).toBe('rope for 2')
    await tapPad(page, 'Right', 'Down')
    expect(await chosen()).toBe('shield for 7')
    await tapPad(page, 'A')
    expect(await state()).toMatchObject({ bag: ['shield'], coins: 5, jumps: 2 })
    await tapPad(page, 'Up', 'Left', 'Left', 'Down')
    expect(await chosen()).toBe('Leave')
  })

  test('a click on a button is the view’s, and one beside it is the game’s', async () => {
    await page.getByText('rope for').click()
    await page.mouse.click(20, 100)
    expect(await state()).toMatchObject({ bag: ['shield', 'rope'], clicks: 1 })
    await page.getByText('Leave').click()
    await expect.poll(chosen, POLL).toBeUndefined()
  })

  test('a held direction repeats through a list that scrolls, and then goes on to what follows it', async () => {
    const rows = Array.from({ length: 8 }, (_, row) => `<button style="display: block">${row}</button>`).join('')
    await show(
      `<div style="height: 30px; overflow: auto">${rows}</div><button>end</button><button tabindex="-1">no</button>`,
    )
    await expect.poll(chosen, POLL).toBe('0')
    await page.evaluate(
      "globalThis.visited = []; view.element.addEventListener('focusin', (event) => visited.push(event.target.textContent))",
    )
    await plugPads(page, { axes: [0, 1, 0, 0] })
    await page.waitForFunction(() => visited.includes('end'))
    await plugPads(page, {})
    expect((await page.evaluate('visited')).slice(0, 8).join()).toBe('1,2,3,4,5,6,7,end')
  })

  test('a modal dialog keeps the cursor, lets the pause menu over it, and closes on B', async () => {
    await show('<button>behind</button><dialog><button>yes</button><button>no</button></dialog>')
    await page.evaluate("document.querySelector('dialog').showModal()")
    await tapPad(page, 'Right', 'Down', 'Right', 'Start')
    await page.getByRole('button', { name: 'Resume' }).click()
    await state()
    expect([await chosen(), await page.locator('dialog:modal').count()]).toEqual(['no', 1])
    await tapPad(page, 'B')
    await expect.poll(chosen, POLL).toBe('behind')
    await show('')
  })

  test('what the views sent is in the replay, which plays in Node', async () => {
    const replay = await page.evaluate('evenstep.player.replay().then((bytes) => [...bytes])')
    await checkReplay(folder, Uint8Array.from(replay))
  })

  test('a saved view and its style sheet reload in the running game, also after a fault', async () => {
    await press('KeyB')
    writeFiles(folder, { 'shop.tsx': FILES['shop.tsx'].replace('if (!shopping)', 'if (shoping)') })
    await page.getByText('shop.tsx:').first().waitFor()
    writeFiles(folder, {
      'views.css': 'p, h1 { color: #f00 } .card { position: absolute; inset: 60px 120px auto; background: #f0f }',
      'shop.tsx': FILES['shop.tsx'].replace(' has ', ' owns '),
    })
    await page.getByText('owns 3 coins').waitFor()
    const colourOf = (text) =>
      page
        .getByText(text)
        .filter({ visible: true })
        .evaluate((element) => getComputedStyle(element).color)
    await expect.poll(() => colourOf('owns 3 coins'), POLL).toBe('rgb(255, 0, 0)')
    await press('Escape')
    expect(await colourOf('Paused')).not.toBe('rgb(255, 0, 0)')
    expect(await page.locator('.es-view').count()).toBe(3)
  })
})

test('shot shows a view over the picture and one under it', async () => {
  writeFiles(folder, { 'views.css': FILES['views.css'] })
  const out = join(scratch.path, 'shot.png')
  expect(await command(['shot', '--ticks', '2', '--out', out], { cwd: folder })).toMatchObject({ code: 0 })
  const { data, width, height } = PNG.sync.read(readFileSync(out))
  const at = (x, y) => data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3).toString('hex')
  expect([width, height, at(5, 5), at(130, 70), at(40, 320), at(600, 350)]).toEqual([
    640,
    360,
    '10131a',
    '232a3b',
    '0000ff',
    '00ff00',
  ])
})

test("a test's message names a view that the game has, and holds plain data", async () => {
  const run = await simulate(folder)
  expect(() => run.send('shp', 'buy')).toThrow("send: unknown view 'shp'. Did you mean 'shop'?")
  expect(() => run.send('shop', 'buy', () => {})).toThrow(/send.*function/)
})

test.each([
  [{}, "views.hud: 'hud.tsx' is missing"],
  [{ 'hud.tsx': 'export default () => <p />' }, '"jsxImportSource": "preact"'],
  [{ 'hud.tsx': "import './a.css'", 'a.css': 'p { background: url(gone.png) }' }, 'gone.png is missing'],
  [{ 'hud.tsx': "import './a.css'", 'a.css': '\np > > b {}' }, 'a.css:2:'],
])('a view that cannot be bundled is named: %j', async (files, message) => {
  const broken = scratchFolder()
  writeFiles(broken.path, { ...files, 'game.ts': "export default { views: { hud: './hud.tsx' }, setup() {} }" })
  await expect(
    stageGame(join(broken.path, 'page'), locateGame(broken.path), { development: true }).finally(broken.remove),
  ).rejects.toThrow(message)
})

test("the guide's views pass the type checker", () => {
  const project = join(scratch.path, 'typed')
  const { compilerOptions } = JSON.parse(readFileSync(join(root, 'templates/project/tsconfig.json'), 'utf8'))
  const config = {
    compilerOptions: { ...compilerOptions, types: [], paths: { evenstep: [join(root, 'renderer/index.ts')] } },
    include: ['*/*', join(root, 'renderer/imports.d.ts')],
    exclude: ['node_modules', '*/*.test.ts'],
  }
  for (const game of ['shop', 'renderers']) writeFiles(join(project, game), guideFiles(game))
  writeProject(project, { 'tsconfig.json': JSON.stringify(config), 'package.json': '{ "type": "module" }' })
  const { stdout, status } = spawnSync(
    process.execPath,
    [join(root, 'node_modules/typescript/bin/tsc'), '-p', project],
    { encoding: 'utf8' },
  )
  expect([stdout, status]).toEqual(['', 0])
})
