import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { simulate } from 'evenstep/testing'
import { afterAll, describe, expect, test } from 'vitest'

const guide = readFileSync(new URL('../../docs/adapters.md', import.meta.url), 'utf8')
const blocks = [...guide.matchAll(/^```ts\r?\n\/\/ (\S+)\r?\n(.*?)^```/gms)]
// Inside the checkout, where its import of the test runner resolves.
const cache = fileURLToPath(new URL('../../.evenstep/', import.meta.url))
mkdirSync(cache, { recursive: true })
const folder = mkdtempSync(join(cache, 'adapter-guide-'))
for (const [, path, code] of blocks) {
  mkdirSync(dirname(join(folder, path)), { recursive: true })
  writeFileSync(join(folder, path), code)
}
afterAll(() => rmSync(folder, { recursive: true }))

describe("the guide's own tests of its adapter", () => import(join(folder, 'balls/adapter.test.ts')))

test('the guide imports only public exports, its own files and the test runner', () => {
  const imports = blocks.flatMap(([, , code]) => [...code.matchAll(/from '(.*)'/g)].map(([, name]) => name))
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
