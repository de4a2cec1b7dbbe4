import * as v from 'valibot'
import { MAX_HOST_DATA_MB } from '../../renderer/sim/hosting/services.ts'
import type { Service } from './dispatcher.ts'

/** Calls a function of one game's host module. The arguments and the result are text. */
export type CallModule = (game: string, name: string, args: string) => Promise<string>

/** A quitting app waits this long for what `teardown` has called. */
const QUIT_WAIT_MS = 2000

/** `games` are the ids of those that have a host module. */
export function moduleService(games: readonly string[], call: CallModule): Service<'module'> {
  const upTo = (length: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(length))
  const args = [v.picklist(games), upTo(256), upTo(MAX_HOST_DATA_MB * 2 ** 20)] as const
  return { call: { args, run: call, quitWaitMs: QUIT_WAIT_MS } }
}
