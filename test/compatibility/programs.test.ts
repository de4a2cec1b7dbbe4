import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { PNG } from 'pngjs'
import { expect, onTestFinished, test } from 'vitest'
import { packageRoot } from '../../main/installation.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { checks as gameChecks } from '../fixtures/release-1/game/checks.ts'
import { checks as pluginChecks } from '../fixtures/release-1/plugin/checks.ts'
import { evenstep } from '../support/command.ts'
import { fixture } from './release.ts'

test('the games and the plugin of each release pass the type checker', () => {
  const command = [join(packageRoot, 'node_modules/typescript/bin/tsc'), '-p', join(packageRoot, 'test/compatibility')]
  const { stdout, status } = spawnSync(process.execPath, command, { encoding: 'utf8' })
  expect([stdout, status]).toEqual(['', 0])
})

test.each(Object.entries(gameChecks))("release 1's game %s", (_, check) => check())
test.each(Object.entries(pluginChecks))("release 1's plugin %s", (_, check) => check())

test("release 1's game draws over its entities", async () => {
  const { path, remove } = scratchFolder()
  onTestFinished(remove)
  const out = join(path, 'shot.png')
  expect(await evenstep(['shot', fileURLToPath(fixture('game/game.ts')), '--out', out])).toMatchObject({ code: 0 })
  const { data, width } = PNG.sync.read(readFileSync(out))
  const at = 4 * (4 * width + 4)
  expect([...data.subarray(at, at + 3)]).toEqual([255, 0, 255])
})
