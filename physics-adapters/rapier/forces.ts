import type { Bindings } from './bindings.ts'
import type { RapierBody } from './body.ts'

/** The forces of one tick. Rapier would keep them for ever. */
export class Forces {
  private readonly bindings: Bindings
  private readonly pushed: (RapierBody | undefined)[] = []
  private count = 0

  constructor(bindings: Bindings) {
    this.bindings = bindings
  }

  /** Adds the force and the torque that are in `values` from index `at`. */
  add(solid: RapierBody, values: Float64Array, at: number, wake: boolean): void {
    const { bodies, argument } = this.bindings
    argument.x = values[at]
    argument.y = values[at + 1]
    bodies.rbAddForce(solid.handle, argument, wake)
    bodies.rbAddTorque(solid.handle, values[at + 2], wake)
    this.pushed[this.count++] = solid
  }

  /** Call before a body is removed: Rapier panics at a dead handle. */
  forget(solid: RapierBody): void {
    for (let index = 0; index < this.count; index++) if (this.pushed[index] === solid) this.pushed[index] = undefined
  }

  clear(): void {
    const { bodies } = this.bindings
    for (let index = 0; index < this.count; index++) {
      const solid = this.pushed[index]
      this.pushed[index] = undefined
      if (!solid) continue
      bodies.rbResetForces(solid.handle, false)
      bodies.rbResetTorques(solid.handle, false)
    }
    this.count = 0
  }
}
