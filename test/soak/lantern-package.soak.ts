// Lantern as it would be sold: a real package, on key events from the X server and a pad.
import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { tapPad } from '../input/pads.ts'
import { packageAsFolder, startPackage } from '../shipping/packaged-game.ts'

test.runIf(process.platform === 'linux')(
  'a run is begun by keys, saved and left, and continued by pad after a restart',
  async () => {
    const scratch = scratchFolder()
    onTestFinished(scratch.remove)
    chmodSync(scratch.path, 0o755)
    const program = join(await packageAsFolder('lantern', scratch.path), 'lantern')
    async function play(use) {
      const game = await startPackage(program, join(scratch.path, 'home'))
      const { page, xdotool } = game
      try {
        await xdotool('search', '--sync', '--onlyvisible', '--name', 'Lantern', 'windowfocus', '--sync')
        await use(page, xdotool)
      } finally {
        await game.quit()
      }
    }

    await play(async (page, xdotool) => {
      await page.locator('[data-chosen]', { hasText: 'New game' }).waitFor()
      await xdotool('key', 'Return')
      await page.locator('input:focus').waitFor()
      await xdotool('type', 'Ada\r')
      // The floor's name goes after three seconds, when the fade is long over.
      for (const state of ['visible', 'hidden']) await page.locator('.banner').waitFor({ state, timeout: 120_000 })
      await xdotool('key', 'Escape')
      await page.getByRole('button', { name: 'Save and leave' }).click()
      await page.getByText('Continue as Ada').waitFor()
    })
    await play(async (page) => {
      await page.locator('[data-chosen]', { hasText: 'Continue as Ada' }).waitFor()
      await tapPad(page, 'A')
      await page.locator('.hearts').waitFor()
      await page.waitForTimeout(2000)
      expect([await page.locator('.hearts').isVisible(), await page.locator('.banner').count()]).toEqual([true, 0])
    })
  },
)
