// The installed command on Windows' own Node, under Wine. It opens no window, which would take Windows' Electron.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { unzipSync } from 'fflate'
import { list } from 'tar'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { samples } from '../../main/games/locate-game.ts'
import { packageRoot } from '../../main/installation.ts'
import { packRunningCopy } from '../../main/packaging/running-copy.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { servePage } from '../../main/serving/serve-page.ts'
import { engineNames } from '../../physics-adapters/registry/engines.ts'
import { hasWindowsNode } from '../../scripts/set-up/wine.ts'
import { hostedGame } from '../hosts/hosted-game.ts'
import { hearText } from '../shipping/drawn-text.ts'
import { ASSETS, ODD_GAME } from '../shipping/odd-game.ts'
import { run } from '../shipping/program.ts'
import { STIRRED_HEAP } from '../shipping/stirred-heap.ts'
import { launchChromium } from '../support/chromium.ts'
import { evenstep, writeFiles } from '../support/command.ts'
import { windowsNode, windowsPath } from '../support/wine.ts'

const INSTALL_TIMEOUT_MS = 900_000
/** Three of its slots have the names of devices on Windows. */
const SAVING_GAME = `import { defineGame } from 'evenstep'
export default defineGame({
  setup({ saves, world }) {
    const counts = ['best', 'con', 'nul', 'com1'].map((slot, index) => {
      const count = (saves.read<number>(slot) ?? 0) + index + 1
      saves.write(slot, count)
      return count
    })
    world.spawn({ name: 'first', x: counts[0], y: counts[1] })
    world.spawn({ name: 'second', x: counts[2], y: counts[3] })
    return {}
  },
})`

