import type { Entity } from '../../api/entity.ts'
import type { Joint } from '../../api/world.ts'
import { DESCRIBE, type Handle, type Marker } from '../../core/data/handle.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'
import type { Joints } from './joints.ts'

export interface JointMarker extends Marker {
  readonly a: Entity
  readonly b: Entity | undefined
}

export class JointHandle implements Joint, Handle {
  readonly id: number
  a: Entity
  b: Entity | undefined
  /** Its number in the engine, or −1 once it is gone. */
  slot: number = -1
  readonly #joints: Joints

  constructor(joints: Joints, id: number, a: Entity, b: Entity | undefined) {
    this.#joints = joints
    this.id = id
    this.a = a
    this.b = b
  }

  get alive(): boolean {
    return this.slot >= 0
  }

  get force(): number {
    return this.alive ? this.#joints.forceOf(this.slot) : 0
  }

  set(changes: Parameters<Joint['set']>[0]): void {
    if (!this.alive)
      throw new EvenstepError('set on a joint: it was removed or has broken. Check .alive before using it.')
    this.#joints.change(this.slot, changes)
  }

  remove(): void {
    if (this.alive) this.#joints.remove(this.slot)
  }

  [DESCRIBE](): JointMarker {
    return { kind: 'joint', id: this.id, a: this.a, b: this.b }
  }
}
