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
  add(body: RapierBody, values: Float64Array, at: number, wake: boolean): void {
    const { argument } = this.bindings
    const { bodies } = this.bindings.raw
    argument.x = values[at]
    argument.y = values[at + 1]
    bodies.rbAddForce(body.handle, argument, wake)
    bodies.rbAddTorque(body.handle, values[at + 2], wake)
    this.pushed[this.count++] = body
  }

  /** Call before a body is removed: Rapier panics at a dead handle. */
  forget(body: RapierBody): void {
    for (let index = 0; index < this.count; index++) if (this.pushed[index] === body) this.pushed[index] = undefined
  }

  /** The ids of the bodies that a force is on. */
  snapshot(): number[] {
    return this.pushed.slice(0, this.count).flatMap((body) => (body ? [body.id] : []))
  }

  restore(ids: readonly number[], bodies: readonly (RapierBody | undefined)[]): void {
    this.pushed.fill(undefined)
    this.count = 0
    for (const id of ids) this.pushed[this.count++] = bodies[id]
  }

  clear(): void {
    const { bodies } = this.bindings.raw
    for (let index = 0; index < this.count; index++) {
      const body = this.pushed[index]
      this.pushed[index] = undefined
      if (!body) continue
      bodies.rbResetForces(body.handle, false)
      bodies.rbResetTorques(body.handle, false)
    }
    this.count = 0
  }
}
