import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { simulate } from 'evenstep/testing'
import { afterAll, describe, expect, test } from 'vitest'
import { blocks, root } from '../docs/blocks.ts'
import { writeFiles } from '../support/command.ts'

const files = blocks.filter(({ page, file }) => page === 'docs/adapters.md' && file)
// Inside the checkout, where its import of the test runner resolves.
const cache = join(root, '.evenstep')
mkdirSync(cache, { recursive: true })
const folder = mkdtempSync(join(cache, 'adapter-guide-'))
for (const { file, code } of files) writeFiles(folder, { [file]: code })
afterAll(() => rmSync(folder, { recursive: true }))

describe("the guide's own tests of its adapter", () => import(join(folder, 'balls/adapter.test.ts')))

test('the guide imports only public exports, its own files and the test runner', () => {
  const imports = files.flatMap(({ code }) => [...code.matchAll(/from '(.*)'/g)].map(([, name]) => name))
  const allowed = ['./adapter.ts', 'evenstep', 'evenstep/adapter', 'evenstep/conformance', 'vitest']
  expect([...new Set(imports)].sort()).toEqual(allowed)
})

test("the ball of the guide's game comes to rest on its hill, and stays there on another engine", async () => {
  const { default: game } = await import(join(folder, 'balls/game.ts'))
  const run = await simulate(game)
  run.step(600)
  expect(run.world.physics).toBe('balls')
  expect(run.state.ball.y).toBeCloseTo(900 - 400 - 16, 0)
  await run.switchPhysics('planck')
  run.step(60)
  expect(run.state.ball.y).toBeCloseTo(900 - 400 - 16, 0)
  run.dispose()
})
