/** The most that one stored text may hold, in UTF-8 bytes. */
export const MAX_STORED_BYTES = 16 * 1024 * 1024

/** Lower case only, so that two slots never share a file where the disk ignores case. */
export const SLOT_NAME = /^[a-z0-9][a-z0-9_-]{0,63}$/

/** A game keeps its slots on one shelf, and Evenstep keeps the player's settings on the other. */
export type Shelf = 'saves' | 'settings'

/** One game's texts, kept between runs. Writes are atomic, durable when they resolve, and done in the order asked. */
export interface Storage {
  list(shelf: Shelf): Promise<string[]>
  /** The newest copy that is whole, or undefined for an empty slot. Rejects if all are damaged or it is too new. */
  read(shelf: Shelf, slot: string): Promise<string | undefined>
  write(shelf: Shelf, slot: string, text: string): Promise<void>
  remove(shelf: Shelf, slot: string): Promise<void>
}

/** The game threw, or its author asked for the run. */
export type ReplayReason = 'crash' | 'run'

/** What Electron, Deno or a plain web page gives a game. Games never see which it is. */
export interface Host {
  /** `game` is the id under which the page lists it. */
  storage(game: string): Storage
  isFullScreen(): Promise<boolean>
  setFullScreen(on: boolean): Promise<void>
  /** Undefined where a page cannot close itself. Waits for writes that are under way. */
  readonly quit: (() => void) | undefined
  log(level: 'info' | 'warn' | 'error', message: string): void
  /** Keeps the replay of a run, and says where it is. */
  keepReplay(game: string, reason: ReplayReason, replay: Uint8Array): Promise<string>
}
