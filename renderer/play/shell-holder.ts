import type { Navigation } from '../input/navigation.ts'
import type { App } from '../sim/api/context.ts'
import { checksum } from '../sim/core/data/checksum.ts'
import { InputLatch } from '../sim/input/latch.ts'
import type { Word } from '../sim/languages/english.ts'
import type { Translator } from '../sim/languages/translator.ts'
import type { SoundReport } from '../sim/systems/audio/sound-command.ts'
import { openShell, type Shell } from '../ui/shell/shell.ts'
import type { LoadedGame } from './load-game.ts'
import type { PlayerOptions } from './player.ts'

/**
 * The way to the shell (devices, sound and menu). It hides that there is none during `setup` or in a driven game,
 * and that a hot reload may replace it.
 */
export class ShellHolder {
  /** Made by `open`. */
  latch!: InputLatch
  /** Of the running game's views. */
  navigation: Navigation | undefined
  private shell: Shell | undefined
  private readonly options: PlayerOptions
  private readonly quit: (() => void) | undefined
  private openedFor: LoadedGame | undefined
  /** Requests that wait until the shell is open. Undefined while they are carried out at once. */
  private queue: ((shell: Shell) => void)[] | undefined = []

  constructor(options: PlayerOptions) {
    this.options = options
    this.quit = options.quit ?? options.host.quit
  }

  /** The menu is open, or the window has lost the focus. */
  get paused(): boolean {
    return this.shell?.paused ?? false
  }

  /** In the language that the player has chosen. Undefined while there is no shell. */
  get words(): Translator | undefined {
    return this.shell?.words
  }

  /** A reload that changes nothing that the shell uses keeps it: keys stay down, and the music plays on. */
  async open(stage: HTMLElement, game: LoadedGame): Promise<void> {
    if (this.openedFor && fingerprint(this.openedFor) === fingerprint(game)) return
    const { host, driven, pauseOnBlur } = this.options
    const { source, settings, assets } = game
    const latch = new InputLatch(settings.input)
    const parts = { stage, settings, assets, latch, host, id: source.id, quit: this.quit, pauseOnBlur }
    const shell = driven
      ? undefined
      : await openShell({ ...parts, folder: source.folder, navigation: () => this.navigation })
    this.shell?.dispose()
    this.shell = shell
    this.latch = latch
    this.openedFor = game
  }

  /** Queues requests until `work` has ended, as it may replace the shell. */
  async queueDuring(work: () => Promise<void>): Promise<void> {
    const queue = this.queue ?? []
    this.queue = queue
    try {
      await work()
    } finally {
      this.queue = undefined
      for (const request of queue) this.withShell(request)
    }
  }

  poll(): void {
    this.shell?.poll()
  }

  playAudio(given: SoundReport): void {
    // A replay is heard, but neither changes the viewer's settings nor shakes their pad.
    const report = this.options.replay ? { ...given, requests: [] } : given
    if (this.queue) this.withShell((shell) => shell.play(report))
    else this.shell?.play(report)
  }

  pauseAudio(paused: boolean): void {
    this.shell?.pauseAudio(paused)
  }

  request(what: keyof App): void {
    // Not in the middle of the tick that asks.
    if (what === 'quit') queueMicrotask(() => this.quit?.())
    else this.withShell((shell) => shell[what]())
  }

  /** Shows one of our words in the player's language, or a detail that has no translation, or both. */
  notify(word: Word | undefined, detail: string = ''): void {
    this.withShell((shell) => shell.notify(`${word ? shell.words.word(word) : ''} ${detail}`.trim()))
  }

  dispose(): void {
    this.shell?.dispose()
    this.shell = undefined
  }

  private withShell(request: (shell: Shell) => void): void {
    if (this.queue) this.queue.push(request)
    else if (this.shell) request(this.shell)
  }
}

/** All of a game that the shell depends on. */
function fingerprint({
  settings: { title, size, menu, input, languages },
  assets: { sounds, streams, files },
}: LoadedGame): string {
  const soundSums = Array.from(sounds, ([name, path]) => [
    name,
    streams.has(name) ? path : checksum(files.get(path) ?? ''),
  ])
  return JSON.stringify([title, size, menu, input, languages, soundSums])
}
