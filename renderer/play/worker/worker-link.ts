import type { Clock } from '../../sim/core/clock/clock.ts'
import type { ClassNames } from '../../sim/core/data/data-kind.ts'
import { copiedStates, type States } from '../../sim/game/states.ts'
import { waitForLastWrites } from '../../sim/hosting/last-writes-wait.ts'
import type { InputLatch } from '../../sim/input/latch.ts'
import type { Picture } from '../../sim/picture/picture.ts'
import type { Link, LinkCallbacks } from '../link/link.ts'
import { type Command, emptyStatus, type Status } from '../link/runner.ts'
import { type FromWorker, fromPlainError, type StartCommand, type ToWorker, type Update } from './messages.ts'
import { PictureReceiver } from './picture-changes.ts'

/** The most game time that is made up after the worker has fallen behind. */
const MAX_OVERDUE_SECONDS = 0.25
/** A worker that is late twice within this much game time runs a further tick ahead, until it has kept up for as long. */
const CALM_SECONDS = 5
const NO_STATES: States = { state: undefined, current: undefined, sceneState: undefined, use: () => undefined }

/** Has a worker run each tick before it is due, so that the frame which shows it never waits. */
export class WorkerLink implements Link {
  readonly status: Status = emptyStatus()
  ticks: number = 0
  tickMs: number = 0
  timed: boolean = true
  private readonly worker: Worker
  private readonly callbacks: LinkCallbacks
  private readonly receiver: PictureReceiver = new PictureReceiver()
  /** Ticks that are finished and not yet shown, those that are under way, and those that are due and not shown. */
  private readonly finished: Update[] = []
  private inFlight: number = 0
  private overdue: number = 0
  private lastPace: number = 0
  /** The further tick that it runs ahead, as 0 or 1, and the ticks since it last needed that. */
  private spare: number = 0
  private calmTicks: number = Number.POSITIVE_INFINITY
  /** Whether the last tick that was late has still not come. */
  private isStalled: boolean = false
  private readonly classes: ClassNames
  private shown: Update['states']
  private mirrored: States | undefined
  private error: Error | undefined
  private readonly waiting: { resolve(value: unknown): void; reject(error: Error): void }[] = []

  constructor(worker: Worker, callbacks: LinkCallbacks, classes: ClassNames) {
    this.classes = classes
    this.worker = worker
    this.callbacks = callbacks
    worker.onmessage = ({ data }: MessageEvent<FromWorker>): void => this.receive(data)
    worker.onerror = (event: ErrorEvent): void => {
      this.error = new Error(`The game's worker has failed: ${event.message ?? 'it could not be loaded'}.`)
      for (const { reject } of this.waiting.splice(0)) reject(this.error)
    }
  }

  get picture(): Picture {
    return this.receiver.picture
  }

  get states(): States {
    this.mirrored ??= this.shown ? copiedStates(this.shown, this.classes) : NO_STATES
    return this.mirrored
  }

  get behind(): boolean {
    return this.overdue > 0
  }

  advance(clock: Clock, latch: InputLatch): void {
    this.overdue = Math.min(this.overdue + clock.ticks, Math.ceil(MAX_OVERDUE_SECONDS * clock.tickRate) + 1)
    if (clock.ticks > 0) this.adjustSpare(clock)
    this.ticks = Math.min(this.overdue, this.finished.length)
    this.overdue -= this.ticks
    // A worker that is struggling would catch up in jerks, so the game waits for it.
    if (this.overdue > 0 && this.spare > 0 && this.inFlight > 0) {
      this.overdue = 0
      clock.finishTick()
    }
    for (let left = this.ticks; left > 0; left--) this.show(this.finished.shift() as Update)
    if (this.error && this.finished.length === 0) throw this.error
    if (clock.scale === 0) return
    // Go by the shorter of the last two frames, or one long frame would latch the input of many ticks too early.
    const lead = this.spare + Math.max(1, Math.floor(clock.alpha + Math.min(clock.pace, this.lastPace)))
    this.lastPace = clock.pace
    while (this.finished.length + this.inFlight < this.overdue + lead && this.inFlight <= lead) this.request(latch)
  }

  async step(ticks: number, latch: InputLatch): Promise<void> {
    this.overdue = 0
    for (let left = ticks; left > 0; ) {
      const batch = Math.min(left, 64)
      while (this.finished.length + this.inFlight < batch && !this.error) this.request(latch)
      await this.ask({ type: 'hash' })
      for (const update of this.finished.splice(0, batch)) this.show(update)
      if (this.error) throw this.error
      left -= batch
    }
  }

  post(channel: string, data: unknown): void {
    this.worker.postMessage({ type: 'post', channel, data } satisfies ToWorker)
  }

  async ask(command: Command | StartCommand): Promise<unknown> {
    try {
      const answer = await new Promise((resolve, reject) => {
        this.waiting.push({ resolve, reject })
        this.worker.postMessage({ type: 'ask', command } satisfies ToWorker)
        if (command.type === 'dispose' && command.lastWrites) waitForLastWrites()
      })
      for (const status of [this.status, ...this.finished.map((update) => update.status)]) {
        if (command.type === 'switch') status.physics = command.engine
        if (command.type === 'tickRate') status.tickRate = command.rate
      }
      return answer
    } catch (error) {
      if (command.type === 'start') this.worker.terminate()
      throw error
    } finally {
      if (command.type === 'dispose') this.worker.terminate()
    }
  }

  /** Trades a tick of input delay for even motion, as a jitter buffer does. One hitch, however long, is no reason to. */
  private adjustSpare({ ticks, tickRate }: Clock): void {
    const wasCalm = this.calmTicks > CALM_SECONDS * tickRate
    if (this.inFlight > 0 && this.finished.length < this.overdue + this.spare) {
      if (!wasCalm && !this.isStalled) this.spare = 1
      this.isStalled = true
      this.calmTicks = 0
    } else {
      if (wasCalm) this.spare = 0
      this.calmTicks += ticks
    }
  }

  private request(latch: InputLatch): void {
    const frame = new Float32Array(latch.settings.frameSize)
    latch.latch(frame)
    this.inFlight++
    this.worker.postMessage({ type: 'tick', frame } satisfies ToWorker)
  }

  private show({ status, picture, states, sounds, tickMs }: Update): void {
    Object.assign(this.status, status)
    this.receiver.apply(picture)
    this.shown = states
    this.mirrored = undefined
    this.tickMs = tickMs
    if (sounds) this.callbacks.playAudio(sounds)
  }

  private receive(message: FromWorker): void {
    if (message.type === 'ticked') {
      this.inFlight--
      this.isStalled = false
      this.finished.push(message.update)
    } else if (message.type === 'threw') this.error = fromPlainError(message.error)
    else if (message.type === 'store') this.callbacks.store(message.slot, message.text)
    else if (message.type === 'request') this.callbacks.request(message.what)
    else if (message.type === 'send') this.callbacks.send?.(message.channel, message.data)
    else if (message.type === 'warn') this.callbacks.warn(message.message)
    else if (message.error) this.waiting.shift()?.reject(fromPlainError(message.error))
    else {
      if (message.update) for (const update of [...this.finished.splice(0), message.update]) this.show(update)
      this.waiting.shift()?.resolve(message.value)
    }
  }
}
