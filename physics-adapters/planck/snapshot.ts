// All that decides how a planck world goes on, as arrays of numbers. Order is part of it: planck solves bodies, joints
// and contacts in the order of its lists. Change the adapter's `version` with any change to this layout.
import type { Joint, Contact as PlanckContact } from 'planck'
import type { EngineContents, JointDescription } from '../contract.ts'
import { ownerOf, PlanckBody } from './body.ts'
import type { Contact, FixtureProxy } from './internals.ts'
import { restoreTree, saveTree } from './snapshot-tree.ts'
import { Tape } from './tape.ts'
import type { PlanckWorld } from './world.ts'

/** Bodies, contacts and joints are each in the order in which they were made. */
export interface Snapshot {
  readonly world: Float64Array
  readonly bodies: Float64Array
  readonly tree: Float64Array
  /** The proxies that have yet to look for new pairs. */
  readonly moved: Float64Array
  readonly contacts: Float64Array
  readonly joints: Float64Array
}

/** Leaves out what a game made through `native`. */
export function takeSnapshot(state: PlanckWorld): Snapshot {
  const { world } = state
  const [whole, bodies, contacts, joints] = [new Tape(), new Tape(), new Tape(), new Tape()]
  transferWorld(state, whole)
  for (const body of oldestFirst(world.getBodyList())) {
    const owner = body.getUserData()
    if (!(owner instanceof PlanckBody)) continue
    bodies.number(owner.id)
    owner.transfer(bodies)
  }
  for (const contact of oldestFirst(world.getContactList()) as Contact[]) {
    if (!ownerOf(contact.getFixtureA()) || !ownerOf(contact.getFixtureB())) continue
    contacts.number(contact.m_fixtureA.m_proxies[contact.getChildIndexA()].proxyId)
    contacts.number(contact.m_fixtureB.m_proxies[contact.getChildIndexB()].proxyId)
    contacts.flag(contact.m_filterFlag)
    contacts.flag(state.contacts.begun.has(contact))
    contacts.flag(state.contacts.begun.get(contact))
    transferContact(contact, contacts)
  }
  const idOf = new Map<Joint, number>()
  for (const [id, joint] of state.joints.entries()) if (joint) idOf.set(joint.joint, id)
  for (const joint of oldestFirst(world.getJointList())) {
    const id = idOf.get(joint)
    if (id !== undefined) state.joints[joints.number(id)]?.transfer(joints)
  }
  const { m_moveBuffer, m_tree } = world.m_broadPhase
  const moved = m_moveBuffer.filter(
    (id) => id !== null && ownerOf((m_tree.m_nodes[id].userData as FixtureProxy).fixture),
  )
  return {
    world: whole.written(),
    bodies: bodies.written(),
    tree: saveTree(state),
    moved: Float64Array.from(moved as number[]),
    contacts: contacts.written(),
    joints: joints.written(),
  }
}

/** Keeps the bodies whose description is unchanged, and makes all else anew. */
export function restoreSnapshot(state: PlanckWorld, snapshot: Snapshot, contents: EngineContents): void {
  const { world } = state
  for (let contact = world.getContactList(); contact; contact = world.getContactList()) world.destroyContact(contact)
  for (const [id, joint] of state.joints.entries()) if (joint) state.removeJoint(id)
  world.m_broadPhase.m_moveBuffer.length = 0
  for (const [id, body] of state.bodies.entries()) {
    if (body && body.description !== contents.bodies[id]) state.removeBody(id)
  }
  for (const [id, body] of contents.bodies.entries()) if (body && !state.bodies[id]) state.addBody(id, body)
  restoreTree(state, snapshot.tree)
  // Contacts come before joints, because planck makes none between bodies that are joined.
  const awaitingFilter = restoreContacts(state, new Tape(snapshot.contacts))
  for (const tape = new Tape(snapshot.joints); !tape.ended; ) {
    const id = tape.integer()
    state.addJoint(id, contents.joints[id] as JointDescription)
    state.joints[id]?.transfer(tape)
  }
  for (let contact = world.getContactList(); contact; contact = contact.getNext()) {
    ;(contact as Contact).m_filterFlag = awaitingFilter.has(contact)
  }
  transferWorld(state, new Tape(snapshot.world))
  world.s_step.reset(state.stepSeconds)
  world.m_broadPhase.m_moveBuffer = Array.from(snapshot.moved)
  // Bodies come last, because making a contact or a joint wakes them.
  restoreBodies(state, new Tape(snapshot.bodies))
}

