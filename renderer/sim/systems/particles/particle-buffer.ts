import { DampedStep } from '../../../../math/damped-step.ts'
import { grown } from '../../../../math/grown.ts'
import type { ParticleBatch } from '../../picture/picture.ts'

/** Numbers a particle in `ParticleBatch.births`. */
export const BIRTH = 4
/** Up to this many keep their order, so that puffs of smoke never swap depths. Among more, nobody could tell. */
const MAX_KEPT_IN_ORDER = 4096
/** A sum of ticks misses a round life by about this many seconds. */
const ROUNDING_SECONDS = 1e-9

type Batch = { -readonly [Field in keyof ParticleBatch]: ParticleBatch[Field] }

export interface SavedBuffer {
  readonly seconds: number
  readonly positions: Float64Array
  readonly velocities: Float64Array
  readonly births: Float64Array
}

/** The live particles of one emitter. Each step writes the new positions over those of the step before last. */
export class ParticleBuffer {
  readonly batch: Batch
  readonly step: DampedStep = new DampedStep()
  ax: number = 0
  ay: number = 0
  velocities: Float64Array = new Float64Array(0)
  /** When each dies, by the emitter's clock. No particle dies before `firstDeath`. */
  private deaths: Float64Array = new Float64Array(0)
  private firstDeath: number = Infinity

  constructor(slot: number) {
    const none = new Float64Array(0)
    this.batch = {
      slot,
      count: 0,
      positions: none,
      previousPositions: none,
      births: none,
      seconds: 0,
      previousSeconds: 0,
    }
  }

  /** Makes room for that many more. */
  reserve(more: number): void {
    const { batch } = this
    const count = batch.count + more
    if (count <= this.deaths.length) return
    this.deaths = grown(this.deaths, count)
    const capacity = this.deaths.length
    this.velocities = grown(this.velocities, 2 * capacity)
    batch.positions = grown(batch.positions, 2 * capacity)
    batch.previousPositions = grown(batch.previousPositions, 2 * capacity)
    batch.births = grown(batch.births, BIRTH * capacity)
  }

  /** Takes in the particle that has been written just past the last. */
  commit(): void {
    const { births } = this.batch
    const index = this.batch.count++
    this.deaths[index] = births[BIRTH * index] + births[BIRTH * index + 1] - ROUNDING_SECONDS
    this.firstDeath = Math.min(this.firstDeath, this.deaths[index])
  }

  /** Advances by `step`. A particle is kept through the step in which it dies, so that it is drawn to its end. */
  advance(): void {
    const { batch, step } = this
    if (this.firstDeath <= batch.seconds) this.removeDead()
    const from = batch.positions
    batch.positions = batch.previousPositions
    batch.previousPositions = from
    batch.previousSeconds = batch.seconds
    batch.seconds += step.seconds
    this.integrate()
  }

  hold(): void {
    const { batch } = this
    const { positions, previousPositions } = batch
    if (batch.previousSeconds === batch.seconds) return
    batch.previousSeconds = batch.seconds
    for (let at = 0; at < 2 * batch.count; at++) previousPositions[at] = positions[at]
  }

  save(): SavedBuffer {
    const { count, seconds, positions, births } = this.batch
    return {
      seconds,
      positions: positions.slice(0, 2 * count),
      velocities: this.velocities.slice(0, 2 * count),
      births: births.slice(0, BIRTH * count),
    }
  }

  /** Into an empty buffer. */
  load(saved: SavedBuffer): void {
    const { batch } = this
    const count = saved.positions.length / 2
    this.reserve(count)
    batch.seconds = saved.seconds
    batch.previousSeconds = saved.seconds
    batch.positions.set(saved.positions)
    batch.previousPositions.set(saved.positions)
    batch.births.set(saved.births)
    this.velocities.set(saved.velocities)
    while (batch.count < count) this.commit()
  }

  private integrate(): void {
    const { velocities } = this
    const { positions, previousPositions } = this.batch
    const end = 2 * this.batch.count
    const { coast, decay, fall } = this.step
    const fallX = this.ax * fall
    const fallY = this.ay * fall
    const gainX = this.ax * coast
    const gainY = this.ay * coast
    for (let at = 0; at < end; at += 2) {
      const vx = velocities[at]
      const vy = velocities[at + 1]
      positions[at] = previousPositions[at] + (vx * coast + fallX)
      positions[at + 1] = previousPositions[at + 1] + (vy * coast + fallY)
      velocities[at] = vx * decay + gainX
      velocities[at + 1] = vy * decay + gainY
    }
  }

  private removeDead(): void {
    const { batch, deaths } = this
    const { seconds } = batch
    const inOrder = batch.count <= MAX_KEPT_IN_ORDER
    let end = batch.count
    let kept = 0
    let firstDeath = Infinity
    for (let index = 0; index < end; index++) {
      let source = index
      if (!inOrder) while (deaths[source] <= seconds && end > index + 1) source = --end
      if (deaths[source] <= seconds) continue
      if (deaths[source] < firstDeath) firstDeath = deaths[source]
      if (source !== kept) this.move(source, kept)
      kept++
    }
    batch.count = kept
    this.firstDeath = firstDeath
  }

  private move(from: number, to: number): void {
    const { velocities, deaths } = this
    const { positions, births } = this.batch
    deaths[to] = deaths[from]
    for (let axis = 0; axis < 2; axis++) {
      positions[2 * to + axis] = positions[2 * from + axis]
      velocities[2 * to + axis] = velocities[2 * from + axis]
    }
    for (let field = 0; field < BIRTH; field++) births[BIRTH * to + field] = births[BIRTH * from + field]
  }
}
