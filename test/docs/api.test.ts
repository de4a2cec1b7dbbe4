import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { root } from './blocks.ts'

const reportsIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]))

test('the report in api/ is that of the code (else run `npm run api`)', () => {
  const { path: folder, remove } = scratchFolder()
  onTestFinished(remove)
  const command = ['--import', './scripts/allow-typescript.js', 'tools/api-report.ts', folder]
  execFileSync(process.execPath, command, { cwd: root, stdio: 'pipe' })
  expect(reportsIn(join(root, 'api'))).toEqual(reportsIn(folder))
})

test('every export has a doc comment', () => {
  const exported = Array.from(
    Object.values(reportsIn(join(root, 'api')))
      .join()
      .matchAll(/^\/\/ (@public.*)\n(export .*)/gm),
  )
  expect(exported.length).toBeGreaterThan(50)
  expect(exported.filter(([, note]) => note.includes('undocumented')).map(([, , line]) => line)).toEqual([])
})
