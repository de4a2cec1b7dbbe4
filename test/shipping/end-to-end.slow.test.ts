// From the packed tarball to a game on a player's machine. Each test goes on from the one before.
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { extractFile, listPackage } from '@electron/asar'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { publint } from 'publint'
import { extract, list } from 'tar'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { samples } from '../../main/games/locate-game.ts'
import { ownVersion, packageRoot } from '../../main/installation.ts'
import { obtainElectron } from '../../main/launch/electron-binary.ts'
import { packRunningCopy } from '../../main/packaging/running-copy.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { writeFiles } from '../support/command.ts'
import { hearText } from './drawn-text.ts'
import { ASSETS, ODD_GAME, ODD_TITLE } from './odd-game.ts'
import { ALLOWS_SANDBOX, startPackage } from './packaged-game.ts'
import { run } from './program.ts'

const POLL = { timeout: 60_000 }
const scratch = scratchFolder()
const author = join(scratch.path, 'author')
const project = join(author, 'Space Rocks é 100%')
const tarball = join(author, `evenstep-${ownVersion()}.tgz`)
const home = join(scratch.path, 'player')
let env

const evenstep = (args, cwd = author) =>
  run(process.execPath, [join(author, 'node_modules/evenstep/bin/evenstep.js'), ...args], { cwd, env })

async function filesIn(file) {
  const paths = []
  await list({ file, onReadEntry: ({ type, path }) => type === 'File' && paths.push(path) })
  return paths.sort()
}

/** The text of all the code in an app's archive. */
function codeIn(app) {
  const archive = join(app, 'resources', 'app.asar')
  const paths = listPackage(archive).filter((path) => /\.(c?js|css)$/.test(path))
  return paths.map((path) => String(extractFile(archive, path.slice(1)))).join('\n')
}

const MARKS = {
  planck: 'getWorldManifold',
  // Every page has the names of all engines, so the mark is that of matter-js's own warnings.
  matter: 'matter-js:',
  rapier: 'WebAssembly',
  inspector: 'es-inspector',
  launcher: 'es-gallery',
  tiled: 'firstgid',
}

function partsIn(app) {
  const code = codeIn(app)
  return Object.keys(MARKS).filter((part) => code.includes(MARKS[part]))
}

beforeAll(async () => {
  chmodSync(scratch.path, 0o755)
  mkdirSync(author)
  env = { ELECTRON_OVERRIDE_DIST_PATH: dirname(await obtainElectron()) }
  await run('npm', ['pack', '--silent', '--pack-destination', author], { cwd: packageRoot })
  // With the checkout's lock file npm takes the same versions from its cache, and still drops all that is not asked for.
  const lock = JSON.parse(readFileSync(join(packageRoot, 'package-lock.json'), 'utf8'))
  const { typescript, vitest, '@types/node': nodeTypes } = lock.packages[''].devDependencies
  const own = {
    name: 'author',
    dependencies: { evenstep: `file:${tarball}`, typescript, vitest, '@types/node': nodeTypes },
  }
  writeFiles(author, {
    'package.json': JSON.stringify(own),
    'package-lock.json': JSON.stringify({ ...lock, name: 'author', packages: { ...lock.packages, '': own } }),
  })
  await run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund'], { cwd: author })
})
afterAll(() => scratch.remove())

test('the tarball passes publint, and holds no source or tests', async () => {
  const bytes = new Uint8Array(readFileSync(tarball))
  const { messages } = await publint({ pack: { tarball: bytes.buffer }, level: 'warning', strict: true })
  expect(messages).toEqual([])
  const tops = new Set((await filesIn(tarball)).map((path) => path.split('/')[1]))
  expect([...tops].filter((top) => !/^[A-Z]+(\.md)?$/.test(top))).toEqual([
    'bin',
    'dist',
    'docs',
    'games',
    'package.json',
    'templates',
  ])
})

test('the installed command runs a sample as the checkout does', async () => {
  const args = ['sim', samples()[0].id, '--ticks', '30', '--seed', '1', '--json']
  const installed = await run('npm', ['exec', '--no', '--', 'evenstep', ...args], { cwd: author })
  const checkout = await run(process.execPath, [join(packageRoot, 'bin/evenstep.js'), ...args])
  expect(JSON.parse(installed.out)).toEqual({ ...JSON.parse(checkout.out), ticks: 30 })
})

test('a new project holds the copy that made it, be that installed or a checkout', async () => {
  await evenstep(['new', project, '--physics', 'planck'])
  const { devDependencies } = JSON.parse(readFileSync(join(project, 'package.json'), 'utf8'))
  expect(await filesIn(join(project, devDependencies.evenstep.replace('file:', '')))).toEqual(await filesIn(tarball))
  writeFiles(author, { 'checkout.tgz': await packRunningCopy() })
  expect(await filesIn(join(author, 'checkout.tgz'))).toEqual(await filesIn(tarball))
})

