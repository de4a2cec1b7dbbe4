import type { BurstOptions } from '../../api/particles.ts'
import type { EmitterSettings } from './check-emitter.ts'
import { Flock, type SavedFlock } from './flock.ts'
import { Nozzle } from './nozzle.ts'

/** A sum of fractions of a particle misses a whole one by about this much. */
const ROUNDING = 1e-9

/** What emitters may know of the world. */
export interface EmitterAccess {
  /** Writes an entity's x, y and angle in the world. */
  worldPose(slot: number, into: Float64Array): void
  /** x and y. */
  readonly gravity: Float64Array
}

export interface SavedSource {
  readonly slot: number
  readonly settings: EmitterSettings
  readonly rate: number
  readonly owed: number
  readonly opened: boolean
  readonly stream: number
  /** Undefined after a teleport. */
  readonly lastPose: readonly number[] | undefined
  readonly flock: SavedFlock
}

/** One emitter: when its particles are born, and where. */
export class Source {
  rate: number = 0
  removed: boolean = false
  /** Whether the entity came to where it is by moving from `lastPose`. */
  travelled: boolean = false
  readonly flock: Flock
  private readonly settings: EmitterSettings
  private readonly access: EmitterAccess
  private readonly nozzle: Nozzle
  /** The fraction of a particle that the rate has built up. */
  private owed: number = 0
  /** Whether it has had its first tick, and the burst that goes with it. */
  private opened: boolean = false
  private readonly pose: Float64Array = new Float64Array(3)
  private readonly lastPose: Float64Array = new Float64Array(3)

  constructor(slot: number, settings: EmitterSettings, access: EmitterAccess, seed: number) {
    this.settings = settings
    this.access = access
    this.rate = settings.rate
    this.flock = new Flock(slot)
    this.flock.step.damping = settings.damping
    this.nozzle = new Nozzle(settings, this.flock)
    this.nozzle.stream[0] = seed
  }

  /** `given` has been checked. */
  burst(count: number, given: BurstOptions): void {
    const { nozzle, pose } = this
    const { speed, life } = given
    this.access.worldPose(this.flock.batch.slot, pose)
    nozzle.reset()
    nozzle.x = pose[0]
    nozzle.y = pose[1]
    nozzle.angle = pose[2]
    if (given.x !== undefined) nozzle.x = given.x
    if (given.y !== undefined) nozzle.y = given.y
    if (given.angle !== undefined) nozzle.angle = given.angle
    if (given.vx !== undefined) nozzle.vx = given.vx
    if (given.vy !== undefined) nozzle.vy = given.vy
    if (given.spread !== undefined) nozzle.spread = given.spread
    if (speed !== undefined) {
      nozzle.leastSpeed = typeof speed === 'number' ? speed : speed[0]
      nozzle.mostSpeed = typeof speed === 'number' ? speed : speed[1]
    }
    if (life !== undefined) {
      nozzle.leastLife = typeof life === 'number' ? life : life[0]
      nozzle.mostLife = typeof life === 'number' ? life : life[1]
    }
    for (let left = this.reserve(count); left > 0; left--) nozzle.emit()
  }

  /** Advances by the seconds in the flock's `step`. */
  step(): void {
    const { flock, settings, pose, lastPose } = this
    const { gravity } = this.access
    if (!this.opened) this.burst(settings.burst, {})
    this.opened = true
    flock.ax = gravity[0] * settings.gravityScale + settings.acceleration[0]
    flock.ay = gravity[1] * settings.gravityScale + settings.acceleration[1]
    flock.step.solve()
    flock.advance()
    this.access.worldPose(flock.batch.slot, pose)
    if (!this.travelled) lastPose.set(pose)
    if (this.rate > 0) this.stream()
    lastPose.set(pose)
    this.travelled = true
  }

  save(): SavedSource {
    const { settings, rate, owed, opened, flock } = this
    const lastPose = this.travelled ? [...this.lastPose] : undefined
    const stream = this.nozzle.stream[0]
    return { slot: flock.batch.slot, settings, rate, owed, opened, stream, lastPose, flock: flock.save() }
  }

  /** Into one that was just made from the saved slot, settings and stream. */
  load(saved: SavedSource): void {
    this.rate = saved.rate
    this.owed = saved.owed
    this.opened = saved.opened
    this.travelled = saved.lastPose !== undefined
    this.lastPose.set(saved.lastPose ?? [])
    this.flock.load(saved.flock)
  }

  /** Each is born at its own moment of the tick, where the entity then was, so a trail is even at any tick rate. */
  private stream(): void {
    const { nozzle, pose, lastPose } = this
    const dt = this.flock.step.seconds
    const gained = this.rate * dt
    const due = Math.floor(this.owed + gained + ROUNDING)
    const count = this.reserve(Math.min(due, this.settings.max) | 0)
    const turn = pose[2] - lastPose[2]
    const shortestTurn = turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI))
    nozzle.reset()
    for (let born = 1; born <= count; born++) {
      const share = Math.min(1, ((born * due) / count - this.owed) / gained)
      nozzle.movedX = share * (pose[0] - lastPose[0])
      nozzle.movedY = share * (pose[1] - lastPose[1])
      nozzle.x = lastPose[0] + nozzle.movedX
      nozzle.y = lastPose[1] + nozzle.movedY
      nozzle.angle = pose[2] - (1 - share) * shortestTurn
      nozzle.age = (1 - share) * dt
      nozzle.emit()
    }
    this.owed = Math.min(1, this.owed + gained - due)
  }

  /** Makes room for as many of `wanted` as `max` allows, and says how many that is. */
  private reserve(wanted: number): number {
    const count = Math.min(wanted, this.settings.max - this.flock.batch.count)
    this.flock.reserve(count)
    return count
  }
}
