import { describeUnsavable, UnsavableError } from '../data/data-kind.ts'
import type { Simulation } from '../simulation.ts'
import { namedData, withNamedPath } from '../snapshots/named-data.ts'
import { DIGEST, FIRST_FIELD, type Segment } from './segment.ts'
import { MAX_FIELDS, StateDigest } from './state-digest.ts'

/** How closely a recording follows the game's data. */
export interface DigestRate {
  /** A digest is taken about as often as keeps its cost to that of this many values a tick. */
  readonly valuesATick: number
  readonly minSteps: number
  /** Digests grow rarer as a segment fills with them: one field a step is recorded once they take this much. */
  readonly bytes: number
}

export const DIGEST_RATES = {
  release: { valuesATick: 8, minSteps: 600, bytes: 2 ** 20 },
  development: { valuesATick: 128, minSteps: 1, bytes: 2 ** 21 },
  thorough: { valuesATick: 4096, minSteps: 1, bytes: 2 ** 26 },
} as const

/** Records the hashes of a game's data that have changed since it last looked. */
export class DigestRecorder {
  readonly digest: StateDigest
  /** The step after which it looks next. */
  due: number = 1
  private readonly recorded: Int32Array = new Int32Array(MAX_FIELDS)
  private readonly count: Int32Array = new Int32Array(1)
  private readonly simulation: Simulation
  private readonly rate: DigestRate
  private warns: boolean

  constructor(simulation: Simulation, rate: DigestRate) {
    this.simulation = simulation
    this.rate = rate
    this.digest = new StateDigest(simulation.core.settings.classes)
    // With a history, its snapshots find such faults.
    this.warns = rate !== DIGEST_RATES.release && !simulation.history
  }

  record(step: number, segment: Segment): void {
    const { digest, recorded, count, rate } = this
    const { core } = this.simulation
    // A replay may start from any segment, so each one's first digest is whole.
    const known = segment.digestBytes === 0 ? 0 : count[0]
    digest.take(namedData(core))
    count[0] = digest.fields.length
    segment.add(step, DIGEST, count, 0)
    let changes = 0
    for (let index = 0; index < count[0]; index++) {
      if (index < known && recorded[index] === digest.hashes[index]) continue
      recorded[index] = digest.hashes[index]
      segment.add(step, FIRST_FIELD - index, recorded, index)
      changes++
    }
    const forCost = (digest.hasher.cost + core.picture.count / 4) / rate.valuesATick
    this.due = step + Math.max(rate.minSteps, forCost | 0, (((changes + 1) * segment.digestBytes) / rate.bytes) | 0)
    if (this.warns && digest.hasher.unlisted) this.warnOfClass(digest.hasher.unlisted)
  }

  private warnOfClass(instance: object): void {
    const { core } = this.simulation
    const error = withNamedPath('defineGame classes', core, new UnsavableError('', [], describeUnsavable(instance)))
    this.warns = false
    if (error instanceof UnsavableError) core.origin.callbacks.warn(error.message)
  }
}
