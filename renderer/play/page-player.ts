import type { InputLatch } from '../sim/input/latch.ts'
import type { CountedEntity } from '../sim/inspect/census.ts'
import type { Inspection, InspectionEdit } from '../sim/inspect/inspection.ts'
import type { Picture } from '../sim/picture/picture.ts'
import type { GameSettings } from '../sim/settings/settings.ts'
import { FrameLoop } from './frame-loop.ts'
import type { Command, Status } from './link/runner.ts'
import type { GameSource, Player, PlayerOptions } from './player.ts'
import type { Session } from './session.ts'

/** A frame loop with the controls that the inspector, the launcher and tests use. */
export class PagePlayer extends FrameLoop implements Player {
  private readonly leaveHost: () => void

  constructor(session: Session, { host, driven }: PlayerOptions) {
    super(session, driven === true)
    this.leaveHost = host.onClosing((isUnloading) => this.dispose(isUnloading))
  }

  get settings(): GameSettings {
    return this.session.game.settings
  }

  get latch(): InputLatch {
    return this.session.shell.latch
  }

  get picture(): Picture {
    return this.session.link.picture
  }

  get stage(): HTMLElement {
    return this.session.stage.element
  }

  get painter(): Player['painter'] {
    return this.session.game.painterKind
  }

  get tick(): number {
    return this.status.tick
  }

  get physics(): string {
    return this.status.physics
  }

  get tickRate(): number {
    return this.status.tickRate
  }

  get history(): Status {
    return this.status
  }

  get error(): Error | undefined {
    return this.session.error
  }

  get paused(): boolean {
    return this.isPaused
  }

  set paused(paused: boolean) {
    this.isPaused = paused
    this.session.shell.pauseAudio(paused || this.error !== undefined)
  }

  setTickRate(rate: number): Promise<void> {
    return this.ask({ type: 'tickRate', rate })
  }

  switchPhysics(engine: string): Promise<void> {
    return this.ask({ type: 'switch', engine })
  }

  async step(ticks: number = 1): Promise<void> {
    await this.session.step(ticks)
    this.drawWholeTick()
  }

  async rewindTo(tick: number): Promise<void> {
    await this.ask({ type: 'goTo', tick })
    this.drawWholeTick()
  }

  inspect(selection?: Parameters<Player['inspect']>[0]): Promise<Inspection> {
    return this.ask({ type: 'inspect', selection })
  }

  edit(edit: InspectionEdit): Promise<void> {
    return this.ask({ type: 'edit', ...edit })
  }

  census(): Promise<CountedEntity[]> {
    return this.ask({ type: 'census' })
  }

  hash(): Promise<string> {
    return this.ask({ type: 'hash' })
  }

  replay(): Promise<Uint8Array> {
    return this.ask({ type: 'replay' })
  }

  keepReplay(): Promise<string> {
    return this.session.keepReplay('run')
  }

  async reload(source: GameSource): Promise<void> {
    await this.session.reload(source)
    this.session.shell.pauseAudio(this.isPaused)
    this.drawWholeTick()
  }

  capture(): HTMLCanvasElement {
    const { game, stage } = this.session
    this.draw()
    return game.capture(stage)
  }

  dispose(isUnloading: boolean = false): Promise<void> {
    this.stop()
    this.leaveHost()
    return this.session.dispose(isUnloading)
  }

  private get status(): Status {
    return this.session.link.status
  }

  private ask<Answer>(command: Command): Promise<Answer> {
    return this.session.link.ask(command) as Promise<Answer>
  }
}
