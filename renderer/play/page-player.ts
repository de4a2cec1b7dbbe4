import { Clock } from '../sim/core/clock/clock.ts'
import type { InputLatch } from '../sim/input/latch.ts'
import type { Inspection, InspectionEdit } from '../sim/inspect/inspection.ts'
import type { Picture } from '../sim/picture/picture.ts'
import type { GameSettings } from '../sim/settings/settings.ts'
import type { Command, Status } from './link/runner.ts'
import type { FrameFigures, GameSource, Player, PlayerOptions } from './player.ts'
import type { Production } from './production.ts'

/** The most that a frame spends on catching up. */
const CATCH_UP_MS = 40

/** The frame loop, and the controls over it. */
export class PagePlayer implements Player {
  readonly figures: FrameFigures = { intervalMs: 0, ticks: 0, tickMs: 0, paintMs: 0, alpha: 0, refreshHz: 0 }
  timeScale: number = 1
  blending: boolean = true
  imitatedHz: number | undefined
  private readonly production: Production
  private readonly clock: Clock
  private readonly driven: boolean
  private listeners: readonly (() => void)[] = []
  private isPaused: boolean = false
  /** After a single step or a rewind, the last tick is shown as it is until time moves again. */
  private showsWholeTick: boolean = false
  private lastStampMs: number = Number.NaN
  private request: number | undefined

  constructor(production: Production, { driven }: PlayerOptions) {
    this.production = production
    this.clock = new Clock(production.showing.link.status.tickRate)
    this.driven = driven === true
    production.redraw = () => this.draw()
    this.draw()
    const loop = (stampMs: number): void => {
      this.request = requestAnimationFrame(loop)
      this.frame(stampMs)
    }
    if (!driven) this.request = requestAnimationFrame(loop)
  }

  frame(stampMs: number): void {
    const hz = this.imitatedHz
    if (hz) this.show((Math.floor((stampMs * hz) / 1000) * 1000) / hz)
    else this.show(stampMs)
  }

  private show(stampMs: number): void {
    const { production, clock, figures, imitatedHz } = this
    const { shell, latch } = production.surroundings
    const { link } = production.showing
    shell?.poll()
    if (production.error || (imitatedHz && stampMs === this.lastStampMs)) return
    const still = this.isPaused || shell?.paused || production.reloading || link.status.ended
    clock.follow(link.status, still ? 0 : this.timeScale)
    if (!clock.advance(stampMs)) return
    link.timed = this.isWatched
    try {
      link.advance(clock, latch, this.driven ? Number.POSITIVE_INFINITY : CATCH_UP_MS)
    } catch (error) {
      production.stop(error)
      return
    }
    this.showsWholeTick &&= clock.scale === 0
    figures.intervalMs = stampMs - this.lastStampMs || 0
    figures.ticks = link.ticks
    figures.tickMs = link.tickMs
    figures.refreshHz = clock.refreshHz
    this.lastStampMs = stampMs
    production.stage.noticeRatio()
    this.draw()
    for (let i = 0; i < this.listeners.length; i++) this.listeners[i]()
  }

  get settings(): GameSettings {
    return this.production.showing.settings
  }

  get latch(): InputLatch {
    return this.production.surroundings.latch
  }

  get picture(): Picture {
    return this.production.showing.link.picture
  }

  get stage(): HTMLElement {
    return this.production.stage.element
  }

  get painter(): 'webgl' | 'canvas' {
    return this.production.showing.painter.kind
  }

  get tick(): number {
    return this.production.showing.link.status.tick
  }

  get physics(): string {
    return this.production.showing.link.status.physics
  }

  get tickRate(): number {
    return this.production.showing.link.status.tickRate
  }

  get history(): Status {
    return this.production.showing.link.status
  }

  get error(): Error | undefined {
    return this.production.error
  }

  get paused(): boolean {
    return this.isPaused
  }

  set paused(paused: boolean) {
    this.isPaused = paused
    this.production.surroundings.shell?.pauseAudio(paused || this.error !== undefined)
  }

  setTickRate(rate: number): Promise<void> {
    return this.ask({ type: 'tickRate', rate })
  }

  switchPhysics(engine: string): Promise<void> {
    return this.ask({ type: 'switch', engine })
  }

  async step(ticks: number = 1): Promise<void> {
    if (this.error) return
    await this.production.showing.link.step(ticks, this.latch).catch((error) => this.production.stop(error))
    this.showWholeTick()
  }

  async rewindTo(tick: number): Promise<void> {
    await this.ask({ type: 'goTo', tick })
    this.showWholeTick()
  }

  inspect(selection?: Parameters<Player['inspect']>[0]): Promise<Inspection> {
    return this.ask({ type: 'inspect', selection })
  }

  edit(edit: InspectionEdit): Promise<void> {
    return this.ask({ type: 'edit', ...edit })
  }

  hash(): Promise<string> {
    return this.ask({ type: 'hash' })
  }

  replay(): Promise<Uint8Array> {
    return this.ask({ type: 'replay' })
  }

  keepReplay(): Promise<string> {
    return this.production.keepReplay('run')
  }

  async reload(source: GameSource): Promise<void> {
    await this.production.reload(source)
    this.paused = this.isPaused
    this.showWholeTick()
  }

  onFrame(listener: () => void): () => void {
    this.listeners = [...this.listeners, listener]
    return () => {
      this.listeners = this.listeners.filter((other) => other !== listener)
    }
  }

  capture(): HTMLCanvasElement {
    const { stage, showing } = this.production
    const copy = Object.assign(document.createElement('canvas'), { width: stage.width, height: stage.height })
    // A WebGL canvas can be read only in the task that drew it.
    this.draw()
    for (const canvas of showing.canvases) copy.getContext('2d')?.drawImage(canvas, 0, 0)
    return copy
  }

  dispose(): Promise<void> {
    if (this.request !== undefined) cancelAnimationFrame(this.request)
    this.listeners = []
    return this.production.dispose()
  }

  private get isWatched(): boolean {
    return this.driven || this.listeners.length > 0
  }

  private ask<Answer>(command: Command): Promise<Answer> {
    return this.production.showing.link.ask(command) as Promise<Answer>
  }

  private showWholeTick(): void {
    this.clock.finishTick()
    this.showsWholeTick = true
    this.draw()
  }

  private draw(): void {
    const { production, figures } = this
    if (production.error) return
    const startMs = this.isWatched ? performance.now() : 0
    figures.alpha = this.blending && !this.showsWholeTick && !production.showing.link.behind ? this.clock.alpha : 1
    try {
      production.showing.draw(figures)
    } catch (error) {
      production.stop(error)
    }
    if (this.isWatched) figures.paintMs = performance.now() - startMs
  }
}
