import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { writeFiles } from '../support/command.ts'

function check(files) {
  const folder = writeFiles(mkdtempSync(join(tmpdir(), 'cycles-')), files)
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const command = ['--import', './scripts/allow-typescript.js', 'tools/folder-cycles.ts', folder]
  return spawnSync(process.execPath, command, { encoding: 'utf8' })
}

test('a circle of folders is refused, though it runs through a type and through different files', () => {
  const oneWay = { 'renderer/a/one.ts': "import { b } from '../b/deep/one.ts'", 'renderer/b/deep/one.ts': '' }
  expect(check(oneWay).status).toBe(0)
  const { status, stderr } = check({ ...oneWay, 'renderer/b/two.ts': "import type { A } from '../a/two.ts'" })
  expect([status, stderr]).toEqual([1, expect.stringContaining('renderer/b/two.ts imports renderer/a/two.ts')])
})
