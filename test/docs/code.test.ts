import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { checkReplay } from 'evenstep/testing'
import { afterAll, describe, expect, test } from 'vitest'
import { checkGame } from '../../renderer/sim/settings/settings.ts'
import { writeFiles } from '../support/command.ts'
import { fidget } from '../support/fidget.ts'
import { start } from '../support/start.ts'
import { blocks, root } from './blocks.ts'

// Inside the checkout, where 'evenstep' and 'vitest' resolve.
mkdirSync(join(root, '.evenstep'), { recursive: true })
const folder = mkdtempSync(join(root, '.evenstep', 'docs-'))
afterAll(() => rmSync(folder, { recursive: true, force: true }))

const write = (name, text) => join(writeFiles(folder, { [name]: text }), name)

const games = blocks
  .filter(({ file }) => !file)
  .map((block) => ({ ...block, path: write(`${block.page}-${block.index}.ts`, block.code) }))
const files = blocks
  .filter(
    ({ page, file }) =>
      file && (['docs/replays.md', 'docs/tutorial.md'].includes(page) || file.startsWith('shop/game')),
  )
  .map(({ file, code }) => write(file, code))

test('the games in the docs pass the type checker, and a wrong name does not', () => {
  const wrong = `import { type Context, defineGame, defineScene } from 'evenstep'
    type Names = { action: 'jump'; axis: never; asset: never; scene: 'level' | 'title' }
    const level = defineScene({
      setup: (_: Context<Names>, shared: { score: number }) => ({ lives: shared.score }),
      tick({ scenes }, state) {
        // @ts-expect-error
        scenes.go('titel')
        state.lives++
        // @ts-expect-error
        state.score++
      },
    })
    export default defineGame({
      actions: { jump: ['Space'] },
      settings: { mode: { type: 'choice', choices: ['easy', 'hard'] }, speed: { type: 'slider' } },
      setup: () => ({ score: 0 }),
      tick({ input, preferences }, state) {
        state.score = preferences.get('speed')
        // @ts-expect-error
        preferences.set('mode', 'hrad')
        // @ts-expect-error
        preferences.get('sped')
        // @ts-expect-error
        input.pressed('jmup')
        // @ts-expect-error
        state.scroe++
      },
      scenes: {
        level,
        title: {
          setup() {},
          tick({ input, scenes }, _, shared) {
            scenes.go('level')
            // @ts-expect-error
            scenes.go('levle')
            // @ts-expect-error
            shared.scroe++
            // @ts-expect-error
            input.held('jmup')
          },
        },
      },
    })`
  const checked = [
    write('wrong.ts', wrong),
    ...games.map(({ path }) => path),
    ...files.filter((file) => !file.endsWith('.test.ts')),
  ]
  const config = write('tsconfig.json', JSON.stringify({ extends: '../../tsconfig.json', include: [], files: checked }))
  const compiler = join(root, 'node_modules/typescript/bin/tsc')
  const { stdout, status } = spawnSync(process.execPath, [compiler, '-p', config], { encoding: 'utf8' })
  expect([stdout, status]).toEqual(['', 0])
})

test.each(games)('game $index of $page plays for four seconds', async ({ path }) => {
  const game = (await import(path)).default
  const run = await start(game)
  const settings = checkGame(game)
  fidget(run, settings, 4 * settings.tickRate)
  expect(
    run.world
      .all()
      .flatMap(({ x, y }) => [x, y])
      .every(Number.isFinite),
  ).toBe(true)
})

describe('the tests in the docs', async () => {
  // It was recorded by the first release, with jumps in it, so the guide's check of it can fail.
  const recorded = readFileSync(join(root, 'test/fixtures/release-1/hop.replay'))
  write('hop/run.replay', recorded)
  test("the guide's replay catches a jump that has changed", async () => {
    const higher = write('hop/higher.ts', readFileSync(join(folder, 'hop/game.ts'), 'utf8').replace('-600', '-601'))
    await expect(checkReplay((await import(higher)).default, recorded)).rejects.toThrow('at tick 61')
  })
  for (const file of files) if (file.endsWith('.test.ts')) await import(file)
})
