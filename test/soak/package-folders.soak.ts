// A real package, made in a folder that electron-builder would misread, with the project's hooks and extra files.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { expect, onTestFinished, test } from 'vitest'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { evenstep, writeFiles } from '../support/command.ts'

const HOOKS = ['beforePack', 'beforeBuild', 'afterExtract', 'afterPack', 'afterAllArtifactBuild']
const SCRIPT = `import { appendFileSync, writeFileSync } from 'node:fs'
const note = (name) => appendFileSync(new URL('calls.txt', import.meta.url), name + ' ')
export const beforePack = () => note('beforePack')
export const beforeBuild = () => note('beforeBuild')
export const afterExtract = () => note('afterExtract')
export function afterPack({ appOutDir }) {
  note('afterPack')
  writeFileSync(appOutDir + '/added.txt', '')
}
export function afterAllArtifactBuild({ outDir, artifactPaths }) {
  note('afterAllArtifactBuild')
  writeFileSync(outDir + '/list.txt', artifactPaths.join())
}`

test.runIf(process.platform === 'linux')("package works in john.appleseed/Bob's R&D, and runs its hooks", async () => {
  const scratch = scratchFolder()
  onTestFinished(scratch.remove)
  const home = join(scratch.path, 'john.appleseed')
  const build = {
    ...Object.fromEntries(HOOKS.map((hook) => [hook, './hooks.js'])),
    extraFiles: ['notes/*', '!notes/private.txt'],
    linux: { extraResources: ['linux.txt'] },
  }
  const cwd = writeFiles(join(home, "Bob's R&D"), {
    'package.json': JSON.stringify({ name: 'rocks', version: '1.0.0', type: 'module', build }),
    'game.ts': "import { defineGame } from 'evenstep'\nexport default defineGame({ setup: () => ({}) })",
    'hooks.js': SCRIPT,
    'notes/public.txt': '',
    'notes/private.txt': '',
    'linux.txt': '',
  })
  mkdirSync(join(home, 'temp'))
  const { code, err } = await evenstep(['package', '--target', 'zip'], { cwd, env: { TMPDIR: join(home, 'temp') } })
  expect(code, err).toBe(0)

  const stem = `rocks-1.0.0-linux-${process.arch}`
  const app = join(cwd, 'release', stem)
  expect(readdirSync(join(cwd, 'release'))).toEqual(['list.txt', stem, `${stem}.zip`])
  expect(readFileSync(join(cwd, 'calls.txt'), 'utf8').trim().split(' ')).toEqual(HOOKS)
  expect(readFileSync(join(cwd, 'release', 'list.txt'), 'utf8')).toBe(`${app}.zip`)
  const present = ['added.txt', 'LICENSES.txt', 'notes/public.txt', 'resources/linux.txt', 'resources/app.asar']
  const absent = ['notes/private.txt', 'game.ts', 'resources/default_app.asar']
  expect([...present, ...absent].filter((path) => existsSync(join(app, path)))).toEqual(present)
  // Reading the fuses trips over the same name.
  renameSync(app, join(scratch.path, 'moved'))
  const fuses = await getCurrentFuseWire(join(scratch.path, 'moved', 'rocks'))
  expect(String.fromCharCode(fuses[FuseV1Options.RunAsNode])).toBe('0')
})
