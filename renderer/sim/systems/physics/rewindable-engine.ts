import type {
  Adapter,
  BodyDescription,
  ContactSink,
  Engine,
  JointDescription,
  MotionBuffers,
} from '../../../../physics-adapters/contract.ts'
import { SlotSet } from '../../collections/slot-set.ts'
import type { ByteCount } from '../../core/data/pages.ts'
import { type Checkpoint, CheckpointPolicy, type KeyFrame, type Load } from './checkpoints.ts'
import { Call, EngineLog, type LoggedCalls, repeatCalls, ScratchBuffers } from './engine-log.ts'

/** With no checkpoint for this many steps, no history is being kept, and the log stops. */
const MAX_LOGGED_STEPS = 4

/** The buffers that an engine is given: the world's, but for while it catches up. */
class SwitchedBuffers implements MotionBuffers {
  source: MotionBuffers

  constructor(source: MotionBuffers) {
    this.source = source
  }

  get poses(): Float64Array {
    return this.source.poses
  }

  get velocities(): Float64Array {
    return this.source.velocities
  }

  get forces(): Float64Array {
    return this.source.forces
  }
}

/**
 * Stands before an adapter's engine, and logs what is done to it while a history is kept. After a rewind the engine is
 * brought up to date only when it is next needed, so a run of rewinding ticks costs it nothing.
 */
export class RewindableEngine {
  adapter: Adapter
  /** Whether the game has reached the engine's own objects, whose changes neither a log nor a description holds. */
  usedNative: boolean = false
  private engine: Engine
  private madeBy: Adapter
  private readonly world: MotionBuffers
  private readonly buffers: SwitchedBuffers
  private readonly log: EngineLog = new EngineLog()
  private readonly policy: CheckpointPolicy = new CheckpointPolicy()
  /** What the log follows on from, while there is a log. */
  private base: Checkpoint | undefined
  /** While the engine is out of date: where the log starts, and which bodies slept there. */
  private pending: (() => Checkpoint) | undefined
  private readonly asleep: SlotSet = new SlotSet()
  private logs: boolean = false

  constructor(adapter: Adapter, world: MotionBuffers) {
    this.world = world
    this.buffers = new SwitchedBuffers(world)
    this.adapter = this.madeBy = adapter
    this.engine = adapter.create(this.buffers)
  }

  /** The engine itself, up to date. */
  get current(): Engine {
    if (this.pending) this.catchUp()
    return this.engine
  }

  /** Whether the engine's own snapshots hold all of its world. */
  get isExact(): boolean {
    const engine = this.madeBy === this.adapter ? this.engine : this.current
    return !this.usedNative && engine.snapshot !== undefined && engine.restore !== undefined
  }

  setGravity(x: number, y: number): void {
    if (this.logs) {
      this.log.add(Call.setGravity, x)
      this.log.push(y)
    }
    if (!this.pending) this.engine.setGravity(x, y)
  }

  addBody(id: number, body: BodyDescription): void {
    if (this.logs) {
      this.log.add(Call.addBody, id, body)
      this.log.pushThree(this.world.poses, id)
      this.log.pushThree(this.world.velocities, id)
    }
    if (!this.pending) this.engine.addBody(id, body)
  }

  removeBody(id: number): void {
    if (this.logs) this.log.add(Call.removeBody, id)
    if (!this.pending) this.engine.removeBody(id)
  }

  setPose(id: number): void {
    if (this.logs) this.logThree(Call.setPose, id, this.world.poses)
    if (!this.pending) this.engine.setPose(id)
  }

  setVelocity(id: number): void {
    if (this.logs) this.logThree(Call.setVelocity, id, this.world.velocities)
    if (!this.pending) this.engine.setVelocity(id)
  }

  applyForce(id: number): void {
    if (this.logs) this.logThree(Call.applyForce, id, this.world.forces)
    if (!this.pending) this.engine.applyForce(id)
  }

