import type { Clock } from '../../sim/core/clock/clock.ts'
import { liveStates, type States } from '../../sim/game/states.ts'
import type { InputLatch } from '../../sim/input/latch.ts'
import type { Picture } from '../../sim/picture/picture.ts'
import type { Link, LinkCallbacks } from './link.ts'
import { type Command, emptyStatus, type Runner, type Status } from './runner.ts'

/** Runs the ticks in the page, just before the frame that shows them. */
export class LocalLink implements Link {
  readonly picture: Picture
  readonly status: Status = emptyStatus()
  readonly states: States
  readonly behind: boolean = false
  ticks: number = 0
  tickMs: number = 0
  timed: boolean = false
  private readonly runner: Runner
  private readonly callbacks: LinkCallbacks

  constructor(runner: Runner, callbacks: LinkCallbacks) {
    this.runner = runner
    this.callbacks = callbacks
    this.picture = runner.simulation.picture
    this.states = liveStates(runner.simulation.core)
    this.report()
  }

  advance(clock: Clock, latch: InputLatch, budgetMs: number): void {
    this.run(clock.ticks, latch, budgetMs)
  }

  async step(ticks: number, latch: InputLatch): Promise<void> {
    this.run(ticks, latch, Number.POSITIVE_INFINITY)
  }

  post(channel: string, data: unknown): void {
    this.runner.post(channel, data)
  }

  async ask(command: Command): Promise<unknown> {
    const answer = await this.runner.handleCommand(command)
    if (command.type !== 'dispose') this.report()
    return answer
  }

  /** Ticks that do not fit the budget are dropped: a slow machine slows the game, and never freezes it. */
  private run(ticks: number, latch: InputLatch, budgetMs: number): void {
    this.ticks = 0
    if (ticks === 0) return
    const timed = this.timed || ticks > 1
    const startMs = timed ? performance.now() : 0
    let spentMs = 0
    while (this.ticks < ticks && spentMs < budgetMs) {
      latch.latch(this.runner.simulation.core.inputFrame)
      this.runner.step()
      this.ticks++
      if (timed) spentMs = performance.now() - startMs
    }
    this.tickMs = spentMs / this.ticks
    this.report()
  }

  private report(): void {
    this.runner.readStatus(this.status)
    const sounds = this.runner.takeSounds()
    if (sounds) this.callbacks.playAudio(sounds)
  }
}
