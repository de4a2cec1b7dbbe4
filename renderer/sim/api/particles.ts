import type { Pair } from '../errors/check.ts'

/** One value for all particles, or the least and the greatest, between which each particle draws its own. */
export type Range = number | Pair

/**
 * Sparks, smoke and rain: many small things that are drawn and push nothing. They are not entities, cost far
 * less, and move the same on every engine. Layer, tint and blend mode come from the entity's `look`.
 */
export interface EmitterOptions<Asset extends string = string> {
  /** Particles a second, from wherever the entity is. 0 unless given. */
  readonly rate?: number
  /** Particles at once, in its first tick. */
  readonly burst?: number
  /** The most that live at once, 10,000 unless given and at most 1,000,000. While it is full, no more are born. */
  readonly max?: number
  /** Seconds that each lives. 1 unless given. */
  readonly life?: Range
  /** In px/s at birth. 100 unless given. */
  readonly speed?: Range
  /** Where they head, in radians from the entity's angle. 0 unless given. */
  readonly direction?: number
  /** The whole width of the fan about `direction`, in radians. A full turn unless given. */
  readonly spread?: number
  /** Where they are born: in a disc of this radius, or a box of this width and height that turns with the entity. */
  readonly area?: number | Pair
  /** Multiplies the world's gravity. 1 unless given, or 0 with `acceleration`. */
  readonly gravityScale?: number
  /** In px/s², in the world's directions. */
  readonly acceleration?: Pair
  /** Velocity falls by the factor e^(−damping × seconds). */
  readonly damping?: number
  /** Whether force fields act on them, as on a body of the layer 'default'. False unless given. */
  readonly fields?: boolean
  /** Makes them bounce off static bodies, such as a map's walls, and keep this share of their speed into each: 0 to 1. */
  readonly bounce?: number
  /** With `bounce`: the collision layers that they meet. All unless given. */
  readonly collidesWith?: readonly string[]
  /** The angle of each at birth, or 'heading' to point where it flies. 0 unless given. */
  readonly angle?: Range | 'heading'
  /** Radians a second. */
  readonly spin?: Range
  /** Width in pixels: one, or up to four that are spread evenly over a life. 4, or the image's own, unless given. */
  readonly size?: number | readonly number[]
  /** One colour, or up to four that are spread evenly over a life. White unless given. */
  readonly colour?: string | readonly string[]
  /** What is drawn without an `image`, 'circle' unless given. A glow fades toward its rim. */
  readonly figure?: 'circle' | 'square' | 'glow'
  /** An image or atlas from `assets`, which `colour` multiplies. */
  readonly image?: Asset
  /** A frame of the image, by number or by its name in the atlas. */
  readonly frame?: number | string
}

/** What one burst does differently from its emitter. */
export interface BurstOptions {
  /** A place in the world. The entity's unless given. */
  readonly x?: number
  readonly y?: number
  /** Stands in for the entity's angle. */
  readonly angle?: number
  /** Added to each particle's velocity, so that debris goes on the way that its source did. */
  readonly vx?: number
  readonly vy?: number
  readonly spread?: number
  readonly speed?: Range
  readonly life?: Range
}

/** A handle to an entity's particles. They go when the entity does, and the handle then throws. */
export interface Emitter {
  /** Particles a second. At 0 it stops, and those in flight live on. */
  rate: number
  /** How many are alive. */
  readonly count: number
  /** Emits that many at once, as far as `max` allows. One emitter can serve all the explosions of a game. */
  burst(count: number, options?: BurstOptions): void
  /** Ends every particle now. */
  clear(): void
}
