import type { HostOptions } from '../../renderer/sim/api/host.ts'
import { runSim, type SimOptions, type SimResult } from '../../renderer/sim/headless/sim.ts'
import type { BlockingHost } from '../../renderer/sim/hosting/host.ts'
import { checkGame } from '../../renderer/sim/settings/settings.ts'
import { checkEngines } from './check-engines.ts'
import { DataSaves } from './data-saves.ts'
import { folderReader } from './folder-reader.ts'

/** Plain data, so that it can be sent to Deno. `data` is the full path of a data folder. */
export type SimRequest = Pick<SimOptions, 'id' | 'physics' | 'seed' | 'ticks' | 'timestamps' | 'switches'> & {
  readonly data?: string
}

export type SimOutcome = SimResult & { readonly title: string }

/** Runs a game whose assets are in `folder`. Node and Deno both do it with this, each with its own `startHost`. */
export async function simGame(
  game: unknown,
  folder: string,
  request: SimRequest,
  startHost?: (host: HostOptions) => Promise<BlockingHost>,
): Promise<SimOutcome> {
  const settings = checkGame(game)
  checkEngines('--physics', [request.physics], settings)
  checkEngines('--switch', request.switches?.map(({ engine }) => engine) ?? [], settings)
  const saves = request.data === undefined ? undefined : new DataSaves(request.data)
  const stored = { slots: await saves?.read('--data', false), store: saves?.store, afterTick: saves?.writeIfDue }
  const host = settings.host && (await startHost?.(settings.host))
  try {
    return {
      ...(await runSim({ ...request, ...stored, game, host, read: folderReader(folder) })),
      title: settings.title,
    }
  } finally {
    host?.stop()
    await saves?.write()
  }
}
