import type { BodyAccess } from '../physics/space/body-access.ts'
import type { Collider } from '../physics/space/collider.ts'
import type { CharacterState } from './character-state.ts'

/** A dynamic body can rise this much faster than in the last tick before it meets the feet of its rider. */
const HEADROOM_PX_PER_S = 150

/**
 * What the engine sees of a riding character during its step. To an engine a character is immovable, so if it stood
 * still it would stop a crate beside it on a lift, and crush one under its feet. So it moves as its ground last did,
 * clear of that ground if it is dynamic, and is put back afterwards to make its real move.
 */
export class KinematicProxy {
  /** The character's slot during the step, or −1. */
  private slot = -1
  private x = 0
  private y = 0

  enter(bodies: BodyAccess, character: CharacterState, ground: Collider, dt: number): void {
    const { slot, carriedX, carriedY } = character
    const room = ground.body.type === 'dynamic' ? HEADROOM_PX_PER_S * dt : 0
    if (room === 0 && carriedX === 0 && carriedY === 0) return
    const { poses, velocities } = bodies
    this.slot = slot
    this.x = poses[3 * slot]
    this.y = poses[3 * slot + 1]
    if (room > 0) {
      poses[3 * slot] += room * character.groundNormalX
      poses[3 * slot + 1] += room * character.groundNormalY
      bodies.poseChanged(slot)
    }
    velocities[3 * slot] = carriedX
    velocities[3 * slot + 1] = carriedY
    bodies.engine.setVelocity(slot)
  }

  leave(bodies: BodyAccess): void {
    const { slot } = this
    if (slot < 0) return
    this.slot = -1
    bodies.poses[3 * slot] = this.x
    bodies.poses[3 * slot + 1] = this.y
    bodies.poseChanged(slot)
    bodies.velocities[3 * slot] = bodies.velocities[3 * slot + 1] = 0
    bodies.engine.setVelocity(slot)
  }
}
