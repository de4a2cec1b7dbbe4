// `evenstep play` on a desktop, driven as a player drives it: by real keys, and through the window manager.
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { writeFiles } from '../support/command.ts'
import { openCommandWindow } from '../support/command-window.ts'
import { openDesktop } from '../support/desktop.ts'
import { pixelAt } from './pictures.ts'

const GAME = `import { defineGame } from 'evenstep'
export default defineGame({
  title: 'Desk game',
  size: [640, 320],
  background: '#0000ff',
  actions: { hold: ['KeyH'] },
  menu: { pauseOnBlur: false },
  setup: () => ({ held: false, x: 0, y: 0 }),
  tick({ input }, state) {
    Object.assign(state, { held: input.held('hold'), x: input.pointer.screenX, y: input.pointer.screenY })
  },
  draw(_context, state) {
    globalThis.drawn = { ...state }
  },
})`
const POLL = { timeout: 30_000 }
/** A quarter of a second at 60 ticks a second, and the part of a tick that was left over. */
const MAX_TICKS_A_FRAME = 16

describe.runIf(process.platform === 'linux')('a game in a window', () => {
  const scratch = scratchFolder()
  const folder = writeFiles(join(scratch.path, 'game'), { 'game.ts': GAME })
  const data = join(scratch.path, 'data')
  let desktop, played, page, xWindow

  async function play() {
    played = await openCommandWindow(['play'], { cwd: folder, data, env: desktop.env })
    page = played.page
    await page.waitForFunction(() => globalThis.evenstep?.player)
    await vi.waitFor(
      async () => expect(await desktop.xdotool('getactivewindow', 'getwindowname')).toBe('Desk game'),
      POLL,
    )
    xWindow = await desktop.xdotool('getactivewindow')
  }
  const seen = (read) => expect.poll(() => page.evaluate(read), POLL)
  const tick = () => page.evaluate(() => evenstep.player.tick)
  const goesOn = async () => expect.poll(tick, POLL).toBeGreaterThan((await tick()) + 5)

  /** From now on, notes the most ticks that any one frame has run, and the longest gap between two frames. */
  const watchFrames = () =>
    page.evaluate(() => {
      const { player } = evenstep
      const worst = { ticks: 0, gapMs: 0 }
      let [lastTick, lastMs] = [player.tick, performance.now()]
      globalThis.worst = worst
      player.onFrame(() => {
        worst.ticks = Math.max(worst.ticks, player.tick - lastTick)
        worst.gapMs = Math.max(worst.gapMs, performance.now() - lastMs)
        ;[lastTick, lastMs] = [player.tick, performance.now()]
      })
    })

  beforeAll(async () => {
    desktop = await openDesktop()
    await play()
  })
  afterAll(async () => {
    await played?.close()
    desktop?.close()
    scratch.remove()
  })

  test('minimising releases a held key, and the game comes back without racing through the time away', async () => {
    await desktop.xdotool('keydown', 'h')
    await seen(() => drawn.held).toBe(true)
    await watchFrames()
    await page.evaluate(() =>
      document.addEventListener('visibilitychange', () => console.log(`Now ${document.visibilityState}.`)),
    )
    await played.unwatched(async () => {
      await desktop.xdotool('windowminimize', '--sync', xWindow)
      await expect.poll(played.said, POLL).toContain('Now hidden.')
      await desktop.xdotool('keyup', 'h')
      await setTimeout(1000)
      await desktop.xdotool('windowactivate', '--sync', xWindow)
    })
    page = played.page
    await goesOn()
    const [worst, held] = await page.evaluate(() => [globalThis.worst, drawn.held])
    expect(held).toBe(false)
    expect(worst.gapMs).toBeGreaterThan(1000)
    expect(worst.ticks).toBeLessThanOrEqual(MAX_TICKS_A_FRAME)
    await desktop.xdotool('keydown', 'h')
    await seen(() => drawn.held).toBe(true)
    await desktop.xdotool('keyup', 'h')
  })

  test('a page that was stopped for seconds, and whose clock then says eight hours, goes on where it was', async () => {
    const { processInfo } = await (await played.browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo')
    const { id } = processInfo.find(({ type }) => type === 'renderer')
    await watchFrames()
    process.kill(id, 'SIGSTOP')
    await setTimeout(1500)
    process.kill(id, 'SIGCONT')
    await goesOn()
    await page.evaluate((sleptMs) => {
      const request = requestAnimationFrame
      globalThis.requestAnimationFrame = (callback) => request((nowMs) => callback(nowMs + sleptMs))
    }, 8 * 3_600_000)
    await goesOn()
    const worst = await page.evaluate(() => globalThis.worst)
    expect(worst.gapMs).toBeGreaterThan(1400)
    expect(worst.ticks).toBeLessThanOrEqual(MAX_TICKS_A_FRAME)
  })

  test('a resized window letterboxes the picture, and the pointer still lands in it', async () => {
    await desktop.xdotool('windowsize', '--sync', xWindow, 960, 800)
    // 640 × 320 at 1.5 times is 960 × 480, which leaves bars of 160.
    await seen(() => evenstep.player.stage.getBoundingClientRect().toJSON()).toMatchObject({
      x: 0,
      y: 160,
      width: 960,
      height: 480,
    })
    await goesOn()
    const picture = await page.screenshot()
    expect([158, 162, 638, 642].map((y) => pixelAt(picture, 480, y)[2] === 255)).toEqual([false, true, true, false])
    await page.mouse.move(300, 310)
    await seen(() => [drawn.x, drawn.y].map(Math.round)).toEqual([200, 100])
  })

  test('F11 fills the screen, and there Esc opens the menu and leaves the window as it is', async () => {
    await desktop.xdotool('key', 'F11')
    await seen(() => innerWidth === screen.width && innerHeight === screen.height).toBe(true)
    await desktop.xdotool('key', 'Escape')
    await page.getByText('Resume').waitFor()
    await desktop.xdotool('key', 'Escape')
    await goesOn()
    expect(await page.evaluate(() => [innerWidth, innerHeight])).toEqual([1600, 1000])
  })

  test('a window that was closed in full screen opens so, and leaves it for its old size', async () => {
    const ended = once(played.command, 'exit')
    await desktop.xdotool('key', 'alt+F4')
    expect(await ended).toEqual([0, null])
    await played.close()
    await play()
    await seen(() => innerWidth).toBe(1600)
    await desktop.xdotool('key', 'alt+Return')
    await seen(() => [innerWidth, innerHeight]).toEqual([960, 800])
    expect(readFileSync(join(data, 'logs', 'game.log'), 'utf8')).not.toMatch(/Z (error|warn) /)
  })
})
