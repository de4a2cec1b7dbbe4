/** The fields of an entity that a tween can move. */
export type TweenTargets = {
  readonly [Field in 'x' | 'y' | 'angle' | 'width' | 'height' | 'scaleX' | 'scaleY' | 'opacity']?: number
}

/** The fields of a look that a tween can change. They change once a tick. */
export interface LookTweenTargets {
  readonly tint?: string
  readonly fill?: string
  readonly stroke?: string
  readonly flash?: number
}

/** How a tween runs. A kinematic body is moved by its velocity, so it carries what stands on it. */
export interface TweenOptions {
  readonly seconds: number
  /** Seconds to wait first. */
  readonly delay?: number
  readonly ease?: 'linear' | 'in' | 'out' | 'inOut' | 'back' | 'bounce'
  /** Comes back, in as many seconds again. */
  readonly yoyo?: boolean
  /** Starts again without end. */
  readonly loop?: boolean
}

/** Named timers. They count ticks and hold no functions, so they are saved and rewound with the game. */
export interface Timers {
  /** Fires once, in the nearest tick and no sooner than the next. Replaces a timer of that name. */
  after(seconds: number, name: string): void
  /** Fires again and again. */
  every(seconds: number, name: string): void
  /** Whether it fired in this tick. */
  fired(name: string): boolean
  /** Seconds until it fires, or 0 if it is not running. */
  remaining(name: string): number
  cancel(name: string): void
}

/** The game's clock. */
export interface Time {
  /** Seconds of game time in the ticks that are finished. */
  readonly seconds: number
  /** Ticks a second. A change holds from the next tick. */
  tickRate: number
  /** The most frames a second, or undefined for the display's rate. */
  frameCap: number | undefined
  /** Game seconds to a real one: 0.5 is slow motion. More than 0, and at most 10. To stop, use `frozen`. */
  scale: number
  /** Stops the world: physics, tweens, timers, animations and particles. `tick` still runs, to read input. */
  frozen: boolean
  /** A hit-stop: sets `frozen` for that long. Of two, the longer counts. It leaves a game that is already frozen as it is. */
  freeze(seconds: number): void
  /** How many ticks `rewind` can go back. */
  readonly rewindable: number
  /**
   * Ends this tick by putting the whole game back that many ticks before it, or as far as is kept. The fields of the
   * game's state and the scene's that `keep` names stay as they are now.
   */
  rewind(ticks: number, options?: { readonly keep?: readonly string[] }): void
}
