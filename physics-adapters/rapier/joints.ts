import type { EngineContents, JointDescription } from '../contract.ts'
import { JointSupport } from '../corrections/joint-support.ts'
import type { Bindings } from './bindings.ts'
import type { RapierBodies } from './bodies.ts'
import type { RapierBody } from './body.ts'
import { Drag } from './drag.ts'
import type { Forces } from './forces.ts'
import { JointImpulses } from './internals.ts'
import { RapierJoint } from './joint.ts'
import { JointGroups } from './joint-groups.ts'
import { blank } from './joint-kinds.ts'
import type { Substeps } from './substeps.ts'

export interface JointsSnapshot {
  /** For each joint that is not a drag, in the order of their ids: how many numbers it saved, and those. */
  readonly states: Float64Array
  /** The handles of those that came since the last step, and of those that went. */
  readonly added: Float64Array
  readonly removed: Float64Array
}

/** The joints of a Rapier world, by id. */
export class RapierJoints {
  private readonly bindings: Bindings
  private readonly bodies: RapierBodies
  private readonly all: (RapierJoint | Drag | undefined)[] = []
  /** By handle. */
  private readonly breakable: Map<number, RapierJoint> = new Map()
  private support: JointSupport = new JointSupport()
  /** Undefined when the joints have changed. */
  private knownGroups: JointGroups | undefined
  private impulses: JointImpulses | undefined
  private added: number[] = []
  /** Rapier's snapshots leave out that a joint went since the last step, so it goes only just before the next. */
  private removed: number[] = []

  constructor(bindings: Bindings, bodies: RapierBodies) {
    this.bindings = bindings
    this.bodies = bodies
  }

  get hasBreakable(): boolean {
    return this.breakable.size > 0
  }

  get groups(): JointGroups {
    this.knownGroups ??= new JointGroups(this.all.filter((joint) => joint !== undefined))
    return this.knownGroups
  }

  add(id: number, description: JointDescription, substeps: Substeps): void {
    const joint = this.track(id, description)
    if (joint instanceof Drag) {
      this.bodies.all[description.b]?.wake()
      return
    }
    joint.create()
    this.added.push(joint.handle)
    if (joint.load) this.breakable.set(joint.handle, joint)
    for (const end of joint.ends) end?.sendEffort(substeps)
  }

  change(id: number, description: JointDescription, substeps: Substeps): void {
    if (description.type === 'drag') {
      ;(this.all[id] as Drag).change(description)
      return
    }
    const joint = this.all[id] as RapierJoint
    const wasStiff = joint.isStiff
    joint.count(-1)
    joint.change(description)
    joint.count(1)
    if (joint.isStiff === wasStiff) return
    this.knownGroups = undefined
    for (const end of joint.ends) end?.sendEffort(substeps)
  }

  remove(id: number, substeps: Substeps): void {
    const joint = this.all[id]
    joint?.release()
    this.knownGroups = undefined
    this.all[id] = undefined
    if (!(joint instanceof RapierJoint)) return
    this.removed.push(joint.handle)
    this.breakable.delete(joint.handle)
    this.support.remove(id)
    joint.count(-1)
    for (const end of joint.ends) end?.sendEffort(substeps)
  }

  /** Undefined for a drag. */
  handleOf(id: number): number | undefined {
    const joint = this.all[id]
    return joint instanceof RapierJoint ? joint.handle : undefined
  }

  /** Of a breakable joint, through the last tick. */
  force(id: number): number {
    const joint = this.all[id]
    return (joint instanceof RapierJoint && joint.load?.force) || 0
  }

  /** Call when gravity has changed. */
  reconfigure(): void {
    for (const joint of this.all) if (joint instanceof RapierJoint) joint.change(joint.description)
  }

  followOrigin(): void {
    for (const joint of this.all) if (joint instanceof RapierJoint) joint.placeGround()
  }

  /** Call just before a step. Says whether any joint went. */
  flushRemovals(): boolean {
    const { removed } = this
    const any = removed.length > 0
    for (let index = 0; index < removed.length; index++) this.bindings.raw.joints.remove(removed[index], false)
    removed.length = 0
    this.added.length = 0
    return any
  }

