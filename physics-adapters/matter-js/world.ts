import Matter from 'matter-js'
import type { BodyDescription, JointDescription, MotionBuffers } from '../contract.ts'
import { AdapterBody } from './body.ts'
import { Contacts, pairKey } from './contacts.ts'
import { withIdsFrom } from './globals.ts'
import { AdapterJoint } from './joint.ts'
import type { MatterEngine } from './typings.ts'

/**
 * The ids of our matter-js objects keep clear of those that a game's own get from matter-js's counter, which starts at
 * 0. They are short while that lasts, since matter-js writes two of them as text for each pair in each update.
 */
const FIRST_ID = 1 - 36 ** 4
const LAST_SHORT_ID = -100_000
const FIRST_LONG_ID = 2 ** 29

/** A matter-js engine, and the bodies and joints that the adapter has put in it. */
export class AdapterWorld {
  readonly engine: MatterEngine = withIdsFrom(FIRST_ID, () => Matter.Engine.create())
  readonly contacts: Contacts = new Contacts()
  /** By id. */
  readonly bodies: (AdapterBody | undefined)[] = []
  /** These three are in the order of adding. */
  readonly dynamic: AdapterBody[] = []
  readonly kinematic: AdapterBody[] = []
  readonly joints: Map<number, AdapterJoint> = new Map()
  nextId: number = FIRST_ID + 1
  /** Counts steps, so that work which can wait is done in only some. */
  steps = 0
  /** For each pair of bodies, how many joints let them pass through each other. */
  private readonly passing: Map<number, number> = new Map()
  private readonly motion: MotionBuffers

  constructor(motion: MotionBuffers) {
    this.motion = motion
    this.engine.gravity.y = 0
  }

  addBody(id: number, description: BodyDescription, firstId: number = this.takeId()): AdapterBody {
    const body = new AdapterBody(id, description, firstId, this.motion)
    this.nextId = Math.max(this.nextId, body.matter.id + 1)
    this.bodies[id] = body
    this.listOf(body)?.push(body)
    Matter.Composite.add(this.engine.world, body.matter)
    return body
  }

  removeBody(body: AdapterBody): void {
    const list = this.listOf(body)
    list?.splice(list.indexOf(body), 1)
    this.bodies[body.id] = undefined
    this.contacts.forget(body)
    // The game may have moved it into a composite of its own.
    Matter.Composite.remove(this.engine.world, body.matter, true)
  }

  addJoint(id: number, description: JointDescription, matterId: number = this.takeId()): AdapterJoint {
    const joint = new AdapterJoint(description, this.bodies[description.a], this.bodies[description.b], matterId)
    this.joints.set(id, joint)
    this.count(joint, 1)
    Matter.Composite.add(this.engine.world, joint.matter)
    return joint
  }

  removeJoint(id: number): AdapterJoint {
    const joint = this.joints.get(id) as AdapterJoint
    this.joints.delete(id)
    this.count(joint, -1)
    Matter.Composite.remove(this.engine.world, joint.matter, true)
    return joint
  }

  /** Whether a joint lets these two pass through each other. matter-js's filters cannot say that of one pair. */
  passes(a: AdapterBody, b: AdapterBody): boolean {
    return this.passing.has(pairKey(a.id, b.id))
  }

  listOf({ description: { type } }: AdapterBody): AdapterBody[] | undefined {
    return type === 'static' ? undefined : this[type]
  }

  private takeId(): number {
    if (this.nextId > LAST_SHORT_ID && this.nextId < FIRST_LONG_ID) this.nextId = FIRST_LONG_ID
    return this.nextId++
  }

  private count({ a, b, description }: AdapterJoint, change: number): void {
    if (a) a.joints += change
    if (b) b.joints += change
    if (!a || !b || description.collide) return
    const key = pairKey(a.id, b.id)
    const joints = (this.passing.get(key) ?? 0) + change
    if (joints > 0) this.passing.set(key, joints)
    else this.passing.delete(key)
    // Their pairs are dropped, so that the next update meets them anew.
    const { list, table } = this.engine.pairs
    for (let at = list.length - 1; at >= 0; at--) {
      const { parentA, parentB } = list[at].collision
      if (!(parentA === a.matter && parentB === b.matter) && !(parentA === b.matter && parentB === a.matter)) continue
      this.contacts.remove(list[at])
      delete table[list[at].id]
      list.splice(at, 1)
    }
  }
}
