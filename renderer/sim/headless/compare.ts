import { engineNames } from '../../../physics-adapters/registry/engines.ts'
import { isEvenstepError } from '../errors/evenstep-error.ts'
import { startPlayback } from '../game/start-playback.ts'
import { Census, type CountedEntity } from '../inspect/census.ts'
import { drift } from '../inspect/drift.ts'
import { checkGame } from '../settings/settings.ts'
import { nameOf } from '../systems/physics/load-adapter.ts'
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
  /** The engine on which the run ended, if the game or the replay switched to another. */
  readonly switchedTo?: string
  readonly tickMs: number
  readonly meanDrift: number
  readonly mostDrift: number
  /** How many entities the drift is of, and how many more this run or the first has with no counterpart. */
  readonly matched?: number
  readonly unmatched?: number
  readonly hash?: string
  /** What the engine lacks, if it could not run the game. */
  readonly refused?: string
}

/** `evenstep compare --ticks N` */
export async function compareEngines(options: CompareOptions): Promise<Comparison[]> {
  const { game, read, seed, ticks, engines, replay } = options
  const settings = checkGame(game)
  const rows: Comparison[] = []
  let reference: CountedEntity[] | undefined
  let refusal: unknown
  for (const physics of engines ?? new Set([settings.physics, ...settings.engines, ...engineNames].map(nameOf))) {
    try {
      const driver = replay
        ? await startPlayback(replay, ...(await loadGameFiles(game, read)), warn, physics)
        : await startRecording(game, { read, seed, physics })
      const { simulation } = driver
      try {
        const census = new Census(simulation.core)
        let spentMs = 0
        for (let tick = 0; tick < ticks; tick++) {
          const startMs = performance.now()
          driver.step()
          spentMs += performance.now() - startMs
          census.update()
        }
        const entities = census.list()
        reference ??= entities
        const { mean, most, ...counts } = drift(reference, entities)
        const endedOn = simulation.core.context.world.physics
        rows.push({
          physics,
          ...(endedOn !== physics && { switchedTo: endedOn }),
          tickMs: spentMs / Math.max(1, ticks),
          meanDrift: mean,
          mostDrift: most,
          ...counts,
          hash: simulation.hash(),
        })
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
