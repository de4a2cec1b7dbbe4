import { isEvenstepError } from '../../errors/evenstep-error.ts'
import { fromText } from '../data/text.ts'
import { unflatten } from '../data/unflatten.ts'
import { hashMotion } from '../snapshots/hash.ts'
import { namedData } from '../snapshots/named-data.ts'
import type { Message } from '../world/core.ts'
import { damagedReplay } from './read-replay.ts'
import type { Driver, PostEvent, Replay, Replayable } from './replay.ts'
import { MAX_FIELDS, StateDigest } from './state-digest.ts'

/** The version of an engine whose results are those of the first release, whose replays name no versions. */
const FIRST_VERSION = '1'

/** Where a run first left its replay. */
export interface Difference {
  /** The first tick, counted from the replay's start, whose hash was not the recorded one. */
  readonly tick: number
  /** The path of the first field of the game's data that differed in that tick, if any did. */
  readonly field?: string
  /** An engine that had run by then, and is not of the version that was recorded. */
  readonly changedEngine?: string
  /** All that as a sentence. */
  readonly message: string
}

function describe({ tick, field, changedEngine }: Omit<Difference, 'message'>): string {
  const where = `first differs from the replay at tick ${tick}.${field ? ` The first field that differs is ${field}.` : ''}`
  return changedEngine
    ? `The engine '${changedEngine}' has changed since the replay was recorded, and the run ${where}`
    : `The run ${where}`
}

/** Plays a replay, and holds the run against its hashes. */
export class Playback<Game extends Replayable> implements Driver<Game> {
  readonly simulation: Game
  readonly replay: Replay
  steps: number = 0
  difference: Difference | undefined
  private readonly frame: Float32Array
  private readonly hash: Int32Array = new Int32Array(2)
  private readonly digest: StateDigest
  private readonly recorded: Int32Array = new Int32Array(MAX_FIELDS)
  private messages: Message[] = []
  /** The next of each list, and the step of the one before it. */
  private readonly next = { input: 0, inputStep: 0, hash: 0, hashStep: 0, digest: 0, digestStep: 0, event: 0 }

  constructor(simulation: Game, replay: Replay) {
    this.simulation = simulation
    this.replay = replay
    this.frame = new Float32Array(simulation.core.inputFrame.length)
    this.digest = new StateDigest(simulation.core.settings.classes, replay.fields)
    this.afterStep()
  }

  get ended(): boolean {
    return this.steps >= this.replay.steps
  }

  step(): void {
    if (this.ended) return
    const { next, simulation } = this
    const { inputs, hashes, digests } = this.replay
    for (; next.inputStep + inputs[next.input] === this.steps; next.input += 3) {
      next.inputStep = this.steps
      this.frame[inputs[next.input + 1]] = inputs[next.input + 2]
    }
    simulation.core.inputFrame.set(this.frame)
    // What the page has posted since the last step is dropped.
    simulation.posted = this.messages
    this.messages = []
    this.steps++
    simulation.tick()
    if (next.digestStep + digests[next.digest] === this.steps && !this.difference) this.checkDigest()
    if (next.hashStep + hashes[next.hash] === this.steps) {
      hashMotion(simulation.core, this.hash)
      if (this.hash[0] !== hashes[next.hash + 1]) this.differs()
      next.hashStep = this.steps
      next.hash += 2
    }
    this.afterStep()
  }

  private checkDigest(): void {
    const { next, digest, recorded } = this
    const { digests } = this.replay
    const [count, changes] = digests.slice(next.digest + 1, next.digest + 3)
    next.digestStep = this.steps
    next.digest += 3
    for (let left = changes; left > 0; left--, next.digest += 2)
      recorded[digests[next.digest]] = digests[next.digest + 1]
    digest.take(namedData(this.simulation.core), count)
    const differing: number[] = []
    for (let index = 0; index < count; index++) if (digest.hashes[index] !== recorded[index]) differing.push(index)
    if (differing.length > 0) this.differs(digest.pathOfFirst(differing))
  }

  private afterStep(): void {
    const { next, simulation } = this
    const { events, hash } = this.replay
    while (events[next.event]?.step === this.steps) {
      const event = events[next.event++]
      if (event.type === 'post') this.messages.push(messageIn(event))
      else {
        try {
          simulation.apply(event)
        } catch (error) {
          if (!isEvenstepError(error)) throw error
          // It could be done when it was recorded.
          this.differs()
        }
      }
    }
    if (this.ended && hash !== undefined && hash !== simulation.hash()) this.differs()
  }

  private differs(field?: string): void {
    if (this.difference) return
    const { format, versions } = this.replay
    const recorded = new Map(versions)
    const changed = this.simulation.engineVersions.find(([name, version]) =>
      format === 1 ? version !== '' && version !== FIRST_VERSION : recorded.has(name) && recorded.get(name) !== version,
    )
    const found = { tick: this.steps, field, changedEngine: changed?.[0] }
    this.difference = { ...found, message: describe(found) }
  }
}

function messageIn({ channel, data }: PostEvent): Message {
  try {
    return { channel, data: unflatten(fromText(data), { instance: () => ({}), handle: (marker) => marker }) }
  } catch {
    throw damagedReplay()
  }
}
