import type { Context } from './context.ts'
import type { Names } from './game.ts'

/** Something to do, seconds to wait, or something to wait for. `data` is what the sequence was started with. */
export type SequenceStep<Data, N extends Names = Names> =
  | ((context: Context<N>, data: Data) => void)
  | number
  | { readonly until: (context: Context<N>, data: Data) => boolean }

/** How far a sequence has come. It is plain data: keep it in the game's state, and it is saved and rewound. */
export interface SequenceProgress<Data> {
  /** The index of the step that it is at. */
  step: number
  /** How long it has been there. */
  seconds: number
  readonly data: Data
}

/** Steps that follow one another over many ticks, such as a cut-scene. `defineSequence` makes one. */
export interface Sequence<Data, N extends Names = Names> {
  start(data: Data): SequenceProgress<Data>
  /** Runs its steps as far as the next wait. Call it once in each tick. Returns whether any are left. */
  tick(context: Context<N>, progress: SequenceProgress<Data>): boolean
  /** Does all that is left to do now, with no waiting. */
  skip(context: Context<N>, progress: SequenceProgress<Data>): void
}
