import { dirname } from 'node:path'
import { expect, test } from 'vitest'
import { folderReader } from '../../main/games/folder-reader.ts'
import { samples } from '../../main/games/locate-game.ts'
import { checkGame } from '../../renderer/sim/settings/settings.ts'
import { enginesWith } from '../support/engines.ts'
import { fidget } from '../support/fidget.ts'
import { startInside } from '../support/start.ts'
import { playOn } from './play-on.ts'

/** What a sample uses that some engine lacks. */
const NEEDS = { contraption: ['pin joints'], crates: ['bullets'] }
const cases = samples().flatMap(({ id, file }) =>
  enginesWith(...(NEEDS[id] ?? [])).map((physics) => [id, physics, file]),
)

test.each(cases)('a recorded run of %s on %s replays to its hash under three displays', async (_, physics, file) => {
  const [game, read] = [(await import(file)).default, folderReader(dirname(file))]
  const run = await startInside(game, { physics, read, seed: 5 })
  fidget(run, checkGame(game), 72)
  for (const hz of [30, 60, 144]) expect(await playOn(hz, game, run.replay(), read)).toBe(run.hash())
})

test.each(samples())('$id can be saved and restored', async ({ file }) => {
  const game = (await import(file)).default
  const run = await startInside(game, { read: folderReader(dirname(file)) })
  fidget(run, checkGame(game), 72)
  run.context.saves.saveGame('whole')
  run.step()
  const hash = run.hash()
  run.step(10)
  run.context.saves.restoreGame('whole')
  run.step()
  expect(run.hash()).toBe(hash)
})