  startTick(dt: number, substeps: Substeps, forces: Forces): void {
    this.support.update()
    for (let id = 0; id < this.all.length; id++) {
      const joint = this.all[id]
      if (joint instanceof Drag) joint.pull(dt, forces)
      else joint?.startTick(substeps)
    }
  }

  finishStep(): void {
    if (!this.hasBreakable) return
    const { raw, argument, motion } = this.bindings
    this.impulses ??= new JointImpulses()
    const { impulses } = this
    impulses.refresh(raw.joints, argument)
    for (let index = 0; index < impulses.count; index++) {
      const load = this.breakable.get(impulses.handle(index))?.load
      if (!load) continue
      impulses.read(index)
      load.add(impulses.values, motion.poses)
    }
  }

  finishTick(substeps: Substeps): void {
    if (!this.hasBreakable) return
    for (let id = 0; id < this.all.length; id++) {
      const joint = this.all[id]
      if (joint instanceof RapierJoint) joint.load?.finishTick(substeps, joint.isAsleep)
    }
  }

  snapshot(): JointsSnapshot {
    const states: number[] = []
    for (const joint of this.all) {
      if (!(joint instanceof RapierJoint)) continue
      const saved = joint.save()
      states.push(saved.length, ...saved)
    }
    const [added, removed] = [Float64Array.from(this.added), Float64Array.from(this.removed)]
    return { states: Float64Array.from(states), added, removed }
  }

  /** Call after the bodies are restored. */
  restore({ states, added, removed }: JointsSnapshot, descriptions: EngineContents['joints']): void {
    for (const joint of this.all) {
      if (!(joint instanceof RapierJoint)) continue
      for (const end of joint.ends) if (end) Object.assign(end, { jointCount: 0, stiffJointCount: 0, supported: false })
    }
    this.all.length = 0
    this.knownGroups = undefined
    this.support = new JointSupport()
    const joints: RapierJoint[] = []
    for (let id = 0, at = 0; id < descriptions.length; id++) {
      const description = descriptions[id]
      const joint = description && this.track(id, description)
      if (!(joint instanceof RapierJoint)) continue
      joint.restore(states.subarray(at + 1, at + 1 + states[at]))
      at += 1 + states[at]
      joints.push(joint)
    }
    this.added = Array.from(added)
    this.removed = Array.from(removed)
    if (added.length > 0) this.reattach(joints)
    this.breakable.clear()
    for (const joint of joints) if (joint.load) this.breakable.set(joint.handle, joint)
  }

  free(): void {
    this.impulses?.free()
    this.all.length = 0
  }

  private track(id: number, description: JointDescription): RapierJoint | Drag {
    this.knownGroups = undefined
    const [a, b] = [this.bodies.all[description.a], this.bodies.all[description.b]]
    if (description.type === 'drag') this.all[id] = new Drag(this.bindings, description, b as RapierBody)
    else {
      const joint = new RapierJoint(this.bindings, description, a, b)
      this.all[id] = joint
      joint.count(1)
      this.support.add(id, description, a, b)
    }
    return this.all[id]
  }

  /**
   * A new joint merges the islands of its bodies in the next step, and Rapier's snapshots leave out that it is due to.
   * So the new joints are taken out, last first, and made again, which puts each back in the place that it had.
   */
  private reattach(joints: readonly RapierJoint[]): void {
    const { raw } = this.bindings
    const { added, removed } = this
    const owners = new Map(joints.map((joint) => [joint.handle, joint]))
    const ends = added.map((handle) => [raw.joints.jointBodyHandle1(handle), raw.joints.jointBodyHandle2(handle)])
    for (const handle of added.toReversed()) raw.joints.remove(handle, false)
    const renamed = new Map<number, number>()
    for (const [index, handle] of added.entries()) {
      const joint = owners.get(handle)
      joint?.attach()
      // One that has no owner came and went since the last step, so its kind does not matter.
      const [a, b] = ends[index].map((end) => raw.world.getRigidBody(end))
      added[index] = joint?.handle ?? raw.world.createImpulseJoint(blank('pin'), a, b, false).handle
      renamed.set(handle, added[index])
    }
    this.removed = removed.map((handle) => renamed.get(handle) ?? handle)
  }
}
