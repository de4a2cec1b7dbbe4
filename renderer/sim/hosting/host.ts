import type { Call, LogLevel, Namespace, ReplayReason } from './services.ts'

/** One game's side of the storage service. */
export interface Storage {
  list(namespace: Namespace): Promise<string[]>
  read(namespace: Namespace, slot: string): Promise<string | undefined>
  write(namespace: Namespace, slot: string, text: string): Promise<void>
  remove(namespace: Namespace, slot: string): Promise<void>
}

/** Where a worker writes what its game saves in `teardown`, while its page is unloading. Plain data. */
export type LastWritesTarget =
  | { readonly kind: 'journal'; readonly game: string; readonly known: Readonly<Record<string, readonly number[]>> }
  | { readonly kind: 'post'; readonly game: string; readonly url: string }

/** What differs in a browser, where a game can be open twice and its page ends without waiting. */
export interface Tab {
  /** Resolves to false if another tab has the game open. */
  isFirst(game: string): Promise<boolean>
  maySave(game: string): boolean
  lastWritesTarget(game: string): LastWritesTarget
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
  /**
   * Calls back once, before the window closes. Returns a function that removes the listener. A page that is
   * unloading does not wait for the listener's promise.
   */
  onClosing(listener: (isUnloading: boolean) => Promise<void>): () => void
  readonly tab?: Tab
}

/** A host module for a run with no window, which waits for each reply. Arguments and values are text from `encodeHostData`. */
export interface BlockingHost {
  call(name: string, args: string): { readonly value?: string; readonly error?: string }
  stop(): void
}
