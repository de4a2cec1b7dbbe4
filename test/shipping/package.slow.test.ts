// The parts of `package` and `build`, without Electron's 250 MB.
import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { unzipSync } from 'fflate'
import { afterAll, expect, test } from 'vitest'
import { locateGame } from '../../main/games/locate-game.ts'
import { findProgram } from '../../main/launch/find-program.ts'
import { appFactsOf, fileNameOf } from '../../main/packaging/app-facts.ts'
import { writeZip } from '../../main/packaging/archives.ts'
import { builderConfig } from '../../main/packaging/builder-config.ts'
import { writeDeb } from '../../main/packaging/deb.ts'
import { checkTargets } from '../../main/packaging/targets.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { servePage } from '../../main/serving/serve-page.ts'
import { launchChromium } from '../support/chromium.ts'
import { evenstep, writeFiles } from '../support/command.ts'
import { png } from '../tiled/maps.ts'
import { hearText } from './drawn-text.ts'
import { ASSETS, ODD_GAME, ODD_TITLE } from './odd-game.ts'
import { run } from './program.ts'

const scratch = scratchFolder()
afterAll(() => scratch.remove())

let projects = 0
const projectWith = (fields, files = {}) =>
  writeFiles(join(scratch.path, `project é #${projects++}`), {
    'game.ts': ODD_GAME,
    'package.json': JSON.stringify({ name: 'odd', version: '1.2.3', ...fields }),
    ...files,
  })
const factsOf = (fields, files) => appFactsOf(locateGame(projectWith(fields, files)), ODD_TITLE)
const smallApp = (name) =>
  writeFiles(join(scratch.path, name), { odd: '#!/bin/sh', 'chrome-sandbox': '', 'é/data': '1' })

test('a zip for the web plays from any sub-path, and asks for nothing outside it', async () => {
  const project = projectWith({}, ASSETS)
  const { code, out } = await evenstep(['build'], { cwd: project })
  expect([code, readdirSync(join(project, 'release'))]).toEqual([0, ['odd-1.2.3-web', 'odd-1.2.3-web.zip']])
  expect(out).toMatch(/odd-1\.2\.3-web\.zip +[\d.]+ [KM]B/)
  const site = join(scratch.path, 'site')
  writeFiles(join(site, 'a', 'b c'), unzipSync(readFileSync(join(project, 'release', 'odd-1.2.3-web.zip'))))
  const [server, browser] = await Promise.all([servePage(site), launchChromium()])
  try {
    const page = await browser.newPage()
    const asked = []
    page.on('request', (request) => asked.push(request.url()))
    await page.goto(`${server.url}a/b c/index.html`)
    await expect.poll(await hearText(page), { timeout: 60_000 }).toContain('landed on rapier, picture 64 wide')
    expect(asked.filter((url) => !url.startsWith(`${server.url}a/b%20c/`) && !/^(blob|data):/.test(url))).toEqual([])
  } finally {
    await browser.close()
    server.close()
  }
})

test('build names the sounds that an older Safari cannot play', async () => {
  const game = `import { defineGame } from 'evenstep'
export default defineGame({ assets: { theme: { sound: 'a.OGG' }, horn: { sound: 'b.mp3' } }, setup: () => ({}) })`
  const { out } = await evenstep(['build'], {
    cwd: projectWith({}, { 'game.ts': game, 'a.OGG': 'OggS', 'b.mp3': 'ID3' }),
  })
  expect(out).toContain("Safari before 18.4 plays no Ogg, and so not 'theme'. ")
})

test.each(['build', 'package'])(
  '%s refuses an asset named in another letter case, and leaves nothing',
  async (command) => {
    const project = projectWith({}, { ...ASSETS, 'game.ts': ODD_GAME.replace('art é', 'Art é') })
    const { code, err } = await evenstep([command], { cwd: project })
    expect([code, err]).toEqual([1, expect.stringMatching(/^asset 'picture'.*is spelled 'art é #1' on disk.*\n$/)])
    expect(existsSync(join(project, 'release'))).toBe(false)
  },
)

