import type { Clock } from '../../sim/core/clock/clock.ts'
import type { Callbacks } from '../../sim/core/world/callbacks.ts'
import type { States } from '../../sim/game/states.ts'
import type { InputLatch } from '../../sim/input/latch.ts'
import type { Picture } from '../../sim/picture/picture.ts'
import type { SoundReport } from '../../sim/systems/audio/sound-command.ts'
import type { Command, Status } from './runner.ts'

/** What a running game asks of the page. */
export interface LinkCallbacks extends Callbacks {
  playAudio(report: SoundReport): void
}

/** A page's way to its simulation, which is in the page too or in a worker. */
export interface Link {
  readonly picture: Picture
  readonly status: Status
  readonly states: States
  /** How many ticks the last `advance` showed, and what each took where it ran. */
  readonly ticks: number
  readonly tickMs: number
  /** Whether `tickMs` is wanted. Reading the time makes garbage. */
  timed: boolean
  /** Whether the picture is behind the clock, waiting for a tick. It is then drawn as it is. */
  readonly behind: boolean
  /** Shows the ticks that the clock has made due, as far as `budgetMs` allows. Throws what the game throws. */
  advance(clock: Clock, latch: InputLatch, budgetMs: number): void
  /** Shows exactly that many more ticks. */
  step(ticks: number, latch: InputLatch): Promise<void>
  /** Queues plain data as part of the next tick's input. A replay ignores it. */
  post(channel: string, data: unknown): void
  ask(command: Command): Promise<unknown>
}
