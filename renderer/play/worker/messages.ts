import type { App } from '../../sim/api/context.ts'
import type { Table } from '../../sim/core/data/table.ts'
import { messageOf } from '../../sim/errors/evenstep-error.ts'
import type { SoundReport } from '../../sim/systems/audio/sound-command.ts'
import type { Command, Start, Status } from '../link/runner.ts'
import type { PictureChanges } from './picture-changes.ts'

export type ToWorker =
  | { readonly type: 'tick'; readonly frame: Float32Array }
  | { readonly type: 'post'; readonly channel: string; readonly data: unknown }
  | { readonly type: 'ask'; readonly command: Command | StartCommand }

export interface StartCommand {
  readonly type: 'start'
  readonly start: Start
  /** The assets' files, which the page has fetched. */
  readonly files: ReadonlyMap<string, Uint8Array>
  readonly hostAssets: string | undefined
}

/** How things stand after a tick or a command. */
export interface Update {
  readonly status: Status
  readonly picture: PictureChanges
  /** For a game that has a `draw`. */
  readonly states: Table | undefined
  readonly sounds: SoundReport | undefined
  readonly tickMs: number
}

/** Commands are answered in the order sent. */
export type FromWorker =
  | { readonly type: 'ticked'; readonly update: Update }
  | { readonly type: 'threw'; readonly error: PlainError }
  | { readonly type: 'answer'; readonly value?: unknown; readonly update?: Update; readonly error?: PlainError }
  | { readonly type: 'store'; readonly slot: string; readonly text: string | undefined }
  | { readonly type: 'request'; readonly what: keyof App }
  | { readonly type: 'send'; readonly channel: string; readonly data: unknown }
  | { readonly type: 'warn'; readonly message: string }

/** Sent in place of an error, which would lose its name in a structured clone. */
type PlainError = Pick<Error, 'name' | 'message' | 'stack'>

export function toPlainError(error: unknown): PlainError {
  const { name = 'Error', stack } = error instanceof Error ? error : {}
  return { name, message: messageOf(error), stack }
}

export function fromPlainError(plain: PlainError): Error {
  return Object.assign(new Error(plain.message), plain)
}
