import type { Simulation } from '../simulation.ts'
import type { StoredSlot } from '../world/core.ts'

/** A file starts with these bytes, and then has its format, the lengths of its body packed and unpacked, and a checksum. */
export const MAGIC = 'EVENSTEP'
export const HEADER_BYTES = MAGIC.length + 16
export const FORMAT = 2
export const MAX_STEPS_BETWEEN_HASHES = 60

/** What is done to a game from outside, between two ticks. What it does itself follows from its input. */
export type RunEvent =
  | { readonly type: 'switch'; readonly engine: string }
  | { readonly type: 'tickRate'; readonly rate: number }
  | { readonly type: 'goTo'; readonly tick: number }
  | { readonly type: 'edit'; readonly id: number; readonly field: string; readonly value: number }
  /** Only in format 1: the game was rebuilt from its own description, so that a segment could start there. */
  | { readonly type: 'rebuild' }

/** A message to the next tick, with its data as text. */
export interface PostEvent {
  readonly type: 'post'
  readonly channel: string
  readonly data: string
}

/** What a replay, or a segment of one, starts from besides its seed. */
export interface StartingPoint {
  readonly physics: string
  /** The save slots. Those that the game never opened are ''. */
  readonly slots: readonly [string, StoredSlot][]
  /** A stored game, unless it starts with `setup`. */
  readonly from?: string
  /** Three numbers for each earlier tick that the history then held: its number, its seconds and its bytes. */
  readonly earlier?: readonly number[]
}

/** A recorded run. It counts steps, which are the ticks that were run: a rewind sets `world.tick` back, and not them. */
export interface Replay extends StartingPoint {
  /** Of the file that it was read from. */
  readonly format: number
  /** By which the command finds the game. */
  readonly game: string
  /** By which it is known to be the same game. */
  readonly title: string
  readonly controls: readonly string[]
  readonly seed: number
  /** The assets that a host module supplied, as text. */
  readonly hostAssets?: string
  /** The name and version of each engine that ran. */
  readonly versions: readonly (readonly [string, string])[]
  readonly steps: number
  /** Three numbers for each change: steps since the last, its place in the input frame, and its value. */
  readonly inputs: readonly number[]
  /** Two numbers for each hash of poses and velocities: steps since the last, and a word of it once they are run. */
  readonly hashes: readonly number[]
  /** The fields of the game's data that have a hash of their own: the index of the one that holds it or −1, and its key. */
  readonly fields: readonly (readonly [number, string | number])[]
  /** For each look at those: steps since the last, how many fields were known, how many had changed, and each one's index and hash. */
  readonly digests: readonly number[]
  /** Each after that many steps. */
  readonly events: readonly ((RunEvent | PostEvent) & { readonly step: number })[]
  /** At its end, unless the game threw. */
  readonly hash?: string
}

/** A simulation with what the layer above adds for recording and playing it. */
export interface Replayable extends Simulation {
  /** Its engine and its save slots, as they are now. */
  readonly startingPoint: StartingPoint
  /** The slots whose contents the game has depended on. */
  readonly openedSlots: ReadonlySet<string>
  readonly engineVersions: Replay['versions']
  /** Throws, and changes nothing, if it cannot be done. */
  apply(event: RunEvent): void
}

/** Runs a simulation on live input or on recorded. */
export interface Driver<Game extends Replayable> {
  readonly simulation: Game
  /** Runs one tick on what `simulation.core.inputFrame` holds, or on what the replay puts there. */
  step(): void
}