describe.runIf(hasWindowsNode())('on Windows', () => {
  const scratch = scratchFolder()
  const author = join(scratch.path, "Zoë's games")
  const command = windowsPath(join(author, 'node_modules', 'evenstep', 'bin', 'evenstep.js'))
  const project = (name, files) =>
    writeFiles(join(author, name), { 'package.json': '{ "name": "odd", "version": "1.2.3" }', ...files })
  const printed = ({ code, out, err }) => {
    expect(code, err).toBe(0)
    return out
  }
  const onWindows = async (args, cwd = author) => printed(await windowsNode([command, ...args], cwd))
  const onLinux = async (args, cwd = author) => printed(await evenstep(args, { cwd }))

  async function expectSameRun(args, cwd = author) {
    const sim = ['sim', ...args, '--seed', '7', '--json']
    const report = JSON.parse(await onWindows(sim, cwd))
    expect(report.hash).toMatch(/^[0-9a-f]{8,}$/)
    expect(report).toEqual(JSON.parse(await onLinux(sim, cwd)))
  }

  beforeAll(async () => {
    // With the checkout's lock file npm takes the same versions, in their builds for Windows.
    const lock = JSON.parse(readFileSync(join(packageRoot, 'package-lock.json'), 'utf8'))
    const own = { name: 'author', dependencies: { evenstep: 'file:evenstep.tgz' } }
    writeFiles(author, {
      'evenstep.tgz': await packRunningCopy(),
      'package.json': JSON.stringify(own),
      'package-lock.json': JSON.stringify({ ...lock, name: 'author', packages: { ...lock.packages, '': own } }),
    })
    const flags = ['--os=win32', '--cpu=x64', '--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund']
    await run('npm', ['install', ...flags], { cwd: author })
    expect(printed(await windowsNode(['-p', 'process.platform'], author)).trim()).toBe('win32')
  }, INSTALL_TIMEOUT_MS)
  afterAll(() => scratch.remove())

  test('new writes a project that holds a sound tarball, and runs as on Linux', async () => {
    await onWindows(['new', 'R&D\\space rocks', '--yes'])
    const folder = join(author, 'R&D', 'space rocks')
    expect(readFileSync(join(folder, 'game.ts'), 'utf8')).toContain("title: 'Space Rocks'")
    const { devDependencies } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
    const pathsIn = (file) => {
      const paths = []
      list({ file, sync: true, onReadEntry: ({ path }) => paths.push(path) })
      return paths.sort()
    }
    const vendored = join(folder, devDependencies.evenstep.replace('file:', ''))
    expect(pathsIn(vendored)).toEqual(pathsIn(join(author, 'evenstep.tgz')))
    await expectSameRun(['--ticks', '300'], folder)
  })

  test.each(engineNames)("sim on '%s' gives the hash that it gives on Linux", (physics) =>
    expectSameRun(['--ticks', '600', '--physics', physics], project('heap', { 'game.ts': STIRRED_HEAP })),
  )

  test.each(samples().map(({ id }) => id))('the sample %s gives the hash that it gives on Linux', (id) =>
    expectSameRun([id, '--ticks', '120']),
  )

  test('a replay of a game with assets plays on the other system', async () => {
    const folder = project('replays', { 'game.ts': ODD_GAME, ...ASSETS })
    await onWindows(['sim', '--ticks', '120', '--record', 'runs\\windows.replay'], folder)
    await onLinux(['sim', '--ticks', '120', '--record', 'linux.replay'], folder)
    expect(JSON.parse(await onLinux(['replay', 'runs/windows.replay', '--json'], folder)).same).toBe(true)
    expect(JSON.parse(await onWindows(['replay', 'linux.replay', '--json'], folder)).same).toBe(true)
  })

  test('saves are replaced run after run, and open on the other system', async () => {
    const folder = project('saving', { 'game.ts': SAVING_GAME })
    const args = ['sim', '--ticks', '1', '--data', 'dätä', '--json']
    for (const [index, runOn] of [onWindows, onWindows, onLinux, onWindows].entries()) {
      const { first, second } = JSON.parse(await runOn(args, folder)).entities
      expect([first.x, first.y, second.x, second.y]).toEqual([1, 2, 3, 4].map((step) => step * (index + 1)))
    }
  })

  test('sim runs a host module, with its packages and mods', async () => {
    const folder = project('hosted', hostedGame([['listMods', '.txt'], ['greet'], ['fail']]))
    const { state } = JSON.parse(await onWindows(['sim', '--ticks', '5', '--data', 'data', '--json'], folder))
    expect(state).toEqual({
      replies: [['note.txt'], 'hello!', 'error: on purpose'],
      assets: ['mods/levels/cave', 'mods/note', 'mods/pet'],
    })
    expect(readFileSync(join(folder, 'data', 'notes.txt'), 'utf8')).toBe('ended;')
  })

  test('build replaces an earlier build with a zip that plays', async () => {
    const folder = project('web #1', { 'game.ts': ODD_GAME, ...ASSETS, 'release/odd-1.2.3-web/stale.js': '' })
    await onWindows(['build'], folder)
    expect(readdirSync(join(folder, 'release'))).toEqual(['odd-1.2.3-web', 'odd-1.2.3-web.zip'])
    const files = unzipSync(readFileSync(join(folder, 'release', 'odd-1.2.3-web.zip')))
    expect(Object.keys(files).filter((name) => name.includes('\\') || name === 'stale.js')).toEqual([])
    const text = (name) => new TextDecoder().decode(files[name])
    expect(text('LICENSES.txt')).toContain('@dimforge/rapier2d-compat')
    expect(Object.keys(files).filter((name) => text(name).includes("Zoë's games"))).toEqual([])

    const [server, browser] = await Promise.all([servePage(writeFiles(join(folder, 'site'), files)), launchChromium()])
    onTestFinished(() => browser.close().finally(server.close))
    const page = await browser.newPage()
    await page.goto(server.url)
    await expect.poll(await hearText(page), { timeout: 120_000 }).toContain('landed on rapier, picture 64 wide')
  })

  test('build leaves out of a release what it leaves out on Linux', async () => {
    const folder = project('small', { 'game.ts': SAVING_GAME })
    const shareOf = (output) => Number(/Evenstep ([\d.]+) KB/.exec(output)[1])
    const [windows, linux] = [shareOf(await onWindows(['build'], folder)), shareOf(await onLinux(['build'], folder))]
    // Linux runs the checkout's source, and Windows its compiled form.
    expect(Math.abs(windows - linux)).toBeLessThan(2)
  })

  test('an asset that is named in another letter case is refused, although Windows would find it', async () => {
    const folder = project('case', { ...ASSETS, 'game.ts': ODD_GAME.replace('art é', 'Art é') })
    const { code, err } = await windowsNode([command, 'build'], folder)
    expect([code, err]).toEqual([1, expect.stringContaining("is spelled 'art é #1' on disk")])
  })

  test("an error names the author's line", async () => {
    const game =
      "import { defineGame } from 'evenstep'\nexport default defineGame({\n  setup() { throw new Error('on purpose') },\n})"
    const { code, err } = await windowsNode([command, 'sim', '--ticks', '1'], project('error', { 'game.ts': game }))
    expect([code, err]).toEqual([1, expect.stringMatching(/on purpose\s+at .*game\.ts:3:/)])
  })
})
