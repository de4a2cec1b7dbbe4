import Matter from 'matter-js'
import type { Context } from '../../sim/api/context.ts'
import { followPointer } from './mouse.ts'
import { withGameClock } from './without-page.ts'

/** The longest update that matter-js takes without a warning is one sixtieth of a second. */
const MIN_UPDATE_RATE = 60
/** Keeps rounding from delaying an update that is just due, in milliseconds. */
const ROUNDING_MS = 1e-6

/** Steps one engine, as its `Runner` would if it had one. */
export class MatterRun {
  readonly engine: Matter.Engine
  private readonly mouse: Matter.Mouse
  private readonly runner: Matter.Runner | undefined
  private owedMs = 0

  constructor(engine: Matter.Engine, mouse: Matter.Mouse, runner: Matter.Runner | undefined) {
    this.engine = engine
    this.mouse = mouse
    this.runner = runner
  }

  step({ input, time }: Context): void {
    followPointer(this.mouse, input.pointer)
    withGameClock(time, () => {
      if (this.runner) this.tickRunner(this.runner, 1000 / time.tickRate)
      else this.update(time.tickRate)
    })
  }

  private update(tickRate: number): void {
    const updates = Math.ceil(MIN_UPDATE_RATE / tickRate)
    for (let left = updates; left > 0; left--) Matter.Engine.update(this.engine, 1000 / (tickRate * updates))
  }

  /** `Runner.tick` would drop updates on a slow machine, and a replay could not repeat that. */
  private tickRunner(runner: Matter.Runner, tickMs: number): void {
    if (!runner.enabled || !(runner.delta > 0)) return
    const event = { timestamp: this.engine.timing.timestamp }
    Matter.Events.trigger(runner, 'beforeTick tick', event)
    for (this.owedMs += tickMs; this.owedMs >= runner.delta - ROUNDING_MS; this.owedMs -= runner.delta) {
      Matter.Events.trigger(runner, 'beforeUpdate', event)
      Matter.Engine.update(this.engine, runner.delta)
      Matter.Events.trigger(runner, 'afterUpdate', event)
    }
    Matter.Events.trigger(runner, 'afterTick', event)
  }
}
