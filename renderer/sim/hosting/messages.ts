import type { ReplayReason, Shelf } from '../host.ts'

/** What a page asks of the process that holds its files. All of it is JSON. */
export type DataRequest =
  | { kind: 'list'; game: string; shelf: Shelf }
  | { kind: 'read'; game: string; shelf: Shelf; slot: string }
  | { kind: 'write'; game: string; shelf: Shelf; slot: string; text: string }
  | { kind: 'remove'; game: string; shelf: Shelf; slot: string }
  | { kind: 'log'; level: 'info' | 'warn' | 'error'; message: string }
  | { kind: 'keepReplay'; game: string; reason: ReplayReason; base64: string }

/** What a page asks of its Electron window. */
export type WindowRequest = { kind: 'isFullScreen' } | { kind: 'setFullScreen'; on: boolean } | { kind: 'quit' }

export type Reply = { value?: unknown } | { error: string }

/** All that Electron's preload gives the page, as `evenstepBridge`. */
export interface Bridge {
  send(request: DataRequest | WindowRequest): Promise<Reply>
  /** Calls back when the player closes the window, which then waits a moment for `quit`. */
  onClosing(listener: () => void): void
}

/** The most of one message that is logged, in characters. */
export const LONGEST_LOG_MESSAGE = 16_384
