import { Clock } from '../sim/core/clock/clock.ts'
import type { FrameFigures } from './player.ts'
import type { Session } from './session.ts'

/** The most that a frame spends on catching up. */
const CATCH_UP_MS = 40

/** Turns the display's timestamps into fixed ticks and interpolated frames. */
export class FrameLoop {
  readonly figures: FrameFigures = { intervalMs: 0, ticks: 0, tickMs: 0, paintMs: 0, alpha: 0, refreshHz: 0 }
  timeScale: number = 1
  blending: boolean = true
  imitatedHz: number | undefined
  protected isPaused: boolean = false
  protected readonly session: Session
  private readonly clock: Clock
  private readonly driven: boolean
  private listeners: readonly (() => void)[] = []
  /** After a single step or a rewind, the last tick is drawn without interpolation until time moves again. */
  private showsWholeTick: boolean = false
  private lastStampMs: number = Number.NaN
  private request: number | undefined

  /** A driven loop asks the browser for no frames: its owner calls `frame`. */
  constructor(session: Session, driven: boolean) {
    this.session = session
    this.clock = new Clock(session.link.status.tickRate)
    this.driven = driven
    session.onResized = () => this.draw()
    this.draw()
    const loop = (stampMs: number): void => {
      this.request = requestAnimationFrame(loop)
      this.frame(stampMs)
    }
    if (!driven) this.request = requestAnimationFrame(loop)
  }

  frame(stampMs: number): void {
    const hz = this.imitatedHz
    if (hz) this.runFrame((Math.floor((stampMs * hz) / 1000) * 1000) / hz)
    else this.runFrame(stampMs)
  }

  private runFrame(stampMs: number): void {
    const { session, clock, figures, imitatedHz } = this
    const { link, shell, stage } = session
    shell.poll()
    if (session.error || (imitatedHz && stampMs === this.lastStampMs)) return

    clock.follow(link.status, this.isPaused || session.suspended ? 0 : this.timeScale)
    if (!clock.advance(stampMs)) return
    link.timed = this.isMeasured
    session.advance(clock, this.driven ? Number.POSITIVE_INFINITY : CATCH_UP_MS)
    if (session.error) return

    this.showsWholeTick &&= clock.scale === 0
    stage.checkPixelRatio()
    this.draw()

    figures.intervalMs = stampMs - this.lastStampMs || 0
    figures.ticks = link.ticks
    figures.tickMs = link.tickMs
    figures.refreshHz = clock.refreshHz
    this.lastStampMs = stampMs
    for (let i = 0; i < this.listeners.length; i++) this.listeners[i]()
  }

  onFrame(listener: () => void): () => void {
    this.listeners = [...this.listeners, listener]
    return () => {
      this.listeners = this.listeners.filter((other) => other !== listener)
    }
  }

  protected draw(): void {
    const { session, figures } = this
    const startMs = this.isMeasured ? performance.now() : 0
    figures.alpha = this.blending && !this.showsWholeTick && !session.link.behind ? this.clock.alpha : 1
    session.draw(figures)
    if (this.isMeasured) figures.paintMs = performance.now() - startMs
  }

  protected drawWholeTick(): void {
    this.clock.finishTick()
    this.showsWholeTick = true
    this.draw()
  }

  protected stop(): void {
    if (this.request !== undefined) cancelAnimationFrame(this.request)
    this.listeners = []
  }

  /** Reading the time makes garbage, so a frame is timed only while someone looks at its figures. */
  private get isMeasured(): boolean {
    return this.driven || this.listeners.length > 0
  }
}
