import { afterAll, beforeAll, expect, test } from 'vitest'
import { samples } from '../../main/games/locate-game.ts'
import { openElectron } from '../support/electron.ts'
import { colourCount } from './pictures.ts'

let electron
const errors = []
beforeAll(async () => {
  electron = await openElectron()
  electron.page.on('pageerror', (error) => errors.push(error.message))
  electron.page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
})
afterAll(() => electron?.close())

test.each(samples().map(({ id }, index) => [id, index]))('the launcher plays %s in Electron', async (id, index) => {
  const { page } = electron
  expect(await page.evaluate((index) => evenstep.sources[index].id, index)).toBe(id)
  await page.locator('.es-card').nth(index).click()
  await page.waitForSelector('.es-inspector, .es-error')
  await page.evaluate(async () => {
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame)
  })
  expect(await page.locator('.es-error').allInnerTexts()).toEqual([])
  const picture = await page.screenshot({ clip: await page.locator('.es-fill canvas').first().boundingBox() })
  await page.getByLabel('Back to the games').click()
  expect(colourCount(picture)).toBeGreaterThan(8)
  expect(errors.splice(0)).toEqual([])
})

test('between two ticks the green ball moves on screen, and the red one does not', async () => {
  await electron.open({ game: 'interpolation' })
  const [before, after] = await electron.page.evaluate(() => {
    const { player } = evenstep
    // The middle of the pixels that have a ball's colour, on the row through its centre.
    const middleOf = (canvas, y, colour) => {
      const scale = canvas.width / 640
      const { data } = canvas.getContext('2d').getImageData(0, Math.round(y * scale), canvas.width, 1)
      const columns = Array.from({ length: canvas.width }, (_, x) => x)
      const hits = columns.filter((x) => colour.every((value, channel) => data[4 * x + channel] === value))
      return (hits[0] + hits.at(-1)) / 2 / scale
    }
    return new Promise((resolve) => {
      let last
      const stop = player.onFrame(() => {
        const canvas = player.capture()
        const green = middleOf(canvas, 120, [0x40, 0xe0, 0x60])
        const now = {
          tick: player.tick,
          alpha: player.figures.alpha,
          green,
          red: middleOf(canvas, 240, [0xe0, 0x50, 0x50]),
        }
        // Away from the walls, where a tick's move is the full 32 px.
        const isClear = green > 100 && green < 540
        if (isClear && last?.tick === now.tick && now.alpha - last.alpha > 0.1) {
          stop()
          resolve([last, now])
        }
        last = now
      })
    })
  })
  expect(after.red).toBeGreaterThan(0)
  expect(after.red).toBe(before.red)
  // 320 px/s at 10 ticks a second.
  expect(Math.abs(Math.abs(after.green - before.green) - 32 * (after.alpha - before.alpha))).toBeLessThan(1.1)
})

test('Esc in the interpolation sample ends the app', async () => {
  const ended = electron.app.waitForEvent('close')
  await electron.page.keyboard.press('Escape').catch(() => {})
  await expect(ended).resolves.not.toThrow()
})
