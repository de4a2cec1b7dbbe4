// What a project's `build` becomes on its way to electron-builder.
import { mkdirSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { afterAll, afterEach, expect, test, vi } from 'vitest'
import { locateGame } from '../../main/games/locate-game.ts'
import { appFactsOf } from '../../main/packaging/app-facts.ts'
import { builderConfig } from '../../main/packaging/builder-config.ts'
import { withHooksLoaded } from '../../main/packaging/builder-hooks.ts'
import { neutralFolder } from '../../main/packaging/neutral-folder.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { writeFiles } from '../support/command.ts'

const require = createRequire(import.meta.url)
const scratch = scratchFolder()
afterAll(() => scratch.remove())
afterEach(() => vi.unstubAllEnvs())

let projects = 0
function factsOf(build, files = {}, title = 'Rocks') {
  const project = { 'game.ts': '', 'package.json': JSON.stringify({ name: 'rocks', build }), ...files }
  return appFactsOf(locateGame(writeFiles(join(scratch.path, `project é ${projects++}`), project)), title)
}
const configOf = (facts, system) => builderConfig(facts, { system, arch: 'x64', targets: ['dir'] }, scratch.path)

test.each(['john.appleseed', "Bob's Games", 'R&D', 'a$b;c'])(
  'with temporary files in %s, electron-builder still gets a folder that it accepts',
  (name) => {
    const { MacTargetHelper } = require('app-builder-lib/out/mac/MacTargetHelper.js')
    mkdirSync(join(scratch.path, name))
    for (const variable of ['TMPDIR', 'TEMP']) vi.stubEnv(variable, join(scratch.path, name))
    const folder = neutralFolder()
    folder.remove()
    expect(() => MacTargetHelper.assertSafePathForCommandUsage(folder.path, 'folder')).not.toThrow()
    expect(folder.path).not.toContain('.app')
  },
)

test("a title with '.app' in it does not end a macOS bundle's name early", () => {
  const { productName } = configOf(factsOf({}, {}, 'bad.apple'), 'macos')
  expect([productName.includes('.app'), productName.normalize('NFKC')]).toEqual([false, 'bad.apple'])
})

test.each([
  ['./hook.mjs', 'hook.mjs', 'export default (n) => n + 1'],
  ['hooks/pack.mjs', 'hooks/pack.mjs', 'export const afterPack = async (n) => n + 1'],
  ['./hook', 'hook.js', 'module.exports = (n) => n + 1'],
  ['./hook.cjs', 'hook.cjs', 'exports.default = (n) => n + 1'],
  ['packer', 'node_modules/packer/index.js', 'module.exports = { afterPack: (n) => n + 1 }'],
])('the hook %s is loaded from the project', async (afterPack, file, code) => {
  const own = await withHooksLoaded(factsOf({ afterPack }, { [file]: code }))
  expect(await own.afterPack(1)).toBe(2)
})

test.each([
  ['./gone.js', '', "build.afterPack, './gone.js', is not there"],
  ['./hook.mjs', 'export const other = 1', 'needs to export a function'],
  ['./hook.mjs', 'throw new Error("at the top")', 'could not be loaded: at the top'],
  ['./hook.mjs', 'export default () => { throw new Error("later") }', "build.afterPack, './hook.mjs', failed: later"],
  [7, '', 'build.afterPack needs the path of a script'],
])('the hook %s with %j is named in its error', async (afterPack, code, message) => {
  const called = withHooksLoaded(factsOf({ afterPack }, { 'hook.mjs': code })).then((own) => own.afterPack())
  await expect(called).rejects.toThrow(message)
})

test('on macOS extra files go where a bundle can be signed with them, and elsewhere beside the program', () => {
  const helper = { from: 'tools/helper', to: 'MacOS/helper' }
  const facts = factsOf({ extraFiles: ['notes/*', '!notes/private', helper], mac: { extraFiles: 'mac.txt' } })
  const notes = { from: facts.folder, filter: ['notes/*', '!notes/private'] }
  const found = { ...helper, from: join(facts.folder, helper.from) }
  const licences = { from: join(scratch.path, 'LICENSES.txt'), to: 'LICENSES.txt' }
  expect(configOf(facts, 'macos')).toMatchObject({
    extraFiles: [found],
    extraResources: [notes, licences],
    mac: { extraFiles: [], extraResources: [{ from: facts.folder, filter: ['mac.txt'] }] },
  })
  expect(configOf(facts, 'windows')).toMatchObject({ extraFiles: [notes, found, licences], extraResources: [] })
})

test("both ways of signing for Windows in the cloud pass electron-builder's own check", async () => {
  const { validateConfiguration } = require('app-builder-lib/out/util/config/config.js')
  const azureSignOptions = {
    publisherName: 'Example Ltd',
    endpoint: 'https://signing.example',
    codeSigningAccountName: 'example',
    certificateProfileName: 'games',
  }
  const azure = configOf(factsOf({ win: { azureSignOptions } }), 'windows')
  const facts = factsOf(
    { win: { signtoolOptions: { sign: './sign.mjs' } } },
    { 'sign.mjs': 'export default (file) => file.path' },
  )
  const scripted = configOf({ ...facts, build: await withHooksLoaded(facts) }, 'windows')
  for (const config of [azure, scripted]) await validateConfiguration(config, { isEnabled: false })
  expect(azure.win.azureSignOptions).toEqual(azureSignOptions)
  expect(await scripted.win.signtoolOptions.sign({ path: 'rocks.exe' })).toBe('rocks.exe')
})
