import type { Gap } from '../../../../../math/separation.ts'
import { Transform } from '../../../../../math/transform.ts'
import type { BodyAccess, TouchSink } from './body-access.ts'
import type { Collider } from './collider.ts'

const transform = new Transform()
/** The place of the closing speed in a sink's `detail`. */
const SPEED = 4

/** Says that `a` and `b` touch at `gap`, and how fast they were closing if the contact is new. */
export function reportTouch(bodies: BodyAccess, a: Collider, b: Collider, gap: Gap, sink: TouchSink): void {
  if (!sink.knows(a.slot, b.slot)) {
    const detail = sink.detail
    detail[0] = gap.x
    detail[1] = gap.y
    detail[2] = gap.normalX
    detail[3] = gap.normalY
    detail[SPEED] = 0
    addSpeed(bodies, a, 1, gap, detail)
    addSpeed(bodies, b, -1, gap, detail)
    detail[SPEED] = Math.max(detail[SPEED], 0)
  }
  sink.touch(a.slot, b.slot)
}

/** Adds the speed along the normal of the body's own point at the contact. */
function addSpeed(bodies: BodyAccess, collider: Collider, sign: number, gap: Gap, detail: Float64Array): void {
  if (collider.fixed) return
  bodies.refreshVelocity(collider.slot)
  transform.read(bodies.poses, collider.slot)
  const { velocities, walks } = bodies
  const { centreX, centreY } = collider.body
  const at = 3 * collider.slot
  const armX = gap.x - (transform.x + transform.cos * centreX - transform.sin * centreY)
  const armY = gap.y - (transform.y + transform.sin * centreX + transform.cos * centreY)
  const vx = walks[at] + velocities[at] - velocities[at + 2] * armY
  const vy = walks[at + 1] + velocities[at + 1] + velocities[at + 2] * armX
  detail[SPEED] += sign * (vx * gap.normalX + vy * gap.normalY)
}
