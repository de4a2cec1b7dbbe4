// `evenstep/testing`: runs a game with no window, under any test runner.
import { readFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { ReadFile } from '../../renderer/sim/assets/assets.ts'
import { options as checkOptions } from '../../renderer/sim/errors/check.ts'
import { EvenstepError, messageOf } from '../../renderer/sim/errors/evenstep-error.ts'
import { type Run, startRun } from '../../renderer/sim/headless/run.ts'
import { verifyReplay } from '../../renderer/sim/headless/verify-replay.ts'
import { checkGame } from '../../renderer/sim/settings/settings.ts'
import { DataSaves } from '../games/data-saves.ts'
import { folderReader } from '../games/folder-reader.ts'

export type { Run }

/** What `defineGame` returned, or the game as the command takes it: a sample's name, a folder or a file. */
type GameOrPath<State> = { setup(context: never, shared: never): State } | string | URL

/** What `simulate` takes. */
export interface SimulateOptions {
  /** The engine, in place of the game's own. */
  readonly physics?: string
  /** Of `random`. 1 unless given. */
  readonly seed?: number
  /** Where the paths of its assets and its host module start, for a game that is given as an object. The current folder unless given. */
  readonly folder?: string | URL
  /** A game's data folder, whose `saves/` fill its slots at the start. They are only read. */
  readonly data?: string | URL
}

/** Loads a game's assets and engine, and runs its `setup`. What it saves never reaches the disk. */
// biome-ignore lint/suspicious/noExplicitAny: a game that is named by its path has no type to infer
export async function simulate<State = any>(
  game: GameOrPath<State>,
  options: SimulateOptions = {},
): Promise<Run<State>> {
  checkOptions('simulate', '', options, ['physics', 'seed', 'folder', 'data'])
  const { definition, folder, ...found } = await open(game, options.folder)
  const data = options.data === undefined ? undefined : pathOf(options.data)
  const slots = data === undefined ? [] : await new DataSaves(data).read('simulate: data', true)
  const declared = checkGame(definition).host
  const host = declared && (await (await import('../bundle/start-host.ts')).startHost(declared, folder, data))
  const { physics, seed } = options
  const run = await startRun<State>(definition, { ...found, physics, seed, slots, host }).catch((error) => {
    host?.stop()
    throw error
  })
  const { dispose } = run
  run.dispose = () => {
    try {
      dispose()
    } finally {
      host?.stop()
    }
  }
  return run
}

/** Plays a replay, from a file or its bytes. Rejects with the first tick that differs, or with what the game throws. */
export async function checkReplay(
  game: GameOrPath<unknown>,
  replay: string | URL | Uint8Array,
  options: Pick<SimulateOptions, 'folder'> = {},
): Promise<void> {
  checkOptions('checkReplay', '', options, ['folder'])
  const { definition, read } = await open(game, options.folder)
  const unreadable = (error: unknown): never => {
    throw new EvenstepError(`checkReplay: cannot read ${replay} (${messageOf(error)}).`)
  }
  const bytes = replay instanceof Uint8Array ? replay : await readFile(replay).catch(unreadable)
  const { same, message } = await verifyReplay({ game: definition, read, replay: bytes })
  if (same) return
  throw new EvenstepError(`${message} If that is meant, record it again.`)
}

async function open(
  game: GameOrPath<unknown>,
  folder: string | URL = '.',
): Promise<{ definition: unknown; folder: string; read: ReadFile; id?: string }> {
  if (typeof game !== 'string' && !(game instanceof URL))
    return { definition: game, folder: pathOf(folder), read: folderReader(pathOf(folder)) }
  const { file, id } = (await import('../games/locate-game.ts')).locateGame(pathOf(game))
  const definition = await (await import('../bundle/load-game.ts')).loadGame(file)
  return { definition, folder: dirname(file), read: folderReader(dirname(file)), id }
}

function pathOf(place: string | URL): string {
  return place instanceof URL ? fileURLToPath(place) : place
}
