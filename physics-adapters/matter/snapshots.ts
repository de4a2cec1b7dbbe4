import type { Pages } from '../../math/saved-pages.ts'
import type { BodyDescription, EngineContents, JointDescription } from '../contract.ts'
import { type Body, SAVED_BODY_WIDTH } from './body.ts'
import { SAVED_CONTACT_WIDTH } from './contact.ts'
import type { NativeBridge } from './native-bridge.ts'
import type { Stepper, StepperState } from './stepper.ts'
import { GRAVITY_SCALE, type World } from './world.ts'

/** Numbers ahead of a moving body's own: its id, its serial, and the id of its island's first body, or −1. */
const BODY_HEADER = 3
/** Numbers ahead of a contact's own: the id and the fixture of each of its bodies. */
const CONTACT_HEADER = 4

interface Snapshot {
  /** x and y, then matter-js's x, y and scale, which a game may have changed since the last step. */
  readonly gravity: readonly number[]
  readonly timing: readonly [timestamp: number, lastDelta: number]
  readonly nextSerial: number
  readonly stepper: StepperState
  readonly statics: Pages
  readonly movers: Float64Array
  readonly teleported: readonly number[]
  readonly contacts: Float64Array
  /** For each joint in turn, its id and then what it saves. */
  readonly joints: Float64Array
  /** The bodies that a game has changed through matter-js. */
  readonly edits: readonly (readonly [id: number, edit: Float64Array])[]
}

/** Saves and restores all that decides how a world goes on. Static bodies cost only when they change. */
export class Snapshots {
  private readonly world: World
  private readonly stepper: Stepper
  private readonly bridge: NativeBridge

  constructor(world: World, stepper: Stepper, bridge: NativeBridge) {
    this.world = world
    this.stepper = stepper
    this.bridge = bridge
  }

  save(): Snapshot {
    const { world } = this
    const { gravity, timing } = world.engine
    world.compact()
    const joints: number[] = []
    for (const joint of world.joints) joint.save(joints)
    const edits: [number, Float64Array][] = []
    if (this.bridge.isOpen)
      for (const body of world.bodyById) if (body?.proxy?.isEdited) edits.push([body.id, body.proxy.saveEdit()])
    return {
      gravity: [world.gravity.x, world.gravity.y, gravity.x, gravity.y, gravity.scale],
      timing: [timing.timestamp, timing.lastDelta],
      nextSerial: world.nextSerial,
      stepper: this.stepper.state,
      statics: world.staticPages.save(world.bodyById.length, (id, page, at) => {
        const body = world.bodyById[id]
        if (body?.isStatic) page.set([body.serial, body.motion.x, body.motion.y, body.motion.angle], at)
      }),
      movers: this.saveMovers(),
      teleported: world.broadPhase.teleported.filter((body) => !body.removed).map((body) => body.id),
      contacts: this.saveContacts(),
      joints: Float64Array.from(joints),
      edits,
    }
  }

  restore(snapshot: unknown, contents: EngineContents): void {
    const saved = snapshot as Snapshot
    const { world } = this
    const { gravity, timing } = world.engine
    for (const { a, b, isTouching } of world.contacts.all) if (isTouching) world.difficulty.ended(a.id, b.id)
    world.contacts.clear()
    world.broadPhase.clearTeleported()
    if (this.bridge.isOpen) for (const body of world.bodyById) if (body?.proxy?.isEdited) body.proxy.undoEdit()
    this.restoreBodies(saved, contents)
    this.restoreJoints(saved.joints, contents)
    this.restoreContacts(saved.contacts)
    for (const id of saved.teleported) {
      world.body(id).teleported = true
      world.broadPhase.teleported.push(world.body(id))
    }
    world.nextSerial = saved.nextSerial
    world.setGravity(saved.gravity[0], saved.gravity[1])
    ;[gravity.x, gravity.y, gravity.scale] = saved.gravity.slice(2)
    ;[timing.timestamp, timing.lastDelta] = saved.timing
    this.stepper.state = saved.stepper
    const isGravityEdited =
      gravity.x !== world.gravity.x || gravity.y !== world.gravity.y || gravity.scale !== GRAVITY_SCALE
    if (saved.edits.length > 0 || isGravityEdited) this.bridge.open()
    for (const [id, edit] of saved.edits) world.body(id).proxy?.restoreEdit(edit)
  }

