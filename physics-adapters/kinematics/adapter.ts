import { KINEMATICS_CAPABILITIES } from '../capabilities.ts'
import type { Adapter, BodyDescription, ContactSink, Engine, MotionBuffers } from '../contract.ts'
import { Collisions } from './collisions.ts'
import { Integrator } from './integrator.ts'
import type { KinematicsNative } from './native.ts'

class KinematicsEngine implements Engine<KinematicsNative> {
  readonly substeps: number = Infinity
  readonly native: KinematicsNative
  private readonly integrator: Integrator
  private readonly collisions: Collisions

  constructor(motion: MotionBuffers) {
    this.integrator = new Integrator(motion)
    this.collisions = new Collisions(motion)
    this.native = {
      world: motion,
      body: (id: number): number | undefined => (this.integrator.has(id) ? 3 * id : undefined),
    }
  }

  setGravity(x: number, y: number): void {
    this.integrator.gravityX = x
    this.integrator.gravityY = y
    this.collisions.dynamics.gravityX = x
    this.collisions.dynamics.gravityY = y
  }

  addBody(id: number, body: BodyDescription): void {
    this.integrator.add(id, body)
    this.collisions.add(id, body)
  }

  removeBody(id: number): void {
    this.integrator.remove(id)
    this.collisions.remove(id)
  }

  setPose(id: number): void {
    this.collisions.moved(id)
  }

  // The caller's buffers are the only copy of the velocities, so there is nothing to carry either way.
  setVelocity(): void {}
  readVelocity(): void {}

  applyForce(id: number): void {
    this.integrator.push(id)
  }

  step(dt: number, contacts: ContactSink): void {
    this.collisions.start()
    this.integrator.step(dt)
    this.collisions.resolve(dt, contacts)
  }

  // All that it holds is ordinary memory.
  dispose(): void {}
}

/** Evenstep's own engine: exact motion and swept arcade collisions, in which contacts never turn a body. */
export const adapter: Adapter<KinematicsNative> = {
  name: 'kinematics',
  capabilities: KINEMATICS_CAPABILITIES,
  create: (motion: MotionBuffers): Engine<KinematicsNative> => new KinematicsEngine(motion),
}
