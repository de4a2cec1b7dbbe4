import { dirname } from 'node:path'
import { expect } from 'vitest'
import { folderReader } from '../../main/games/folder-reader.ts'
import { checkGame } from '../../renderer/sim/settings/settings.ts'
import { fidget } from '../support/fidget.ts'
import { startInside } from '../support/start.ts'
import { playOn } from './play-on.ts'

/** Records a run, on the sample's own engine unless one is given, and plays it on three displays. */
export async function expectToReplay(file, physics) {
  const [game, read] = [(await import(file)).default, folderReader(dirname(file))]
  const run = await startInside(game, { physics, read, seed: 5 })
  fidget(run, checkGame(game), 72)
  for (const hz of [30, 60, 144]) expect(await playOn(hz, game, run.replay(), read)).toBe(run.hash())
}
