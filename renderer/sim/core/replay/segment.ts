import { grown } from '../../../../math/grown.ts'
import type { StoredSlot } from '../../systems/saves/game-saves.ts'
import type { Replay } from './replay.ts'

/** In place of an index into the input frame. */
export const HASH = -1
const BYTES_AN_EVENT = 100

/** A part of a recording, from which a replay can start. It grows in a typed array, so a tick makes no garbage. */
export class Stretch {
  readonly firstStep: number
  readonly physics: string
  readonly from: string | undefined
  readonly slots: readonly [string, StoredSlot][]
  readonly events: Replay['events'][number][] = []
  /** Three words an entry: its step, an index into the input frame or HASH, and the bits of its value. */
  words: Int32Array = new Int32Array(3 * 4096)
  length: number = 0

  constructor(firstStep: number, physics: string, from: string | undefined, slots: Iterable<[string, StoredSlot]>) {
    this.firstStep = firstStep
    this.physics = physics
    this.from = from
    this.slots = [...slots]
  }

  get bytes(): number {
    return 4 * this.length + BYTES_AN_EVENT * this.events.length
  }

  /** The value is `source[index]`, since a word may be too large to pass without boxing. */
  add(step: number, key: number, source: Int32Array, index: number): void {
    this.words = grown(this.words, this.length + 3)
    this.words[this.length++] = step
    this.words[this.length++] = key
    this.words[this.length++] = source[index]
  }
}

/** The input, hashes and events of stretches that follow one another, counted from the start of the first. */
export function joinStretches(stretches: readonly Stretch[]): Pick<Replay, 'inputs' | 'hashes' | 'events'> {
  const [{ firstStep }] = stretches
  const inputs: number[] = []
  const hashes: number[] = []
  let inputStep = firstStep
  let hashStep = firstStep
  for (const { words, length } of stretches) {
    const values = new Float32Array(words.buffer)
    for (let at = 0; at < length; at += 3) {
      if (words[at + 1] === HASH) {
        hashes.push(words[at] - hashStep, words[at + 2])
        hashStep = words[at]
      } else {
        inputs.push(words[at] - inputStep, words[at + 1], values[at + 2])
        inputStep = words[at]
      }
    }
  }
  const events = stretches.flatMap(({ events }) => events.map((event) => ({ ...event, step: event.step - firstStep })))
  return { inputs, hashes, events }
}
