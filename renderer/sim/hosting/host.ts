import type { Call, LogLevel, Namespace, ReplayReason } from './services.ts'

/** One game's side of the storage service. */
export interface Storage {
  list(namespace: Namespace): Promise<string[]>
  read(namespace: Namespace, slot: string): Promise<string | undefined>
  write(namespace: Namespace, slot: string, text: string): Promise<void>
  remove(namespace: Namespace, slot: string): Promise<void>
}

/** What Electron, Deno or a plain web page gives a game. Games never see which it is. */
export interface Host {
  /** Reaches every service. The methods below are shorthands for it. */
  readonly call: Call
  /** `game` is the id under which the page lists it. */
  storage(game: string): Storage
  isFullScreen(): Promise<boolean>
  setFullScreen(on: boolean): Promise<void>
  /** Undefined where a page cannot close itself. Runs the closing listeners, and waits for writes in progress. */
  readonly quit: (() => void) | undefined
  log(level: LogLevel, message: string): void
  /** Keeps the replay of a run, and says where it is. */
  keepReplay(game: string, reason: ReplayReason, replay: Uint8Array): Promise<string>
  /** Calls back once, before the window closes. Returns a function that removes the listener. */
  onClosing(listener: () => Promise<void>): () => void
}