  private saveMovers(): Float64Array {
    const { movers } = this.world
    const saved = new Float64Array((BODY_HEADER + SAVED_BODY_WIDTH) * movers.length)
    for (let i = 0, at = 0; i < movers.length; i++, at += SAVED_BODY_WIDTH) {
      const body = movers[i]
      saved[at++] = body.id
      saved[at++] = body.serial
      saved[at++] = body.island ? body.island[0].id : -1
      body.save(saved, at)
    }
    return saved
  }

  private saveContacts(): Float64Array {
    const contacts = this.world.contacts.all.filter((contact) => !contact.isOver)
    const saved = new Float64Array((CONTACT_HEADER + SAVED_CONTACT_WIDTH) * contacts.length)
    for (let i = 0, at = 0; i < contacts.length; i++, at += SAVED_CONTACT_WIDTH) {
      const contact = contacts[i]
      saved[at++] = contact.a.id
      saved[at++] = contact.fixtureA.index
      saved[at++] = contact.b.id
      saved[at++] = contact.fixtureB.index
      contact.save(saved, at)
    }
    return saved
  }

  private restoreBodies(saved: Snapshot, contents: EngineContents): void {
    const { world } = this
    const { bodyById } = world
    let changed = false
    const remove = (body: Body): void => {
      for (const joint of [...body.joints]) world.removeJoint(joint)
      world.removeBody(body)
      changed = true
    }
    /** The body that is there if it is the same one, or else a new one. */
    const obtain = (id: number, serial: number): Body => {
      const present = bodyById[id]
      if (present?.serial === serial) return present
      if (present) remove(present)
      changed = true
      world.nextSerial = serial
      return world.addBody(id, contents.bodies[id] as BodyDescription)
    }
    for (let id = 0; id < Math.max(bodyById.length, contents.bodies.length); id++) {
      const body = bodyById[id]
      if (body?.description === contents.bodies[id]) continue
      if (body) remove(body)
      if (contents.bodies[id]?.type === 'static') world.staticPages.touch(id)
    }
    world.staticPages.restore(saved.statics, contents.bodies.length, (id, page, at) => {
      if (contents.bodies[id]?.type !== 'static') return
      const body = obtain(id, page[at])
      if (body.restorePose(page, at + 1)) world.broadPhase.placeResting(body)
      body.proxy?.write()
    })
    const movers: Body[] = []
    const islands = new Map<number, Body[]>()
    for (let at = 0; at < saved.movers.length; at += BODY_HEADER + SAVED_BODY_WIDTH) {
      const body = obtain(saved.movers[at] | 0, saved.movers[at + 1])
      const island = saved.movers[at + 2]
      if (island >= 0 && !islands.has(island)) islands.set(island, [])
      body.island = islands.get(island)
      body.island?.push(body)
      body.restore(saved.movers, at + BODY_HEADER)
      movers.push(body)
    }
    world.movers.length = movers.length
    for (let i = 0; i < movers.length; i++) world.movers[i] = movers[i]
    if (changed) this.bridge.refill()
  }

  private restoreJoints(saved: Float64Array, contents: EngineContents): void {
    const { world } = this
    for (const joint of world.jointById) {
      if (joint && joint.description !== contents.joints[joint.id]) world.removeJoint(joint)
    }
    let count = 0
    for (let at = 0; at < saved.length; count++) {
      const id = saved[at] | 0
      const joint = world.jointById[id] ?? world.addJoint(id, contents.joints[id] as JointDescription)
      at = joint.restore(saved, at)
      world.joints[count] = joint
    }
    world.joints.length = count
  }

  private restoreContacts(saved: Float64Array): void {
    const { world } = this
    for (let at = 0; at < saved.length; at += CONTACT_HEADER + SAVED_CONTACT_WIDTH) {
      const a = world.body(saved[at] | 0)
      const b = world.body(saved[at + 2] | 0)
      const contact = world.contacts.create(a.fixtures[saved[at + 1] | 0], b.fixtures[saved[at + 3] | 0])
      contact.restore(saved, at + CONTACT_HEADER)
      world.contacts.all.push(contact)
      if (contact.isTouching) world.difficulty.began(a.id, b.id)
    }
  }
}
