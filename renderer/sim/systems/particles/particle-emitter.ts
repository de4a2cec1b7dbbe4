import type { BurstOptions } from '../../api/particles.ts'
import type { EmitterSettings } from './check-emitter.ts'
import { ParticleBuffer, type SavedBuffer } from './particle-buffer.ts'
import { Spawner } from './spawner.ts'

/** A sum of fractions of a particle misses a whole one by about this much. */
const ROUNDING = 1e-9

/** What emitters may know of the world. */
export interface EmitterAccess {
  /** Writes an entity's x, y and angle in the world. */
  worldPose(slot: number, into: Float64Array): void
  /** x and y. */
  readonly gravity: Float64Array
  /** Lets the force fields act on the particles for half of the buffer's step. */
  kick(buffer: ParticleBuffer): void
  /** Turns back those that have crossed into a static body in the last step. */
  bounce(buffer: ParticleBuffer, settings: EmitterSettings): void
}

/** The schema of an emitter in a saved game. */
export interface SavedEmitter {
  readonly slot: number
  settings: EmitterSettings
  readonly rate: number
  readonly accumulator: number
  readonly started: boolean
  readonly stream: number
  /** Undefined after a teleport. */
  readonly lastPose: readonly number[] | undefined
  readonly buffer: SavedBuffer
}

/** One emitter: when its particles are born, and where. */
export class ParticleEmitter {
  rate: number = 0
  removed: boolean = false
  /** Whether the entity came to where it is by moving from `lastPose`. */
  travelled: boolean = false
  readonly buffer: ParticleBuffer
  private readonly settings: EmitterSettings
  private readonly access: EmitterAccess
  private readonly spawner: Spawner
  /** The fraction of a particle that the rate has built up. */
  private accumulator: number = 0
  /** Whether it has had its first tick, and the burst that goes with it. */
  private started: boolean = false
  private readonly pose: Float64Array = new Float64Array(3)
  private readonly lastPose: Float64Array = new Float64Array(3)

  constructor(slot: number, settings: EmitterSettings, access: EmitterAccess, seed: number) {
    this.settings = settings
    this.access = access
    this.rate = settings.rate
    this.buffer = new ParticleBuffer(slot)
    this.buffer.step.damping = settings.damping
    this.spawner = new Spawner(settings, this.buffer)
    this.spawner.stream[0] = seed
  }

  /** `given` has been checked. */
  burst(count: number, given: BurstOptions): void {
    const { spawner, pose } = this
    const { speed, life } = given
    this.access.worldPose(this.buffer.batch.slot, pose)
    spawner.reset()
    spawner.x = pose[0]
    spawner.y = pose[1]
    spawner.angle = pose[2]
    if (given.x !== undefined) spawner.x = given.x
    if (given.y !== undefined) spawner.y = given.y
    if (given.angle !== undefined) spawner.angle = given.angle
    if (given.vx !== undefined) spawner.vx = given.vx
    if (given.vy !== undefined) spawner.vy = given.vy
    if (given.spread !== undefined) spawner.spread = given.spread
    if (speed !== undefined) {
      spawner.minSpeed = typeof speed === 'number' ? speed : speed[0]
      spawner.maxSpeed = typeof speed === 'number' ? speed : speed[1]
    }
    if (life !== undefined) {
      spawner.minLife = typeof life === 'number' ? life : life[0]
      spawner.maxLife = typeof life === 'number' ? life : life[1]
    }
    for (let left = this.reserve(count); left > 0; left--) spawner.emit()
  }

  /** Advances by the seconds in the buffer's `step`. */
  step(): void {
    const { buffer, settings, pose, lastPose } = this
    const { gravity } = this.access
    if (!this.started) this.burst(settings.burst, {})
    this.started = true
    buffer.ax = gravity[0] * settings.gravityScale + settings.acceleration[0]
    buffer.ay = gravity[1] * settings.gravityScale + settings.acceleration[1]
    buffer.step.solve()
    // Half a kick on each side of the move is the leapfrog method, which keeps orbits closed.
    if (settings.fields) this.access.kick(buffer)
    buffer.advance()
    if (settings.fields) this.access.kick(buffer)
    this.access.worldPose(buffer.batch.slot, pose)
    if (!this.travelled) lastPose.set(pose)
    if (this.rate > 0) this.stream()
    if (settings.bounce !== undefined) this.access.bounce(buffer, settings)
    lastPose.set(pose)
    this.travelled = true
  }

  save(): SavedEmitter {
    const { settings, rate, accumulator, started, buffer } = this
    const lastPose = this.travelled ? [...this.lastPose] : undefined
    const stream = this.spawner.stream[0]
    return { slot: buffer.batch.slot, settings, rate, accumulator, started, stream, lastPose, buffer: buffer.save() }
  }

  /** Into one that was just made from the saved slot, settings and stream. */
  load(saved: SavedEmitter): void {
    this.rate = saved.rate
    this.accumulator = saved.accumulator
    this.started = saved.started
    this.travelled = saved.lastPose !== undefined
    this.lastPose.set(saved.lastPose ?? [])
    this.buffer.load(saved.buffer)
  }

  /** Each is born at its own moment of the tick, where the entity then was, so a trail is even at any tick rate. */
  private stream(): void {
    const { spawner, pose, lastPose } = this
    const dt = this.buffer.step.seconds
    const gained = this.rate * dt
    const due = Math.floor(this.accumulator + gained + ROUNDING)
    const count = this.reserve(Math.min(due, this.settings.max) | 0)
    const turn = pose[2] - lastPose[2]
    const shortestTurn = turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI))
    spawner.reset()
    for (let born = 1; born <= count; born++) {
      const share = Math.min(1, ((born * due) / count - this.accumulator) / gained)
      spawner.movedX = share * (pose[0] - lastPose[0])
      spawner.movedY = share * (pose[1] - lastPose[1])
      spawner.x = lastPose[0] + spawner.movedX
      spawner.y = lastPose[1] + spawner.movedY
      spawner.angle = pose[2] - (1 - share) * shortestTurn
      spawner.age = (1 - share) * dt
      spawner.emit()
    }
    this.accumulator = Math.min(1, this.accumulator + gained - due)
  }

  /** Makes room for as many of `wanted` as `max` allows, and says how many that is. */
  private reserve(wanted: number): number {
    const count = Math.min(wanted, this.settings.max - this.buffer.batch.count)
    this.buffer.reserve(count)
    return count
  }
}
