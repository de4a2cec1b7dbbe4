// What passes between the command and its Deno process, as JSON.
import type { SimRequest } from '../games/sim-game.ts'

export interface ServeJob {
  readonly page: string
  readonly dataFolder: string
  /** The ids under which the page may keep data. */
  readonly games: readonly string[]
  readonly query: string
}

export interface SimJob {
  /** The URL of the game's bundle. */
  readonly module: string
  /** Where its assets are. */
  readonly folder: string
  readonly request: SimRequest
}

export interface SimReply {
  readonly run?: { readonly title: string; readonly report: unknown; readonly replayBase64: string }
  readonly error?: { readonly name: string; readonly message: string; readonly stack: string }
}
