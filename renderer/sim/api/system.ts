import type { Context } from './context.ts'

/**
 * A part of a game that has state of its own, such as weather, an ECS or another library's physics world. List it in
 * the game's `systems`. Its state is ticked, saved, rewound, hot-reloaded and hashed with the rest of the game.
 */
export interface System<State = unknown, Saved = unknown, Given = Context> {
  /** Unique in a game. Saved games find the system by it. */
  readonly name: string
  /** Returns the state. Runs before the game's `setup`, and when a game that was saved without this system is restored. */
  setup(context: Given): State
  /** Runs once a tick, after the game's `tick` and before physics. It does not run while time is frozen. */
  tick?(context: Given, state: NoInfer<State>): void
  /** Like `tick`, but after physics. */
  lateTick?(context: Given, state: NoInfer<State>): void
  /** Only for state that is not plain data: describes it as plain data, which may hold entities. It must change nothing. */
  save?(state: NoInfer<State>): Saved
  /** With `save`: makes the state from what that returned. It may reuse `present`, the state that it replaces, if there is one. */
  load?(context: Given, saved: NoInfer<Saved>, present: NoInfer<State> | undefined): NoInfer<State>
  /** Frees a state that has been replaced, or whose game has ended. */
  dispose?(state: NoInfer<State>): void
  /** The version of what it saves: a whole number, 1 unless given. */
  readonly version?: number
  /** Under each older version, a function that turns what was saved into that of the next. */
  // biome-ignore lint/suspicious/noExplicitAny: only the system knows the shape of its old data
  readonly migrations?: Readonly<Record<number, (saved: any) => unknown>>
}
