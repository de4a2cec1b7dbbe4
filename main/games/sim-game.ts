import { runSim } from '../../renderer/sim/headless/sim.ts'
import { checkGame } from '../../renderer/sim/settings/settings.ts'
import { checkEngines } from './check-engines.ts'
import { folderReader } from './folder-reader.ts'

/** Plain data, so that it can be sent to Deno. */
export type SimRequest = Omit<Parameters<typeof runSim>[0], 'game' | 'read'>

export type SimOutcome = Awaited<ReturnType<typeof runSim>> & { readonly title: string }

/** Runs a game whose assets are in `folder`. Node and Deno both do it with this. */
export async function simGame(game: unknown, folder: string, request: SimRequest): Promise<SimOutcome> {
  const settings = checkGame(game)
  checkEngines('--physics', [request.physics], settings)
  checkEngines('--switch', request.switches?.map(({ engine }) => engine) ?? [], settings)
  return { ...(await runSim({ ...request, game, read: folderReader(folder) })), title: settings.title }
}
