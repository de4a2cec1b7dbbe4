import { KINEMATICS_CAPABILITIES } from '../capabilities.ts'
import type { Adapter, BodyDescription, ContactSink, Engine, EngineContents, MotionBuffers } from '../contract.ts'
import { Colliders, type SavedColliders } from './colliders.ts'
import { Collisions } from './collisions.ts'
import { Integrator } from './integrator.ts'
import type { KinematicsNative } from './native.ts'

interface Snapshot {
  readonly gravity: readonly [number, number]
  /** The length of the last step, in seconds. */
  readonly dt: number
  readonly pushed: readonly number[]
  readonly colliders: SavedColliders
  readonly contacts: Float64Array
}

class KinematicsEngine implements Engine<KinematicsNative> {
  readonly substeps: number = Infinity
  readonly native: KinematicsNative
  private readonly integrator: Integrator
  private readonly colliders: Colliders
  private readonly collisions: Collisions
  /** By id. */
  private readonly bodies: (BodyDescription | undefined)[] = []

  constructor(motion: MotionBuffers) {
    this.integrator = new Integrator(motion)
    this.colliders = new Colliders(motion)
    this.collisions = new Collisions(motion, this.colliders)
    this.native = {
      world: motion,
      body: (id: number): number | undefined => (this.integrator.has(id) ? 3 * id : undefined),
    }
  }

  setGravity(x: number, y: number): void {
    this.integrator.gravityX = x
    this.integrator.gravityY = y
    this.colliders.dynamics.gravityX = x
    this.colliders.dynamics.gravityY = y
  }

  addBody(id: number, body: BodyDescription): void {
    while (this.bodies.length < id) this.bodies.push(undefined)
    this.bodies[id] = body
    this.integrator.add(id, body)
    this.colliders.add(id, body)
  }

  removeBody(id: number): void {
    this.bodies[id] = undefined
    this.integrator.remove(id)
    this.colliders.remove(id)
  }

  setPose(id: number): void {
    this.colliders.moved(id)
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

  snapshot(): Snapshot {
    const { gravityX, gravityY, pushed } = this.integrator
    const { contacts } = this.collisions
    return {
      gravity: [gravityX, gravityY],
      dt: contacts.dt,
      pushed,
      colliders: this.colliders.save(),
      contacts: contacts.save(),
    }
  }

  restore(snapshot: unknown, contents: EngineContents): void {
    const saved = snapshot as Snapshot
    const { bodies, integrator, colliders } = this
    const { contacts } = this.collisions
    while (bodies.length < contents.bodies.length) bodies.push(undefined)
    for (let id = 0; id < bodies.length; id++) {
      const body = contents.bodies[id]
      if (body === bodies[id]) continue
      bodies[id] = body
      if (body) integrator.add(id, body)
      else integrator.remove(id)
      colliders.replace(id, body)
    }
    this.setGravity(saved.gravity[0], saved.gravity[1])
    integrator.pushed = saved.pushed
    colliders.restore(saved.colliders)
    contacts.dt = saved.dt
    contacts.restore(saved.contacts, colliders.pieceAt)
  }

  // All that it holds is ordinary memory.
  dispose(): void {}
}

/** Evenstep's own engine: exact motion and swept arcade collisions, in which contacts never turn a body. */
export const adapter: Adapter<KinematicsNative> = {
  name: 'kinematics',
  version: '1',
  capabilities: KINEMATICS_CAPABILITIES,
  create: (motion: MotionBuffers): Engine<KinematicsNative> => new KinematicsEngine(motion),
}
