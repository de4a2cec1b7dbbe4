import { existsSync } from 'node:fs'
import { dirname, isAbsolute } from 'node:path'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import { show } from '../../renderer/sim/errors/wording.ts'
import { verifyReplay } from '../../renderer/sim/headless/verify-replay.ts'
import { loadGame } from '../bundle/load-game.ts'
import { folderReader } from '../games/folder-reader.ts'
import { currentGame, type GameLocation, locateGame, samples } from '../games/locate-game.ts'
import { scratchFolder } from '../scratch-folder.ts'
import { printJson, reserveOutput } from './output.ts'
import { readReplayInput } from './replay-input.ts'

export async function replay(file: string, options: { game?: string; json?: boolean }): Promise<void> {
  if (options.json) reserveOutput()
  const { bytes, game: id } = await readReplayInput(file)
  const location = options.game === undefined ? gameWithId(id, file) : locateGame(options.game)
  if (!options.json) return showReplay(location, bytes)

  const game = await loadGame(location.file)
  const result = await verifyReplay({ game, read: folderReader(dirname(location.file)), replay: bytes })
  printJson(result)
  if (!result.same) throw new EvenstepError(`${file}: ${result.message?.replace(/^T/, 't')}`)
}

function gameWithId(id: string, file: string): GameLocation {
  const current = currentGame()
  const named = [current, ...samples()].find((game) => game?.id === id)
  if (named) return named
  // On Windows a path that starts with two slashes is on another machine, whose code a replay must not run.
  if (isAbsolute(id) && !/^[/\\]{2}/.test(id) && existsSync(id)) return locateGame(id)
  // A project may have been moved or renamed. If it is another game after all, the replay is refused.
  if (current) return current
  throw new EvenstepError(`${file} is a replay of ${show(id)}, which is not here. Say where it is with --game.`)
}

async function showReplay(game: GameLocation, bytes: Uint8Array): Promise<void> {
  const { stageApp, withReplay } = await import('../launch/development-app.ts')
  const { showApp } = await import('../launch/show-app.ts')
  const app = await stageApp(scratchFolder().path, game, { view: 'replay' })
  await showApp(await withReplay(app, bytes), 'electron')
}
