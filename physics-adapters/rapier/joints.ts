import type { ImpulseJoint } from '@dimforge/rapier2d-compat'
import type { JointDescription } from '../contract.ts'
import { JointSupport } from '../corrections/joint-support.ts'
import type { Bindings } from './bindings.ts'
import type { RapierBody } from './body.ts'
import { Drag } from './drag.ts'
import type { Forces } from './forces.ts'
import { RapierJoint } from './joint.ts'
import { JointImpulses } from './joint-impulses.ts'
import { JointLoad } from './joint-load.ts'
import type { Tuning } from './tuning.ts'

/** The joints of a Rapier world, by id. */
export class RapierJoints {
  /** How many of them are breakable. */
  watched = 0
  private readonly bindings: Bindings
  private readonly all: (RapierJoint | Drag | undefined)[] = []
  private readonly loads: (JointLoad | undefined)[] = []
  private readonly support: JointSupport = new JointSupport()
  private impulses: JointImpulses | undefined

  constructor(bindings: Bindings) {
    this.bindings = bindings
  }

  add(id: number, description: JointDescription, a: RapierBody | undefined, b: RapierBody | undefined): void {
    if (description.type === 'drag') {
      this.all[id] = new Drag(this.bindings, description, b as RapierBody)
      return
    }
    const joint = new RapierJoint(this.bindings, description, a, b)
    this.all[id] = joint
    this.support.add(id, description, a, b)
    if (!description.breakable) return
    this.impulses ??= new JointImpulses(this.bindings)
    this.impulses.tag(joint.joint.handle, id)
    this.loads[id] = new JointLoad(description, a, b)
    this.watched++
  }

  change(id: number, description: JointDescription): void {
    if (description.type === 'drag') (this.all[id] as Drag).change(description)
    else (this.all[id] as RapierJoint).change(description)
  }

  remove(id: number): void {
    this.all[id]?.remove()
    this.all[id] = undefined
    this.support.remove(id)
    if (!this.loads[id]) return
    this.loads[id] = undefined
    this.watched--
  }

  native(id: number): ImpulseJoint | undefined {
    const joint = this.all[id]
    return joint instanceof RapierJoint ? joint.joint : undefined
  }

  /** Of a breakable joint, through the last tick. */
  impulse(id: number): number {
    return this.loads[id]?.impulse ?? 0
  }

  followOrigin(): void {
    for (const joint of this.all) if (joint instanceof RapierJoint) joint.placeGround()
  }

  startTick(dt: number, tuning: Tuning, forces: Forces): void {
    this.support.update()
    for (let id = 0; id < this.all.length; id++) {
      const joint = this.all[id]
      if (joint instanceof Drag) joint.pull(dt, forces)
      else joint?.startTick(tuning)
      this.loads[id]?.clear()
    }
  }

  finishStep(): void {
    const { impulses, loads } = this
    if (!impulses || this.watched === 0) return
    impulses.refresh()
    for (let id = 0; id < loads.length; id++) {
      if (!loads[id]) continue
      impulses.read(id)
      loads[id]?.add(impulses.values, this.bindings.motion.poses)
    }
  }

  free(): void {
    this.impulses?.free()
    this.all.length = 0
  }
}
