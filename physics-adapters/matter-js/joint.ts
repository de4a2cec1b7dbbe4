import Matter from 'matter-js'
import { cos, exp, sin } from '../../math/portable-math.ts'
import type { JointDescription } from '../contract.ts'
import type { AdapterBody, Substep } from './body.ts'
import { withIdsFrom } from './globals.ts'
import type { MatterConstraint } from './typings.ts'
import { BASE_STEP_MS } from './units.ts'

/** `Engine.update` solves constraints before contacts and again after them. */
const PASSES = 2
/** Each pass starts from 0.4 of the last one's correction, so a steady one acts this many times over. */
const WARM_START_GAIN = 1 / (1 - 0.4)
/** From a stiffness of 1 upwards matter-js scales it differently. */
const MAX_SOFT_STIFFNESS = 0.999

/** A rod, a spring or a drag, as one matter-js `Constraint`. */
export class AdapterJoint {
  description: JointDescription
  readonly matter: MatterConstraint
  /** Undefined is the ground. */
  readonly a: AdapterBody | undefined
  readonly b: AdapterBody | undefined

  constructor(description: JointDescription, a: AdapterBody | undefined, b: AdapterBody | undefined, matterId: number) {
    this.description = description
    this.a = a
    this.b = b
    const options = { bodyA: a?.matter, bodyB: b?.matter, pointA: { x: 0, y: 0 }, pointB: { x: 0, y: 0 } }
    this.matter = withIdsFrom(matterId, () => Matter.Constraint.create(options)) as MatterConstraint
  }

  /** Sets the constraint's options for this length of step, and from where its bodies now are. */
  beforeUpdate(substep: Substep, iterations: number): void {
    const { description: joint, matter, a, b } = this
    matter.angleA = placeAnchor(a, joint.anchorA, matter.pointA)
    matter.angleB = placeAnchor(b, joint.anchorB, matter.pointB)
    matter.length = 'length' in joint ? joint.length : 0

    // matter-js moves the bodies by the whole error and then turns them too, which overshoots on a long arm.
    const inverseMass = (a?.matter.inverseMass ?? 0) + (b?.matter.inverseMass ?? 0)
    const turning = leverage(a, matter.pointA) + leverage(b, matter.pointB)
    let share = inverseMass / (inverseMass + turning)
    const timeScale = Math.min(1, substep.ms / BASE_STEP_MS)
    if ('frequency' in joint) {
      const solves = PASSES * iterations
      const radians = 2 * Math.PI * joint.frequency * substep.seconds
      share = Math.min(share, (radians * radians) / (solves * WARM_START_GAIN))
      matter.damping = (1 - exp((-2 * joint.dampingRatio * radians) / solves)) / timeScale
    }
    const isRigid = matter.length === 0 || share >= timeScale
    matter.stiffness = isRigid ? share / timeScale : Math.min(share / (timeScale * timeScale), MAX_SOFT_STIFFNESS)
    if (joint.type === 'drag' && b) this.aim(joint, b)
  }

  /** A constraint has no greatest force, so its fixed end is kept near enough for the spring to pull no harder. */
  private aim(joint: JointDescription & { type: 'drag' }, { matter: body, description }: AdapterBody): void {
    const { pointA, pointB } = this.matter
    const x = body.position.x + pointB.x
    const y = body.position.y + pointB.y
    const dx = joint.target[0] - x
    const dy = joint.target[1] - y
    const omega = 2 * Math.PI * joint.frequency
    const reach = joint.strength / (description.mass * omega * omega)
    const distance = Math.sqrt(dx * dx + dy * dy)
    const fraction = distance > reach ? reach / distance : 1
    pointA.x = x + dx * fraction
    pointA.y = y + dy * fraction
    this.matter.damping *= fraction
  }
}

/** Writes an anchor as matter-js wants it: from the centre of mass, along the world's axes. Returns the body's angle. */
function placeAnchor(body: AdapterBody | undefined, anchor: readonly number[], into: Matter.Vector): number {
  const angle = body?.matter.angle ?? 0
  const x = anchor[0] - (body?.description.centreX ?? 0)
  const y = anchor[1] - (body?.description.centreY ?? 0)
  into.x = x * cos(angle) - y * sin(angle)
  into.y = x * sin(angle) + y * cos(angle)
  return angle
}

function leverage(body: AdapterBody | undefined, arm: Matter.Vector): number {
  return (body?.matter.inverseInertia ?? 0) * (arm.x * arm.x + arm.y * arm.y)
}
