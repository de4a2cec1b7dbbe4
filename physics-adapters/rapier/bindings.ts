import { type EventQueue, type PhysicsHooks, VectorOps, World } from '@dimforge/rapier2d-compat'
import type { MotionBuffers } from '../contract.ts'
import { makeParameters } from './parameters.ts'

/** A Rapier world, and what all who talk to it share. They use its raw sets, as its wrappers allocate in each call. */
export class Bindings {
  readonly motion: MotionBuffers
  readonly world: World = new World({ x: 0, y: 0 }, makeParameters().raw)
  readonly bodies: World['bodies']['raw'] = this.world.bodies.raw
  readonly joints: World['impulseJoints']['raw'] = this.world.impulseJoints.raw
  /** Where Rapier's origin is in the game's world. */
  readonly origin: { x: number; y: number } = { x: 0, y: 0 }
  /** Takes a vector out of WebAssembly. */
  readonly result: Float32Array = new Float32Array(2)
  /** Takes one in. */
  readonly argument: ReturnType<typeof VectorOps.intoRaw> = VectorOps.intoRaw({ x: 0, y: 0 })

  constructor(motion: MotionBuffers) {
    this.motion = motion
  }

  /** `World.step`, less the walk over every body and collider with which that looks for torn soft bodies. */
  step(events: EventQueue, hooks: PhysicsHooks): void {
    const { world, argument } = this
    argument.x = world.gravity.x
    argument.y = world.gravity.y
    world.physicsPipeline.raw.stepWithEvents(
      argument,
      world.integrationParameters.raw,
      world.islands.raw,
      world.broadPhase.raw,
      world.narrowPhase.raw,
      this.bodies,
      world.colliders.raw,
      world.softBodies.raw,
      this.joints,
      world.multibodyJoints.raw,
      world.ccdSolver.raw,
      events.raw,
      hooks,
      hooks.filterContactPair,
      hooks.filterIntersectionPair,
    )
  }

  free(): void {
    this.argument.free()
    this.world.free()
  }
}