  addJoint(id: number, joint: JointDescription): void {
    if (this.logs) this.log.add(Call.addJoint, id, joint)
    if (!this.pending) this.engine.addJoint?.(id, joint)
  }

  changeJoint(id: number, joint: JointDescription): void {
    if (this.logs) this.log.add(Call.changeJoint, id, joint)
    if (!this.pending) this.engine.changeJoint?.(id, joint)
  }

  removeJoint(id: number): void {
    if (this.logs) this.log.add(Call.removeJoint, id)
    if (!this.pending) this.engine.removeJoint?.(id)
  }

  step(dt: number, contacts: ContactSink): void {
    const engine = this.current
    if (this.log.steps === MAX_LOGGED_STEPS) this.startLog(undefined)
    if (this.logs) this.log.add(Call.step, dt)
    engine.step(dt, contacts)
  }

  isAsleep(id: number): boolean {
    return this.pending && this.log.isEmpty ? this.asleep.has(id) : (this.current.isAsleep?.(id) ?? false)
  }

  /** The engine as it is now, for the history. `describe` gives all of a key frame but the engine's own snapshot. */
  checkpoint(load: Load, describe: () => KeyFrame, count: ByteCount): Checkpoint {
    const take = (): KeyFrame => ({ ...describe(), snapshot: this.current.snapshot?.() })
    if (this.pending) this.catchUp()
    const checkpoint = this.policy.next(this.base, this.log.copy(), load, take, count)
    this.startLog(checkpoint)
    return checkpoint
  }

  /** Goes to a checkpoint of that adapter's engine, which is made when it is needed. `asleep` are the bodies that sleep there. */
  goTo(adapter: Adapter, checkpoint: () => Checkpoint, asleep: readonly number[]): void {
    this.adapter = adapter
    this.startLog(undefined)
    this.pending = checkpoint
    this.logs = true
    this.asleep.replace(asleep)
  }

  /** Brings the engine up to date now. */
  catchUp(): void {
    const { pending } = this
    if (!pending) return
    const target = pending()
    const between: LoggedCalls[] = [this.log.copy()]
    let start = target
    for (; !start.keyFrame; start = start.previous as Checkpoint) between.unshift(start.calls as LoggedCalls)
    const { keyFrame } = start
    const scratch = new ScratchBuffers(keyFrame.poses, keyFrame.velocities)
    this.buffers.source = scratch
    try {
      if (keyFrame.rebuild || this.madeBy !== this.adapter || this.usedNative) this.replaceEngine()
      if (keyFrame.rebuild) rebuild(this.engine, keyFrame)
      else this.engine.restore?.(keyFrame.snapshot, keyFrame.contents)
      for (const calls of between) repeatCalls(calls, this.engine, scratch)
    } finally {
      this.buffers.source = this.world
    }
    this.pending = undefined
    if (keyFrame.rebuild) this.startLog(undefined)
    else this.base = target
  }

  dispose(): void {
    this.engine.dispose()
  }

  private replaceEngine(): void {
    const engine = this.adapter.create(this.buffers)
    this.engine.dispose()
    this.engine = engine
    this.madeBy = this.adapter
  }

  private startLog(base: Checkpoint | undefined): void {
    this.base = base
    this.logs = base !== undefined
    this.log.clear()
  }

  private logThree(call: number, id: number, buffer: Float64Array): void {
    this.log.add(call, id)
    this.log.pushThree(buffer, id)
  }
}

function rebuild(engine: Engine, { contents: { bodies, joints }, rebuild: how }: KeyFrame): void {
  const { gravity, order, asleep } = how as NonNullable<typeof how>
  engine.setGravity(...gravity)
  for (const id of order) engine.addBody(id, bodies[id] as BodyDescription)
  for (const [id, joint] of joints.entries()) if (joint) engine.addJoint?.(id, joint)
  if (asleep.length > 0) engine.sleep?.(asleep)
}