test('its types check and its tests pass, and a misspelt action is a compile error', async () => {
  // Tiled's tilesets share their ending with TypeScript's JSX.
  writeFiles(project, { 'assets/tiles.tsx': '<?xml version="1.0"?><tileset/>' })
  // A host module uses Node, and a ported game brings plain JavaScript.
  writeFiles(project, {
    'old.js': "export const file = 'notes.txt'",
    'host.ts': `import { readFile } from 'node:fs/promises'
      import { file } from './old.js'
      export default { read: () => readFile(file, 'utf8') }`,
  })
  expect((await run('npm', ['test'], { cwd: project })).out).toContain('2 passed')
  const typo = readFileSync(join(project, 'game.ts'), 'utf8').replace("pressed('serve')", "pressed('sevre')")
  writeFiles(project, { 'typo.ts': typo })
  const { out } = await run('npm', ['exec', '--no', '--', 'tsc'], { cwd: project, mayFail: true })
  expect(out).toMatch(/^typo\.ts.*"sevre"/)
  rmSync(join(project, 'typo.ts'))
})

describe.runIf(process.platform === 'linux')('its package', () => {
  const name = 'space-rocks-e-100'
  const stem = `${name}-0.1.0-linux-${process.arch}`
  const app = join(scratch.path, 'elsewhere é #%', stem)

  test('is listed with its size, and holds planck and no other engine or tool', async () => {
    const { out } = await evenstep(['package', '--target', 'tar.gz'], project)
    expect(out).toMatch(new RegExp(`release/${stem}\\.tar\\.gz +\\d+\\.\\d MB`))
    expect(readdirSync(join(project, 'release'))).toEqual([stem, `${stem}.tar.gz`])
    mkdirSync(dirname(app))
    await extract({ file: join(project, 'release', `${stem}.tar.gz`), cwd: dirname(app) })
    rmSync(join(project, 'release'), { recursive: true })
    expect(readdirSync(join(app, 'resources'))).toEqual(['app.asar'])
    expect(partsIn(app)).toEqual(['planck'])
    const licences = readFileSync(join(app, 'LICENSES.txt'), 'utf8')
    expect(licences).toContain(readFileSync(join(packageRoot, 'node_modules/planck/LICENSE.txt'), 'utf8').trim())
    expect(licences).not.toMatch(/matter-js|rapier/)
    expect(codeIn(app)).not.toContain(scratch.path)
  })

  test('cannot be used or debugged as Node, and runs only its own archive', async () => {
    const wire = await getCurrentFuseWire(join(app, name))
    const isOn = (fuse) => String.fromCharCode(wire[FuseV1Options[fuse]]) === '1'
    const off = [
      'RunAsNode',
      'EnableNodeOptionsEnvironmentVariable',
      'EnableNodeCliInspectArguments',
      'GrantFileProtocolExtraPrivileges',
    ]
    const on = ['OnlyLoadAppFromAsar', 'EnableEmbeddedAsarIntegrityValidation']
    expect([...off, ...on].filter(isOn)).toEqual(on)
  })

  test('is played by a plain user with keys, saves, and finds the save after a restart', async () => {
    const first = await startPackage(join(app, name), home)
    try {
      expect(await first.isSandboxed()).toBe(ALLOWS_SANDBOX)
      expect(await first.page.title()).toBe('Space Rocks É 100%')
      const written = await hearText(first.page)
      await expect.poll(written, POLL).toContain('Score 0     Best 0')
      await first.page.keyboard.press('Space')
      await expect.poll(() => existsSync(join(home, '.config', name, 'saves', 'slot-best.save')), POLL).toBe(true)
    } finally {
      expect(await first.quit()).toBe(0)
    }
    const second = await startPackage(join(app, name), home)
    try {
      await expect.poll(await hearText(second.page), POLL).toMatch(/Score 0 +Best [1-9]/)
    } finally {
      await second.quit()
    }
    expect(readFileSync(join(home, '.config', name, 'logs', 'game.log'), 'utf8')).not.toMatch(/error|warn/i)
  })
})

describe.runIf(process.platform === 'linux')('a package of a Rapier game with odd names', () => {
  const source = join(author, 'odd é #2 50%')
  const app = join(scratch.path, 'odd app')
  const logs = join(home, '.config', 'odd', 'logs')
  let game

  beforeAll(async () => {
    writeFiles(source, { ...ASSETS, 'game.ts': ODD_GAME, 'package.json': '{ "name": "odd", "version": "2.0.0" }' })
    await evenstep(['package', '--target', 'dir'], source)
    renameSync(join(source, 'release', `odd-2.0.0-linux-${process.arch}`), app)
    game = await startPackage(join(app, 'odd'), home)
  })
  afterAll(() => game?.quit())

  test('runs its WebAssembly offline, and finds assets whose paths have spaces, accents, # and %', async () => {
    expect(partsIn(app)).toEqual(['rapier', 'tiled'])
    await expect.poll(await hearText(game.page), POLL).toContain('landed on rapier, picture 64 wide, map 32 wide')
  })

  test('keeps its title as text', async () => {
    expect(await game.page.title()).toBe(ODD_TITLE.replace('\n', ' '))
    expect(await game.page.locator('b').count()).toBe(0)
  })

  test('writes the replay of a crash beside its log, and the author gets the same error from it', async () => {
    await game.page.keyboard.press('KeyX')
    const replays = () => readdirSync(logs).filter((file) => file.endsWith('.replay'))
    await expect.poll(replays, POLL).toHaveLength(1)
    await expect.poll(() => readFileSync(join(logs, 'game.log'), 'utf8'), POLL).toMatch(/on purpose[\s\S]*game\.ts:\d+/)
    const replaying = evenstep(['replay', join(logs, replays()[0]), '--json'], source)
    await expect(replaying).rejects.toThrow(/Error: on purpose\n +at .*game\.ts:15:/)
  })
})
