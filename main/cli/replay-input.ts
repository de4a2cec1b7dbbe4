import { readReplay } from '../../renderer/sim/core/replay/read-replay.ts'
import { EvenstepError, messageOf } from '../../renderer/sim/errors/evenstep-error.ts'
import { readInput } from './files.ts'

export interface ReplayInput {
  readonly bytes: Uint8Array
  /** The id of its game. */
  readonly game: string
  /** How many of its ticks to play. */
  readonly ticks: number
}

/** Reads a replay that a command was given, to be played for that many ticks or else to its end. */
export async function readReplayInput(file: string, ticks?: number): Promise<ReplayInput> {
  const bytes = await readInput(file)
  try {
    const { game, steps } = readReplay(bytes)
    if (ticks === undefined || ticks <= steps) return { bytes, game, ticks: ticks ?? steps }
    throw new EvenstepError(`It holds ${steps} ticks. Give --ticks no more than that.`)
  } catch (error) {
    throw new EvenstepError(`${file}: ${messageOf(error)}`)
  }
}
