// Takes the manual's pictures of the launcher, the inspector, the comparison and the menu, in real Electron.
//   node --import ./scripts/allow-typescript.js tools/screenshots.ts
import { join } from 'node:path'
import { packageRoot } from '../main/installation.ts'
import { openElectron } from '../test/support/electron.ts'

const electron = await openElectron()
const { page } = electron

const click = (role: 'button' | 'switch', name: string): Promise<void> =>
  page.getByRole(role, { name, exact: true }).click()

async function keep(name: string, selector: string = '#page'): Promise<void> {
  await page.mouse.move(0, 0)
  await page
    .locator(selector)
    .screenshot({ path: join(packageRoot, 'docs', 'images', `${name}.png`), animations: 'disabled' })
}

/** Holds a key for that many ticks, as the panel or the bar counts them. */
async function hold(key: string, ticks: number): Promise<void> {
  const tick = async (): Promise<number> => Number(await page.getByLabel('Tick', { exact: true }).textContent())
  while ((await tick()) === 0) await page.waitForTimeout(20)
  const end = (await tick()) + ticks
  await page.keyboard.down(key)
  while ((await tick()) < end) await page.waitForTimeout(20)
  await page.keyboard.up(key)
}

try {
  await page.evaluate(() => Promise.all(Array.from(document.images, (image) => image.decode())))
  await keep('launcher')

  await click('button', 'Contraption')
  await hold('ArrowRight', 150)
  for (const layer of ['Colliders', 'Contacts', 'Joints']) await click('switch', layer)
  await click('button', 'Pause')
  await keep('inspector')

  await click('button', 'Back to the games')
  await click('button', 'Crates')
  await click('button', 'Compare engines')
  await hold('Space', 70)
  await click('button', 'Pause')
  await keep('compare')

  await electron.open({ game: 'swarm' })
  await page.keyboard.press('Escape')
  await keep('menu', '.es-menu')
} finally {
  await electron.close()
}
