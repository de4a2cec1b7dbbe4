import { VectorOps, type World } from '@dimforge/rapier2d-compat'
import type { MotionBuffers } from '../contract.ts'
import { emptyWorld } from './parameters.ts'
import { type RawVector, RawWorld } from './raw-world.ts'

export interface WorldSnapshot {
  /** Rapier's own snapshot. */
  readonly bytes: Uint8Array
  /** x and y of the origin, then of gravity, which Rapier keeps in only 32 bits. */
  readonly vectors: Float64Array
  readonly removedBodies: Float64Array
  readonly isExposed: boolean
}

/** The Rapier world, and what the parts of the adapter share to talk to it. */
export class Bindings {
  readonly motion: MotionBuffers
  /** A restore replaces it, so read it from here in each call. */
  raw: RawWorld = new RawWorld(emptyWorld())
  /** Where Rapier's origin is in the game's world. */
  readonly origin: { x: number; y: number } = { x: 0, y: 0 }
  /** Takes a vector out of WebAssembly. */
  readonly result: Float32Array = new Float32Array(2)
  /** Takes one in. */
  readonly argument: RawVector = VectorOps.intoRaw({ x: 0, y: 0 })
  /** Whether the game has been given Rapier's own objects. It may then change them, or list them. */
  isExposed = false
  /** Handles. */
  private removedBodies: number[] = []

  constructor(motion: MotionBuffers) {
    this.motion = motion
  }

  /** Rapier's `World`, for a game's own use. */
  expose(): World {
    if (!this.isExposed) this.raw.syncWrapper()
    this.isExposed = true
    return this.raw.world
  }

  /**
   * If a collider takes the slot of one that was removed since the last step, Rapier's broad phase keeps the old one's
   * pairs for ever. So bodies are removed just before a step, when nothing more can be added.
   */
  removeBodyLater(handle: number): void {
    this.removedBodies.push(handle)
  }

  /** Call just before a step, and say whether joints have just been removed. */
  flushRemovals(jointsRemoved: boolean): void {
    const { removedBodies, raw } = this
    if (removedBodies.length === 0 && !jointsRemoved) return
    for (let index = 0; index < removedBodies.length; index++) raw.removeBody(removedBodies[index])
    removedBodies.length = 0
    if (this.isExposed) raw.syncWrapper()
  }

  snapshot(): WorldSnapshot {
    const { raw, origin } = this
    return {
      bytes: raw.serialize(this.argument),
      vectors: Float64Array.of(origin.x, origin.y, raw.gravity.x, raw.gravity.y),
      removedBodies: Float64Array.from(this.removedBodies),
      isExposed: this.isExposed,
    }
  }

  restore({ bytes, vectors, removedBodies, isExposed }: WorldSnapshot): void {
    const raw = new RawWorld(bytes)
    this.raw.free()
    this.raw = raw
    this.origin.x = vectors[0]
    this.origin.y = vectors[1]
    raw.gravity.x = vectors[2]
    raw.gravity.y = vectors[3]
    this.removedBodies = Array.from(removedBodies)
    this.isExposed = isExposed
  }

  free(): void {
    this.argument.free()
    this.raw.free()
  }
}
