// Views, languages and a host module together, in a real package, on real key events from the X server.
import { chmodSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { loadGame } from '../../main/bundle/load-game.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { readReplay } from '../../renderer/sim/core/replay/read-replay.ts'
import { verifyReplay } from '../../renderer/sim/headless/verify-replay.ts'
import { tapPad } from '../input/pads.ts'
import { packageAsFolder, startPackage } from '../shipping/packaged-game.ts'
import { writeFiles } from '../support/command.ts'
import { guideFiles, writeProject } from '../views/guide.ts'

const POLL = { timeout: 60_000 }
const { 'game.ts': SHOP, 'game.test.ts': _, ...VIEWS } = guideFiles('shop')

/** The guide's shop, with languages and mods. A system copies what came in from outside, so that the hash covers it. */
const GAME = `import { defineGame, defineSystem } from 'evenstep'
import shop from './guide.ts'
const seen = defineSystem({ name: 'seen', setup: () => ({ text: '' }) })
export default defineGame({
  ...shop,
  title: 'Open shell',
  host: './host.ts',
  systems: [seen],
  views: { ...shop.views, status: './status.ts' },
  actions: { ...shop.actions, mods: ['KeyM'] },
  languages: { en: { mods: { one: 'one mod', other: '{count} mods' } }, fr: {}, de: { mods: { other: '{count} Erweiterungen' } } },
  setup: () => ({ ...shop.setup(), mods: [] }),
  tick(context, state) {
    const { input, host, preferences } = context
    shop.tick(context, state)
    if (input.pressed('mods')) host.call('listMods')
    for (const { value } of host.replies) state.mods = value
    context.use(seen).text = [state.name, state.bag, preferences.locale, state.mods].join('|')
  },
})`
/** A package keeps a replay when its game stops. A view's error stops it between two ticks. */
const STATUS = `export default (view) => ({ update() {
  globalThis.seen = view.use({ name: 'seen' }).text
  view.element.textContent = view.translate('mods', { count: view.state.mods.length })
  if (globalThis.isOver) throw new Error('the end')
} })`
const HOST = `import { readdir } from 'node:fs/promises'
export default { listMods: async () => (await readdir('mods')).sort() }`

test.runIf(process.platform === 'linux')(
  'a package takes a name, sells by pad, changes language and lists mods, and that replays with no host',
  async () => {
    const scratch = scratchFolder()
    onTestFinished(scratch.remove)
    chmodSync(scratch.path, 0o755)
    const files = { ...VIEWS, 'guide.ts': SHOP, 'game.ts': GAME, 'status.ts': STATUS, 'host.ts': HOST }
    const cwd = writeProject(join(scratch.path, 'project'), {
      ...files,
      'package.json': '{ "name": "open", "version": "1.0.0" }',
    })
    const out = join(scratch.path, 'release')
    const app = await packageAsFolder(cwd, out)
    writeFiles(app, { 'mods/caves.txt': '', 'mods/épées.txt': '' })
    expect(readFileSync(join(app, 'LICENSES.txt'), 'utf8')).toMatch(/^preact /m)

    const home = join(scratch.path, 'home')
    const game = await startPackage(join(app, 'open'), home, { LANGUAGE: 'fr_CA', LANG: 'C.UTF-8' })
    const { page, xdotool } = game
    const seen = () => page.evaluate('globalThis.seen')
    try {
      await xdotool('search', '--sync', '--onlyvisible', '--name', 'Open shell', 'windowfocus', '--sync')
      await page.locator('input:focus').waitFor()
      // A letter that the layout lacks is lent a key for a moment, and a busy window must get it in that time.
      await xdotool('type', '--delay', '400', 'Anna Müller2')
      await xdotool('key', 'Return')
      await expect.poll(seen, POLL).toBe('Anna Müller2||fr|')

      await tapPad(page, 'Y')
      await page.locator('[data-chosen]', { hasText: 'rope' }).waitFor()
      await tapPad(page, 'Down', 'A', 'Y')
      await expect.poll(seen, POLL).toBe('Anna Müller2|sword|fr|')

      await xdotool('key', 'Escape', 'Down', 'Right')
      await page.getByRole('button', { name: 'Fortsetzen' }).waitFor()
      await xdotool('key', 'Escape', 'm')
      await page.getByText('2 Erweiterungen').waitFor()
      expect(await seen()).toBe('Anna Müller2|sword|de|caves.txt,épées.txt')

      await page.evaluate('globalThis.isOver = true')
      await page.getByText('Eine Aufzeichnung').waitFor()
    } finally {
      await game.quit()
    }

    const kept = join(home, '.config', 'open')
    const replay = readFileSync(
      join(
        kept,
        readdirSync(kept, { recursive: true }).find((name) => name.endsWith('.replay')),
      ),
    )
    for (const gone of [out, join(cwd, 'host.ts')]) rmSync(gone, { recursive: true })
    const verdict = await verifyReplay({ game: await loadGame(join(cwd, 'game.ts')), replay })
    expect(verdict).toMatchObject({
      same: true,
      hash: readReplay(replay).hash,
      state: { name: 'Anna Müller2', bag: ['sword'], mods: ['caves.txt', 'épées.txt'] },
    })
  },
)
