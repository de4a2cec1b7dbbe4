import { engineNames } from '../../../physics-adapters/registry/engines.ts'
import { isEvenstepError } from '../errors/evenstep-error.ts'
import { startPlayback } from '../game/start-playback.ts'
import type { Picture } from '../picture/picture.ts'
import { checkGame } from '../settings/settings.ts'
import { nameOf } from '../systems/physics/load-adapter.ts'
import { drift } from './drift.ts'
import { type HeadlessOptions, loadGameFiles, startRecording, warn } from './start-recording.ts'

export interface CompareOptions extends Pick<HeadlessOptions, 'read' | 'seed'> {
  readonly game: unknown
  /** The game's own and then all others, unless given. Drift is measured from the first that runs. */
  readonly engines?: readonly string[]
  readonly ticks: number
  /** Gives the input, and the seed. */
  readonly replay?: Uint8Array
}

export interface Comparison {
  readonly physics: string
  readonly tickMs: number
  readonly meanDrift: number
  readonly mostDrift: number
  readonly hash?: string
  /** What the engine lacks, if it could not run the game. */
  readonly refused?: string
}

/** `evenstep compare --ticks N` */
export async function compareEngines(options: CompareOptions): Promise<Comparison[]> {
  const { game, read, seed, ticks, engines, replay } = options
  const settings = checkGame(game)
  const rows: Comparison[] = []
  let reference: Picture | undefined
  let refusal: unknown
  for (const physics of engines ?? new Set([settings.physics, ...settings.engines, ...engineNames].map(nameOf))) {
    try {
      const driver = replay
        ? await startPlayback(replay, ...(await loadGameFiles(game, read)), warn, physics)
        : await startRecording(game, { read, seed, physics })
      const { simulation } = driver
      try {
        const startMs = performance.now()
        for (let tick = 0; tick < ticks; tick++) driver.step()
        const tickMs = (performance.now() - startMs) / Math.max(1, ticks)
        reference ??= simulation.picture
        const { mean, most } = drift(reference, simulation.picture)
        rows.push({ physics, tickMs, meanDrift: mean, mostDrift: most, hash: simulation.hash() })
      } finally {
        simulation.dispose(false)
      }
    } catch (error) {
      if (!isEvenstepError(error)) throw error
      refusal ??= error
      rows.push({ physics, tickMs: Number.NaN, meanDrift: Number.NaN, mostDrift: Number.NaN, refused: error.message })
    }
  }
  // What stops every engine is a fault in the game.
  if (!reference && refusal) throw refusal
  return rows
}
