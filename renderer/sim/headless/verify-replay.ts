import type { ReadFile } from '../assets/assets.ts'
import { startPlayback } from '../core/replay/playback.ts'
import { type Report, reportOf } from './report.ts'
import { loadGameFiles, warn } from './start-recording.ts'

export interface Verdict extends Report {
  readonly same: boolean
  /** The first tick at which a hash was recorded and this run's is another. */
  readonly firstDifference?: number
}

/** Plays a replay up to its end or its first difference. If it is that of a crash, the game throws here again. */
export async function verifyReplay(options: { game: unknown; read?: ReadFile; replay: Uint8Array }): Promise<Verdict> {
  const playback = await startPlayback(options.replay, ...(await loadGameFiles(options.game, options.read)), warn)
  try {
    while (!playback.ended && playback.firstDifference === undefined) playback.step()
    const { firstDifference, steps, simulation } = playback
    return { same: firstDifference === undefined, firstDifference, ...reportOf(simulation.game, steps) }
  } finally {
    playback.simulation.dispose(false)
  }
}
