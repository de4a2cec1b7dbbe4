import { grown } from '../../../../math/grown.ts'
import type { HistoryEntry } from '../snapshots/history.ts'
import type { Replay, StartingPoint } from './replay.ts'

/** In place of an index into the input frame: a hash of poses, the start of a digest, and the first field of one. */
export const HASH = -1
export const DIGEST = -2
export const FIRST_FIELD = -3
const BYTES_AN_EVENT = 100

type Event = Replay['events'][number]

/** A part of a recording, from which a replay can start. It grows in a typed array, so a tick makes no garbage. */
export class Segment {
  readonly firstStep: number
  readonly start: StartingPoint
  /** The history's entry for its start, while the game can still rewind past that. */
  firstEntry: HistoryEntry | undefined
  readonly events: Event[] = []
  /** Three words an entry: its step, an index into the input frame or one of the keys above, and the bits of its value. */
  words: Int32Array = new Int32Array(3 * 4096)
  length: number = 0
  /** Of its input, hashes and events, and of its digests. */
  bytes: number = 0
  digestBytes: number = 0

  constructor(firstStep: number, start: StartingPoint, firstEntry?: HistoryEntry) {
    this.firstStep = firstStep
    this.start = start
    this.firstEntry = firstEntry
  }

  /** The value is `source[index]`, since a word may be too large to pass without boxing. */
  add(step: number, key: number, source: Int32Array, index: number): void {
    this.words = grown(this.words, this.length + 3)
    this.words[this.length++] = step
    this.words[this.length++] = key
    this.words[this.length++] = source[index]
    if (key <= DIGEST) this.digestBytes += 12
    else this.bytes += 12
  }

  addEvent(event: Event): void {
    const last = this.events.at(-1)
    // Scrubbing goes to many ticks, and only the last one matters.
    if (event.type === 'goTo' && last?.type === 'goTo' && last.step === event.step) this.events.pop()
    else this.bytes += BYTES_AN_EVENT + (event.type === 'post' ? event.data.length : 0)
    this.events.push(event)
  }

  /** Takes in the segment that follows it. */
  append(next: Segment): void {
    for (let at = 0; at < next.length; at += 3) this.add(next.words[at], next.words[at + 1], next.words, at + 2)
    for (const event of next.events) this.addEvent(event)
  }
}

/** The contents of segments that follow one another, counted from the start of the first. */
export function joinSegments(segments: readonly Segment[]): Pick<Replay, 'inputs' | 'hashes' | 'digests' | 'events'> {
  const [{ firstStep }] = segments
  const inputs: number[] = []
  const hashes: number[] = []
  const digests: number[] = []
  let [inputStep, hashStep, digestStep, changesAt] = [firstStep, firstStep, firstStep, 0]
  for (const { words, length } of segments) {
    const values = new Float32Array(words.buffer)
    for (let at = 0; at < length; at += 3) {
      const [step, key, word] = [words[at], words[at + 1], words[at + 2]]
      if (key >= 0) {
        inputs.push(step - inputStep, key, values[at + 2])
        inputStep = step
      } else if (key === HASH) {
        hashes.push(step - hashStep, word)
        hashStep = step
      } else if (key === DIGEST) {
        changesAt = digests.push(step - digestStep, word, 0) - 1
        digestStep = step
      } else {
        digests.push(FIRST_FIELD - key, word)
        digests[changesAt]++
      }
    }
  }
  const events = segments.flatMap(({ events }) => events.map((event) => ({ ...event, step: event.step - firstStep })))
  return { inputs, hashes, digests, events }
}
