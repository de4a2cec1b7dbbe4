// An engine's past, for rewinding. An engine's own snapshot is too large and slow to take in every tick, so one is taken
// now and then as a key frame, and the ticks between are kept as the calls that were made to the engine. The game's
// code never runs twice, so no sound, write or call to the host is ever repeated.
import type { EngineContents } from '../../../../physics-adapters/contract.ts'
import { approximateBytes } from '../../core/data/approximate-bytes.ts'
import type { ByteCount } from '../../core/data/pages.ts'
import type { Pair } from '../../errors/check.ts'
import type { LoggedCalls } from './engine-log.ts'

/** A lasting key frame is taken at least this often, and at most that. */
const MAX_STEPS_BETWEEN = 120
const MIN_STEPS_BETWEEN = 30
/** Short rewinds are the usual ones, so the last few ticks have more key frames, which are dropped again. */
const RECENT_KEY_FRAMES = 4
/** One of those is taken once the steps since the last have moved each body this many times, and at least that many. */
const MOVES_A_BODY = 4
const MIN_MOVES = 64

/** What an engine can be brought to in one go: its own snapshot, or else a description to rebuild it from. */
export interface KeyFrame {
  readonly poses: Float64Array
  readonly velocities: Float64Array
  readonly contents: EngineContents
  readonly snapshot?: unknown
  readonly rebuild?: Rebuild
}

export interface Rebuild {
  readonly gravity: Pair
  /** The bodies in the order of their spawning. */
  readonly order: readonly number[]
  readonly asleep: readonly number[]
}

/** The engine at the end of one tick: a key frame, or the checkpoint before and the calls since. */
export interface Checkpoint {
  keyFrame: KeyFrame | undefined
  readonly previous: Checkpoint | undefined
  readonly calls: LoggedCalls | undefined
  /** Since the last lasting key frame: the steps, and the moves of bodies in them. And the moves since any key frame. */
  readonly steps: number
  readonly moves: number
  readonly recentMoves: number
}

/** How much a world holds, and how much of that moves. */
export interface Load {
  readonly bodies: number
  readonly awake: number
}

export function checkpointAt(keyFrame: KeyFrame): Checkpoint {
  return { keyFrame, previous: undefined, calls: undefined, steps: 0, moves: 0, recentMoves: 0 }
}

/** Decides which checkpoints get a key frame. */
export class CheckpointPolicy {
  private readonly recent: Checkpoint[] = []

  next(
    previous: Checkpoint | undefined,
    calls: LoggedCalls,
    load: Load,
    take: () => KeyFrame,
    count: ByteCount,
  ): Checkpoint {
    const steps = (previous?.steps ?? 0) + 1
    const moves = (previous?.moves ?? 0) + load.awake
    const isWorthOne = (since: number): boolean => since >= MOVES_A_BODY * load.bodies + MIN_MOVES
    if (!previous || steps >= MAX_STEPS_BETWEEN || (steps >= MIN_STEPS_BETWEEN && isWorthOne(moves))) {
      const keyFrame = take()
      count.bytes += approximateBytes(keyFrame.snapshot) + 2 * keyFrame.poses.byteLength
      return checkpointAt(keyFrame)
    }
    count.bytes += calls.numbers.byteLength
    const recentMoves = previous.recentMoves + load.awake
    if (!isWorthOne(recentMoves)) return { keyFrame: undefined, previous, calls, steps, moves, recentMoves }
    const checkpoint = { keyFrame: take(), previous, calls, steps, moves, recentMoves: 0 }
    if (this.recent.push(checkpoint) > RECENT_KEY_FRAMES) (this.recent.shift() as Checkpoint).keyFrame = undefined
    return checkpoint
  }
}