/** planck puts each new item at the head of its list. */
function oldestFirst<Item extends { getNext(): Item | null }>(head: Item | null): Item[] {
  const items: Item[] = []
  for (let item = head; item; item = item.getNext()) items.push(item)
  return items.reverse()
}

function transferWorld(state: PlanckWorld, tape: Tape): void {
  const { world, substeps } = state
  const { internalEdges } = state.contacts
  const tree = world.m_broadPhase.m_tree
  const gravity = world.getGravity()
  tape.vector(gravity)
  if (tape.reading) state.setGravity(gravity.x, gravity.y)
  world.m_newFixture = tape.flag(world.m_newFixture)
  tree.m_lastProxyId = tape.number(tree.m_lastProxyId)
  state.stepSeconds = tape.number(state.stepSeconds)
  internalEdges.steps = tape.number(internalEdges.steps)
  substeps.count = tape.integer(substeps.count)
  substeps.spareSeconds = tape.number(substeps.spareSeconds)
  substeps.slenderness = tape.number(substeps.slenderness)
}

function restoreBodies(state: PlanckWorld, tape: Tape): void {
  let head = state.ground
  while (!tape.ended) {
    const restored = state.body(tape.integer())
    const { body } = restored
    const [x, y, angle] = [body.getPosition().x, body.getPosition().y, body.getAngle()]
    restored.transfer(tape)
    if (state.stepSeconds > 0) restored.setDamping(state.stepSeconds)
    const moved = x !== body.getPosition().x || y !== body.getPosition().y || angle !== body.getAngle()
    if (moved) state.contacts.ghostVertices.terrain.place(restored)
    body.m_next = head
    head.m_prev = body
    head = body
  }
  head.m_prev = null
  state.world.m_bodyList = head
}

/** Returns those that planck has yet to filter again. */
function restoreContacts({ world, contacts }: PlanckWorld, tape: Tape): Set<PlanckContact> {
  const nodes = world.m_broadPhase.m_tree.m_nodes
  const awaitingFilter = new Set<PlanckContact>()
  while (!tape.ended) {
    world.createContact(nodes[tape.number()].userData as FixtureProxy, nodes[tape.number()].userData as FixtureProxy)
    const contact = world.getContactList() as Contact
    if (tape.flag()) awaitingFilter.add(contact)
    const [begun, easing] = [tape.flag(), tape.flag()]
    if (begun) contacts.begin(contact, easing)
    transferContact(contact, tape)
  }
  return awaitingFilter
}

function transferContact(contact: Contact, tape: Tape): void {
  const manifold = contact.getManifold()
  contact.m_touchingFlag = tape.flag(contact.m_touchingFlag)
  contact.setEnabled(tape.flag(contact.isEnabled()))
  contact.setRestitution(tape.number(contact.getRestitution()))
  manifold.pointCount = tape.integer(manifold.pointCount)
  if (manifold.pointCount === 0) return
  manifold.type = tape.integer(manifold.type)
  tape.vector(manifold.localNormal)
  tape.vector(manifold.localPoint)
  for (let index = 0; index < manifold.pointCount; index++) {
    const point = manifold.points[index]
    tape.vector(point.localPoint)
    point.normalImpulse = tape.number(point.normalImpulse)
    point.tangentImpulse = tape.number(point.tangentImpulse)
    const { indexA, typeA, indexB, typeB } = point.id
    point.id.setFeatures(tape.integer(indexA), tape.integer(typeA), tape.integer(indexB), tape.integer(typeB))
  }
}
