// If a collider takes the slot of one that was removed since the last step, Rapier's broad phase keeps the old one's
// pairs for ever. So bodies are removed just before a step, when nothing more can be added.
import type { ColliderSet, RigidBody, World } from '@dimforge/rapier2d-compat'

/** The bodies that are to leave a Rapier world. */
export class Removals {
  private readonly world: World
  private readonly waiting: RigidBody[] = []
  /** Rapier's colliders, less the walk over all of them with which each removal looks for those of soft bodies. */
  private readonly colliders: ColliderSet

  constructor(world: World) {
    this.world = world
    this.colliders = Object.assign(Object.create(world.colliders), { unmapRemovedColliders(): void {} })
  }

  add(body: RigidBody): void {
    this.waiting.push(body)
  }

  /** Call just before a step. */
  carryOut(): void {
    const { waiting, colliders } = this
    const { bodies, islands, softBodies, impulseJoints, multibodyJoints } = this.world
    for (let index = 0; index < waiting.length; index++) {
      bodies.remove(waiting[index].handle, islands, colliders, softBodies, impulseJoints, multibodyJoints)
    }
    waiting.length = 0
  }
}
