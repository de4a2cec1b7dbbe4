import type { ContactSink, Engine } from '../../../../../physics-adapters/contract.ts'

/** What queries, sensors and characters may know of the bodies, and do to them. Bodies go by their entity's slot. */
export interface BodyAccess {
  /** Three a slot, as in `MotionBuffers`. Replaced when they grow, so read them from here in each call. */
  readonly poses: Float64Array
  /** As they were when this tick began, or after a teleport. */
  readonly previousPoses: Float64Array
  /** Current for a slot only after `refreshVelocity`. A character's is zero: see `walks`. */
  readonly velocities: Float64Array
  /** Three a slot: the vx and vy of a character, which the engine never sees, and one unused. */
  readonly walks: Float64Array
  /** The order of spawning. Break ties by this, never by slot. */
  readonly ids: Float64Array
  /** x and y. */
  readonly gravity: Float64Array
  /** For the velocity of a character's stand-in, of which `velocityChanged` tells nothing. */
  readonly engine: Pick<Engine, 'setVelocity'>
  /** Brings a body's velocity from the engine into `velocities`. */
  refreshVelocity(slot: number): void
  /** Tells the engine and the queries of a pose that was written into `poses`. */
  poseChanged(slot: number): void
  /** Tells the engine of a velocity that was written into `velocities`. */
  velocityChanged(slot: number): void
}

/** Takes the contacts that are found outside the engine. Say `touch` in every tick that they last. */
export interface TouchSink extends Pick<ContactSink, 'detail'> {
  /** Whether the pair was already in contact, in which case `touch` does not read `detail`. */
  knows(a: number, b: number): boolean
  touch(a: number, b: number): void
}
