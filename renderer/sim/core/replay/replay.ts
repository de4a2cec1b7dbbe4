import type { Adapter } from '../../../../physics-adapters/contract.ts'
import { editEntity } from '../../inspect/edit-entity.ts'
import type { InspectionEdit } from '../../inspect/inspection.ts'
import type { Simulation } from '../../simulation.ts'
import { takeSnapshot } from '../../snapshot/snapshot.ts'
import type { StoredSlot } from '../../systems/saves/game-saves.ts'

/** A file starts with these bytes, and then has its format, the lengths of its body packed and unpacked, and a checksum. */
export const MAGIC = 'EVENSTEP'
export const HEADER_BYTES = MAGIC.length + 16
export const FORMAT = 1
export const MAX_STEPS_BETWEEN_HASHES = 60

/** What is done to a game from outside, between two ticks. What it does itself follows from its input. */
export type RunEvent =
  | { readonly type: 'switch'; readonly engine: string }
  | { readonly type: 'tickRate'; readonly rate: number }
  | { readonly type: 'goTo'; readonly tick: number }
  | ({ readonly type: 'edit' } & InspectionEdit)
  /** The game is rebuilt from its own snapshot, so that a replay can start here. */
  | { readonly type: 'rebuild' }

/** A recorded run. It counts steps, which are the ticks that were run: a rewind sets `world.tick` back, and not them. */
export interface Replay {
  /** By which the command finds the game. */
  readonly game: string
  /** By which it is known to be the same game. */
  readonly title: string
  readonly controls: readonly string[]
  readonly seed: number
  readonly physics: string
  /** The snapshot that it starts from, as text, unless it starts with `setup`. */
  readonly from?: string
  /** The save slots at its start. Those that the game never opened are ''. */
  readonly slots: readonly [string, StoredSlot][]
  readonly steps: number
  /** Three numbers for each change: steps since the last, its place in the input frame, and its value. */
  readonly inputs: readonly number[]
  /** Two numbers for each: steps since the last, and a word of the hash once they are run. */
  readonly hashes: readonly number[]
  /** Each after that many steps. */
  readonly events: readonly (RunEvent & { readonly step: number })[]
  /** At its end, unless the game threw. */
  readonly hash?: string
}

/** Runs a simulation on live input or on recorded. */
export interface Driver {
  readonly simulation: Simulation
  /** Runs one tick on what `simulation.game.input.frame` holds, or on what the replay puts there. */
  step(): void
}

/** `adapters` holds the engine that a switch names. */
export function applyEvent(simulation: Simulation, event: RunEvent, adapters: ReadonlyMap<string, Adapter>): void {
  const { game } = simulation
  if (event.type === 'switch') game.world.switchTo(adapters.get(event.engine) as Adapter)
  else if (event.type === 'tickRate') game.time.tickRate = event.rate
  else if (event.type === 'goTo') simulation.goTo(event.tick)
  else if (event.type === 'edit') editEntity(game.world, event)
  else simulation.restore(takeSnapshot('replay', game))
  simulation.picture.revision++
}
