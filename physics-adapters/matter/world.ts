import Matter from 'matter-js'
import { SavedPages } from '../../math/saved-pages.ts'
import type { BodyDescription, JointDescription, MotionBuffers } from '../contract.ts'
import { Difficulty } from '../corrections/difficulty.ts'
import { JointSupport } from '../corrections/joint-support.ts'
import { Body } from './body.ts'
import { BroadPhase } from './broad-phase.ts'
import { ContactList } from './contact-list.ts'
import { wake } from './islands.ts'
import { Joint } from './joint.ts'
import { withOwnIds } from './own-ids.ts'

/** With this scale, matter-js's gravity is in pixels a second squared. */
export const GRAVITY_SCALE = 1e-6
/** Numbers saved for a static body: its serial, the x and y of its centre of mass, and its angle. */
const STATIC_WIDTH = 4

/** What a world holds: bodies, joints and contacts, and all that is kept in step with them. */
export class World {
  readonly motion: MotionBuffers
  readonly gravity = { x: 0, y: 0 }
  /** A body takes one for itself and one for each piece, which are their ids in matter-js. Its world has the first. */
  nextSerial = 1
  readonly engine: Matter.Engine
  readonly bodyById: (Body | undefined)[] = []
  readonly jointById: (Joint | undefined)[] = []
  /** The bodies that are not static, and the joints, oldest first, so that results do not depend on ids. */
  readonly movers: Body[] = []
  readonly joints: Joint[] = []
  readonly contacts = new ContactList()
  readonly broadPhase = new BroadPhase(this.contacts)
  readonly support = new JointSupport()
  readonly difficulty: Difficulty
  /** By id. */
  readonly staticPages = new SavedPages(STATIC_WIDTH)
  bodyCount = 0
  private hasRemovals = false

  constructor(motion: MotionBuffers) {
    this.motion = motion
    this.difficulty = new Difficulty(motion, this)
    this.engine = withOwnIds(0, () => Matter.Engine.create({ gravity: { x: 0, y: 0, scale: GRAVITY_SCALE } }))
  }

  isAsleep(id: number): boolean {
    return this.body(id).island !== undefined
  }

  body(id: number): Body {
    const body = this.bodyById[id]
    if (!body) throw new RangeError(`'matter' has no body ${id}.`)
    return body
  }

  joint(id: number): Joint {
    const joint = this.jointById[id]
    if (!joint) throw new RangeError(`'matter' has no joint ${id}.`)
    return joint
  }

  setGravity(x: number, y: number): void {
    this.engine.gravity.scale = GRAVITY_SCALE
    this.engine.gravity.x = this.gravity.x = x
    this.engine.gravity.y = this.gravity.y = y
    this.difficulty.setGravity(x, y)
  }

  /** The body is not yet placed, and has no proxy. */
  addBody(id: number, description: BodyDescription): Body {
    const body = new Body(id, this.nextSerial, description)
    this.nextSerial += 1 + body.pieces.length
    while (this.bodyById.length < id) this.bodyById.push(undefined)
    this.bodyById[id] = body
    this.bodyCount++
    if (!body.isStatic) this.movers.push(body)
    this.difficulty.addBody(id, description)
    return body
  }

  removeBody(body: Body): void {
    body.removed = this.hasRemovals = true
    this.bodyById[body.id] = undefined
    this.bodyCount--
    this.contacts.removeBody(body)
    this.broadPhase.remove(body)
    this.difficulty.removeBody(body.id)
  }

  addJoint(id: number, description: JointDescription): Joint {
    const a = description.a < 0 ? undefined : this.body(description.a)
    const b = description.b < 0 ? undefined : this.body(description.b)
    const joint = new Joint(id, description, a, b)
    while (this.jointById.length < id) this.jointById.push(undefined)
    this.jointById[id] = joint
    this.joints.push(joint)
    this.support.add(id, description, a, b)
    this.difficulty.addJoint(id, description)
    a?.joints.push(joint)
    b?.joints.push(joint)
    if (a && b && !description.collide) {
      a.noCollide.push(b)
      b.noCollide.push(a)
    }
    return joint
  }

  removeJoint(joint: Joint): void {
    const { id, a, b, description } = joint
    joint.removed = this.hasRemovals = true
    this.jointById[id] = undefined
    this.support.remove(id)
    this.difficulty.removeJoint(id)
    a?.joints.splice(a.joints.indexOf(joint), 1)
    b?.joints.splice(b.joints.indexOf(joint), 1)
    if (a && b && !description.collide) {
      a.noCollide.splice(a.noCollide.indexOf(b), 1)
      b.noCollide.splice(b.noCollide.indexOf(a), 1)
    }
  }

  /** Takes what has been removed out of `movers` and `joints`. Call before reading either. */
  compact(): void {
    if (!this.hasRemovals) return
    this.hasRemovals = false
    dropRemoved(this.movers)
    dropRemoved(this.joints)
  }

  /** Call when a body has been added or moved by hand. The next search looks all round it. */
  teleported(body: Body): void {
    if (body.isStatic) {
      this.broadPhase.placeResting(body)
      this.staticPages.touch(body.id)
    }
    if (!body.isDynamic && !body.teleported) this.broadPhase.teleported.push(body)
    body.teleported = !body.isDynamic
    this.wakeAround(body)
  }

  /** Wakes a body, and what it touches or is joined to. */
  wakeAround(body: Body): void {
    wake(body)
    for (const { a, b, isTouching } of body.contacts) {
      const other = a === body ? b : a
      if (isTouching && other.isDynamic) wake(other)
    }
    for (const { a, b } of body.joints) {
      wake(a)
      wake(b)
    }
  }
}

function dropRemoved(list: { readonly removed: boolean }[]): void {
  let kept = 0
  for (let i = 0; i < list.length; i++) if (!list[i].removed) list[kept++] = list[i]
  list.length = kept
}
