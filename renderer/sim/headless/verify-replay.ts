import type { ReadFile } from '../assets/assets.ts'
import { startPlayback } from '../game/start-playback.ts'
import { type Report, reportOf } from './report.ts'
import { loadGameFiles, warn } from './start-recording.ts'

export interface Verdict extends Report {
  readonly same: boolean
  /** The first tick at which a hash was recorded and this run's is another. */
  readonly firstDifference?: number
  /** The first field of the game's data that differed in that tick. */
  readonly field?: string
  /** An engine that has been corrected since the replay was recorded. */
  readonly changedEngine?: string
  /** All that as a sentence. */
  readonly message?: string
}

/**
 * Plays a replay up to its first difference, or to its end if it has none or its engine has changed. If it is that of a
 * crash, the game throws here again.
 */
export async function verifyReplay(options: { game: unknown; read?: ReadFile; replay: Uint8Array }): Promise<Verdict> {
  const playback = await startPlayback(options.replay, ...(await loadGameFiles(options.game, options.read)), warn)
  try {
    while (!playback.ended && (!playback.difference || playback.difference.changedEngine)) playback.step()
    const { difference, steps, simulation } = playback
    const { tick, field, changedEngine, message } = difference ?? {}
    return { same: !difference, firstDifference: tick, field, changedEngine, message, ...reportOf(simulation, steps) }
  } finally {
    playback.simulation.dispose(false)
  }
}
