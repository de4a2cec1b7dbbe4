import { isEvenstepError } from '../../errors/evenstep-error.ts'
import { flatten } from '../data/flatten.ts'
import { toText } from '../data/text.ts'
import { hashMotion } from '../snapshots/hash.ts'
import { DIGEST_RATES, DigestRecorder } from './digest-recorder.ts'
import {
  type Driver,
  FORMAT,
  MAX_STEPS_BETWEEN_HASHES,
  type Replay,
  type Replayable,
  type RunEvent,
  type StartingPoint,
} from './replay.ts'
import { HASH, joinSegments, Segment } from './segment.ts'

/** Two segments are kept, so a recording stays within about twice this, and what each starts from. */
const SEGMENT_BYTES = 8 * 2 ** 20
/** Where no new segment can start, the last grows to this many times its size, and then the recording ends. */
const MAX_OVERFILL = 4
/** Poses are hashed about as often as keeps the cost to that of this many entities a tick. */
const HASHED_ENTITIES_A_TICK = 32
const NO_CLASSES: ReadonlyMap<object, string> = new Map()

export interface RecordingOptions {
  /** The game's id. */
  readonly id: string
  /** Follows the game's data closely, as in development. */
  readonly warnings?: boolean
  /** So that a replay can name the very tick that differs, however large the world. */
  readonly hashEveryTick?: boolean
  readonly segmentBytes?: number
}

/** A live run, which is always recorded, so that a crash can be played again. Recording never changes the game. */
export class Recording<Game extends Replayable> implements Driver<Game> {
  readonly simulation: Game
  private readonly options: RecordingOptions
  private readonly digests: DigestRecorder
  private readonly frame: Int32Array
  private readonly lastFrame: Int32Array
  private readonly hash: Int32Array = new Int32Array(2)
  private readonly segments: Segment[]
  private steps: number = 0
  private stepsUnhashed: number = 0
  private digestedStep: number = 0
  /** The size of the last segment at which the next is tried. */
  private fullBytes: number
  private inTick: boolean = false
  private hasEnded: boolean = false

  /** `start` is what the simulation was made from. */
  constructor(simulation: Game, start: StartingPoint, { id, warnings, hashEveryTick, segmentBytes }: RecordingOptions) {
    this.simulation = simulation
    this.options = { id, hashEveryTick, segmentBytes }
    this.segments = [new Segment(0, start)]
    this.fullBytes = this.segmentBytes
    this.digests = new DigestRecorder(
      simulation,
      DIGEST_RATES[hashEveryTick ? 'thorough' : warnings ? 'development' : 'release'],
    )
    this.frame = new Int32Array(simulation.core.inputFrame.buffer)
    this.lastFrame = new Int32Array(this.frame.length)
  }

  step(): void {
    const { simulation } = this
    if (this.hasEnded) {
      simulation.tick()
      return
    }
    this.recordInput()
    this.steps++
    this.inTick = true
    simulation.tick()
    this.inTick = false
    this.checkRewind()
    const segment = this.lastSegment
    const isFull = segment.bytes >= this.fullBytes
    const wait = Math.min(MAX_STEPS_BETWEEN_HASHES, simulation.picture.count / HASHED_ENTITIES_A_TICK)
    if (++this.stepsUnhashed >= wait || this.options.hashEveryTick || isFull) {
      this.stepsUnhashed = 0
      hashMotion(simulation.core, this.hash)
      segment.add(this.steps, HASH, this.hash, 0)
    }
    if (this.steps >= this.digests.due) this.recordDigest()
    if (isFull) this.startSegment()
  }

  /** Throws, and neither changes nor records anything, if it cannot be done. */
  apply(event: RunEvent): void {
    this.simulation.apply(event)
    if (this.hasEnded) return
    this.lastSegment.addEvent({ ...event, step: this.steps })
    this.checkRewind()
  }

  /** The run so far. If the game has thrown, it ends with the tick in which it did. */
  replay(): Replay {
    const { simulation, segments } = this
    const { settings, origin } = simulation.core
    const [{ start, firstStep }] = segments
    const isAtEnd = !this.inTick && !this.hasEnded
    if (isAtEnd && this.digestedStep < this.steps && this.lastSegment.events.at(-1)?.step !== this.steps)
      this.recordDigest()
    return {
      ...start,
      format: FORMAT,
      game: this.options.id,
      title: settings.title,
      controls: settings.input.controls,
      seed: origin.seed,
      hostAssets: origin.assets.fromHost?.text,
      versions: simulation.engineVersions,
      slots: start.slots.map(([slot, stored]) => [slot, simulation.openedSlots.has(slot) ? stored : '']),
      steps: this.steps - firstStep,
      fields: this.digests.digest.fields,
      ...joinSegments(segments),
      hash: isAtEnd ? simulation.hash() : undefined,
    }
  }

  private get segmentBytes(): number {
    return this.options.segmentBytes ?? SEGMENT_BYTES
  }

  private get lastSegment(): Segment {
    return this.segments[this.segments.length - 1]
  }

  private recordInput(): void {
    const { frame, lastFrame, steps, lastSegment: segment } = this
    for (let index = 0; index < frame.length; index++) {
      if (frame[index] === lastFrame[index] && steps > segment.firstStep) continue
      lastFrame[index] = frame[index]
      segment.add(steps, index, frame, index)
    }
    const { posted } = this.simulation
    for (let index = 0; index < posted.length; index++) {
      const { channel, data } = posted[index]
      segment.addEvent({
        type: 'post',
        step: steps,
        channel,
        data: toText(flatten(channel, data, { classes: NO_CLASSES })),
      })
    }
  }

  private recordDigest(): void {
    this.digestedStep = this.steps
    this.digests.record(this.steps, this.lastSegment)
  }

  /** A replay that started at a segment could not follow a rewind to before it, so that segment joins the one before. */
  private checkRewind(): void {
    const { segments, lastSegment: segment } = this
    const { history } = this.simulation
    if (!segment.firstEntry) return
    const { tick } = segment.firstEntry
    if (history?.entries[tick - history.first] !== segment.firstEntry) segment.firstEntry = undefined
    else if (history.now < tick) {
      segments.pop()
      this.lastSegment.append(segment)
    }
  }

  private startSegment(): void {
    const { simulation, segments, lastSegment: last } = this
    const entries = simulation.history?.entries.filter(({ tick }) => tick <= simulation.core.table.tick) ?? []
    let from: string | undefined
    try {
      if (simulation.isExact && !last.firstEntry) from = simulation.store('replay')
    } catch (error) {
      if (!isEvenstepError(error)) throw error
    }
    if (from === undefined) {
      this.fullBytes = last.bytes + this.segmentBytes / 2
      this.hasEnded = this.fullBytes > MAX_OVERFILL * this.segmentBytes
      return
    }
    const earlier = entries.slice(0, -1).flatMap(({ tick, seconds, bytes }) => [tick, seconds, bytes])
    const next = new Segment(this.steps, { ...simulation.startingPoint, from, earlier }, entries.at(-1))
    segments.splice(0, segments.length, last, next)
    this.fullBytes = this.segmentBytes
  }
}
