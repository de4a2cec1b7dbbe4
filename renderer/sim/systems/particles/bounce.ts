import type { Physics } from '../physics/physics.ts'
import type { EmitterSettings } from './check-emitter.ts'
import type { ParticleBuffer } from './particle-buffer.ts'

/** A particle is put back this far off the surface, as a ray that starts on one passes through it. */
const CLEARANCE_PX = 0.01

/** Stops each particle where its last move met a static body, and reflects its velocity. */
export function bounceParticles(
  { bodies, layers }: Physics,
  buffer: ParticleBuffer,
  { bounce = 0, collidesWith }: EmitterSettings,
): void {
  const { positions, previousPositions, count } = buffer.batch
  const { velocities } = buffer
  const filter = { mask: layers.knownMask(collidesWith), sensors: false, ignore: -1, staticOnly: true }
  const from: [number, number] = [0, 0]
  const to: [number, number] = [0, 0]
  for (let at = 0; at < 2 * count; at += 2) {
    for (let axis = 0; axis < 2; axis++) {
      from[axis] = previousPositions[at + axis]
      to[axis] = positions[at + axis]
    }
    const hit = bodies.space.raycast(from, to, filter)
    if (!hit) continue
    const { normalX, normalY } = hit
    const speed = (1 + bounce) * Math.min(0, velocities[at] * normalX + velocities[at + 1] * normalY)
    positions[at] = hit.x + CLEARANCE_PX * normalX
    positions[at + 1] = hit.y + CLEARANCE_PX * normalY
    velocities[at] -= speed * normalX
    velocities[at + 1] -= speed * normalY
  }
}
