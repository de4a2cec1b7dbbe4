import type { BurstOptions, Emitter } from '../../api/particles.ts'
import { finite, notNegative, options, whole } from '../../errors/check.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'
import { checkLife, checkRange, checkSpread } from './check-emitter.ts'
import type { ParticleEmitter } from './particle-emitter.ts'

const BURST = 'emitter.burst'
const BURST_OPTIONS: readonly (keyof BurstOptions)[] = ['x', 'y', 'angle', 'vx', 'vy', 'spread', 'speed', 'life']
const NO_OPTIONS: BurstOptions = {}

/** What a game holds of an emitter. It checks what it is given. */
export class EmitterHandle implements Emitter {
  readonly #source: ParticleEmitter

  constructor(source: ParticleEmitter) {
    this.#source = source
  }

  get rate(): number {
    return this.#living('emitter.rate').rate
  }

  set rate(value: number) {
    this.#living('emitter.rate').rate = notNegative('emitter', 'rate', value)
  }

  get count(): number {
    return this.#living('emitter.count').buffer.batch.count
  }

  burst(count: number, given: BurstOptions = NO_OPTIONS): void {
    const source = this.#living(BURST)
    whole(BURST, 'count', count)
    options(BURST, '', given, BURST_OPTIONS)
    if (given.x !== undefined) finite(BURST, 'x', given.x)
    if (given.y !== undefined) finite(BURST, 'y', given.y)
    if (given.angle !== undefined) finite(BURST, 'angle', given.angle)
    if (given.vx !== undefined) finite(BURST, 'vx', given.vx)
    if (given.vy !== undefined) finite(BURST, 'vy', given.vy)
    if (given.spread !== undefined) checkSpread(BURST, 'spread', given.spread)
    if (given.speed !== undefined) checkRange(BURST, 'speed', given.speed)
    if (given.life !== undefined) checkLife(BURST, 'life', given.life)
    source.burst(count, given)
  }

  clear(): void {
    this.#living('emitter.clear').buffer.batch.count = 0
  }

  #living(call: string): ParticleEmitter {
    if (!this.#source.removed) return this.#source
    throw new EvenstepError(
      `${call}: its entity has been removed, or the game was restored. Keep the entity, check its 'alive', and use its 'emitter'.`,
    )
  }
}
