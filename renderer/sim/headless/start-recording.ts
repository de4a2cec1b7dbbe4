import type { Assets, ReadFile } from '../assets/assets.ts'
import type { RecordingOptions } from '../core/replay/recording.ts'
import type { SimulationOptions } from '../core/simulation.ts'
import { mutedCallbacks } from '../core/world/callbacks.ts'
import { whole } from '../errors/check.ts'
import { EvenstepError } from '../errors/evenstep-error.ts'
import { loadAssets } from '../game/load-assets.ts'
import { loadEngines } from '../game/load-engines.ts'
import { type GameRecording, recordGame } from '../game/record-game.ts'
import { checkGame, type GameSettings } from '../settings/settings.ts'

/** How a game is started with no window. */
export interface HeadlessOptions
  extends Partial<
    Pick<RecordingOptions & SimulationOptions, 'id' | 'seed' | 'slots' | 'inspected' | 'hashEveryTick' | 'segmentBytes'>
  > {
  readonly physics?: string
  /** Reads its assets. */
  readonly read?: ReadFile
}

export function warn(message: string): void {
  console.warn(message)
}

export async function loadGameFiles(game: unknown, read: ReadFile | undefined): Promise<[GameSettings, Assets]> {
  const settings = checkGame(game)
  const lacking = (path: string): never => {
    throw new EvenstepError(`'${path}' cannot be found without the game's folder. Give the option folder.`)
  }
  return [settings, await loadAssets(settings.assets, read ?? (async (path) => lacking(path)))]
}

/** Its saves last as long as it does, and its sounds go unheard. */
export async function startRecording(game: unknown, options: HeadlessOptions): Promise<GameRecording> {
  const [settings, assets] = await loadGameFiles(game, options.read)
  return recordGame({
    ...options,
    ...(await loadEngines(settings, options.physics)),
    settings,
    assets,
    id: options.id ?? settings.title,
    seed: whole('The run', 'seed', options.seed ?? 1, -Number.MAX_SAFE_INTEGER),
    slots: options.slots ?? [],
    warnings: true,
    callbacks: mutedCallbacks(warn),
  })
}
