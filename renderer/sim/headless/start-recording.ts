import type { Assets, ReadFile } from '../assets/assets.ts'
import type { RecordingOptions } from '../core/replay/recording.ts'
import type { SimulationOptions } from '../core/simulation.ts'
import { type Callbacks, mutedCallbacks } from '../core/world/callbacks.ts'
import { whole } from '../errors/check.ts'
import { EvenstepError } from '../errors/evenstep-error.ts'
import { addHostAssets } from '../game/host-assets.ts'
import { loadAssets } from '../game/load-assets.ts'
import { loadEngines } from '../game/load-engines.ts'
import { type GameRecording, recordGame } from '../game/record-game.ts'
import type { BlockingHost } from '../hosting/host.ts'
import { NO_HOST } from '../hosting/services.ts'
import { checkGame, type GameSettings } from '../settings/settings.ts'
import { HOST_CHANNEL, type HostAnswer, type HostCall, NO_ARGUMENTS } from '../systems/host/host-data.ts'

/** How a game is started with no window. */
export interface HeadlessOptions
  extends Partial<
    Pick<RecordingOptions & SimulationOptions, 'id' | 'seed' | 'slots' | 'inspected' | 'hashEveryTick' | 'segmentBytes'>
  > {
  readonly physics?: string
  /** Reads its assets. */
  readonly read?: ReadFile
  /** Told of each change to a slot. */
  readonly store?: Callbacks['store']
  /** Without it, a call to the game's host module gets an error. */
  readonly host?: BlockingHost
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

/** Its sounds go unheard. It waits for its host module, whose reply so comes in the next tick. */
export async function startRecording(game: unknown, options: HeadlessOptions): Promise<GameRecording> {
  const { host, store } = options
  const [settings, own] = await loadGameFiles(game, options.read)
  const assets = await withHostAssets(own, settings, host)
  let recording: GameRecording | undefined
  const duringSetup: HostAnswer[] = []
  const send = (channel: string, data: unknown): void => {
    if (channel !== HOST_CHANNEL) return
    const { name, args } = data as HostCall
    const answer = { name, ...(host?.call(name, args) ?? { error: `${NO_HOST} in this run.` }) }
    if (recording) recording.simulation.post(HOST_CHANNEL, answer)
    else duringSetup.push(answer)
  }
  recording = recordGame({
    ...options,
    ...(await loadEngines(settings, options.physics)),
    settings,
    assets,
    id: options.id ?? settings.title,
    seed: whole('The run', 'seed', options.seed ?? 1, -Number.MAX_SAFE_INTEGER),
    slots: options.slots ?? [],
    warnings: true,
    callbacks: { ...mutedCallbacks(warn), ...(store && { store }), send },
  })
  for (const answer of duringSetup) recording.simulation.post(HOST_CHANNEL, answer)
  return recording
}

async function withHostAssets(own: Assets, settings: GameSettings, host: BlockingHost | undefined): Promise<Assets> {
  const name = settings.host?.assets
  if (!host || name === undefined) return own
  const { value, error } = host.call(name, NO_ARGUMENTS)
  if (value !== undefined) return addHostAssets(own, value, { warn })
  warn(`host.assets: ${error}`)
  return own
}
