import type { App } from '../sim/api/context.ts'
import type { Assets } from '../sim/assets/assets.ts'
import { checksum } from '../sim/core/data/checksum.ts'
import { messageOf } from '../sim/errors/evenstep-error.ts'
import type { Storage } from '../sim/host.ts'
import { InputLatch } from '../sim/input/latch.ts'
import type { GameSettings } from '../sim/settings/settings.ts'
import type { SoundReport } from '../sim/systems/audio/audio-commands.ts'
import { openShell, type Shell } from '../ui/shell/shell.ts'
import type { Listener } from './link/link.ts'
import type { PlayerOptions } from './player.ts'

/** Answers what a game asks of the page, with its storage, and with the shell of devices, sound and menu. */
export class Surroundings implements Listener {
  /** Made by `open`. */
  latch!: InputLatch
  shell: Shell | undefined
  /** A driven game and a replay leave the player's saves alone. */
  readonly storage: Storage | undefined
  private readonly options: PlayerOptions
  private readonly quit: (() => void) | undefined
  private openedFor: [GameSettings, Assets] | undefined
  /** What was asked while there was no shell to do it, as in `setup`. */
  private readonly early: ((shell: Shell) => void)[] = []
  private holding: boolean = true

  constructor(options: PlayerOptions) {
    const { host, source, driven, replay } = options
    this.options = options
    this.quit = options.quit ?? host.quit
    this.storage = driven || replay ? undefined : host.storage(source.id)
  }

  /** After a reload that changed nothing of theirs, the shell stays: keys stay down, and the music plays on. */
  async open(stage: HTMLElement, settings: GameSettings, assets: Assets): Promise<void> {
    if (this.openedFor && fingerprint(...this.openedFor) === fingerprint(settings, assets)) return
    const { host, source, driven, pauseOnBlur } = this.options
    const latch = new InputLatch(settings.input)
    const parts = { stage, settings, assets, latch, host, id: source.id, quit: this.quit, pauseOnBlur }
    const shell = driven ? undefined : await openShell(parts)
    this.shell?.dispose()
    this.shell = shell
    this.latch = latch
    this.openedFor = [settings, assets]
  }

  /** Until `release`, what is asked of the shell waits, as that may be about to change. */
  holdBack(): void {
    this.holding = true
  }

  release(): void {
    this.holding = false
    for (const act of this.early.splice(0)) this.withShell(act)
  }

  hear(report: SoundReport): void {
    if (this.holding) this.withShell((shell) => shell.play(report))
    else this.shell?.play(report)
  }

  store(slot: string, text?: string): void {
    const { storage } = this
    const stored = text === undefined ? storage?.remove('saves', slot) : storage?.write('saves', slot, text)
    stored?.catch((error) => this.warn(messageOf(error)))
  }

  request(what: keyof App): void {
    // Not in the middle of the tick that asks.
    if (what === 'quit') queueMicrotask(() => this.quit?.())
    else this.withShell((shell) => shell[what]())
  }

  warn(message: string): void {
    this.options.host.log('warn', message)
    this.withShell((shell) => shell.notify(message))
  }

  private withShell(act: (shell: Shell) => void): void {
    if (this.holding) this.early.push(act)
    else if (this.shell) act(this.shell)
  }
}

function fingerprint({ title, size, menu, input }: GameSettings, { sounds, files }: Assets): string {
  const heard = Array.from(sounds, ([name, path]) => [name, checksum(files.get(path) ?? '')])
  return JSON.stringify([title, size, menu, input, heard])
}