test.runIf(findProgram('dpkg-deb'))(
  'a deb keeps an odd title as text, and installs a program with a menu entry',
  async () => {
    const facts = factsOf({ version: '1.0.0-beta.1', author: 'Zoë <zoe@example.org> (https://example.org)' })
    const app = smallApp('for deb')
    chmodSync(join(app, 'odd'), 0o700)
    const [deb, root] = [join(scratch.path, 'odd.deb'), join(scratch.path, 'root')]
    await writeDeb(deb, app, facts, 'x64')
    const title = ODD_TITLE.replace('\n', ' ')
    const { out } = await run('dpkg-deb', ['--field', deb, 'Package', 'Version', 'Maintainer', 'Description'])
    expect(out).toBe(`Package: odd\nVersion: 1.0.0~beta.1\nMaintainer: Zoë <zoe@example.org>\nDescription: ${title}\n`)
    const listing = (await run('dpkg-deb', ['--contents', deb])).out
    expect(listing).toMatch(/-rwxr-xr-x root\/root .* \.\/opt\/odd\/odd\n/)
    expect(listing).toMatch(/-rwsr-xr-x root\/root .* \.\/opt\/odd\/chrome-sandbox\n/)
    await run('dpkg-deb', ['--extract', deb, root])
    const entry = readFileSync(join(root, 'usr/share/applications/odd.desktop'), 'utf8').split('\n')
    expect(entry).toEqual(expect.arrayContaining([`Name=${title}`, 'Exec=/opt/odd/odd']))
  },
)

test.runIf(findProgram('unzip'))(
  'a zip unpacks in the C locale, with its accents and a program that runs',
  async () => {
    const app = smallApp('for zip')
    chmodSync(join(app, 'odd'), 0o755)
    await writeZip(join(scratch.path, 'odd.zip'), app, 'top')
    await run('unzip', ['odd.zip'], { cwd: scratch.path, env: { ...process.env, LC_ALL: 'C' } })
    expect(existsSync(join(scratch.path, 'top', 'é', 'data'))).toBe(true)
    expect(statSync(join(scratch.path, 'top', 'odd')).mode & 0o777).toBe(0o755)
  },
)

test.each([
  ['windows', 'win', ['dir', 'nsis', 'zip']],
  ['macos', 'mac', ['dir', 'dmg']],
])("the settings for %s pass electron-builder's own check, with signing passed through", async (system, key, names) => {
  const build = {
    appId: 'org.example.odd',
    win: { signtoolOptions: { publisherName: 'Zoë' } },
    mac: { identity: 'Zoë' },
    asar: false,
  }
  const config = builderConfig(factsOf({ build }), { system, arch: 'x64', targets: checkTargets(system) }, scratch.path)
  const { validateConfiguration } = createRequire(import.meta.url)('app-builder-lib/out/util/config/config.js')
  await validateConfiguration(config, { isEnabled: false })
  await expect(validateConfiguration({ ...config, nonsense: 1 }, { isEnabled: false })).rejects.toThrow('nonsense')
  expect(config[key].target.map(({ target }) => target)).toEqual(names)
  expect(config).toMatchObject({ ...build, asar: true })
  expect(config.productName).not.toMatch(/["'$<>`/\n:]/)
  expect(config.productName.normalize('NFKC').replace('’', "'")).toBe(ODD_TITLE.replace('\n', ' '))
})

test.each([
  ['Space Rocks', 'space-rocks'],
  ['@studio/Café', 'studio-cafe'],
  ['x', 'x-game'],
  ['resources', 'resources-game'],
  ['con', /^con-[0-9a-f]{8}$/],
  ['ゲーム', /^game-[0-9a-f]{8}$/],
])('a game named %s gets a name that every system takes', (words, name) => {
  expect(fileNameOf(words)).toMatch(name)
})

test.each([
  [{ version: '1.0' }, {}, "version needs three numbers, as in '1.0.0', got '1.0'"],
  [{ description: 7 }, {}, 'description needs a string'],
  [{}, { 'icon.png': png(64, 64) }, 'square PNG of 512 pixels or more, got 64 × 64'],
])('a project with %j is told what to mend', (fields, files, message) => {
  expect(() => factsOf(fields, files)).toThrow(message)
})

test('a target of another system, or a misspelt one, is named', () => {
  expect(() => checkTargets('linux', ['dmg'])).toThrow("'dmg' is for macos")
  expect(() => checkTargets('linux', ['tar.g'])).toThrow("Did you mean 'tar.gz'?")
})
