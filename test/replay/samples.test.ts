import { dirname } from 'node:path'
import { expect, test } from 'vitest'
import { folderReader } from '../../main/games/folder-reader.ts'
import { samples } from '../../main/games/locate-game.ts'
import { checkGame } from '../../renderer/sim/settings/settings.ts'
import { fidget } from '../support/fidget.ts'
import { startInside } from '../support/start.ts'
import { expectToReplay } from './replay-sample.ts'

test.each(samples())('a recorded run of $id replays to its hash under three displays', ({ file }) =>
  expectToReplay(file),
)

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
