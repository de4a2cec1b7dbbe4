// What passes between the command and its Deno process, as JSON.
import type { HostOptions } from '../../renderer/sim/api/host.ts'
import type { HostCall } from '../../renderer/sim/systems/host/host-data.ts'
import type { SimRequest } from '../games/sim-game.ts'

export interface ServeJob {
  readonly page: string
  readonly dataFolder: string
  /** The ids under which the page may keep data. */
  readonly games: readonly string[]
  /** Those of them that have a host module. */
  readonly hosted: readonly string[]
  readonly query: string
}

/** Starts a line of Deno's standard output that holds a `RelayedCall`. The reply is a line of its standard input. */
export const HOST_CALL_PREFIX = 'evenstep-host-call '

export interface RelayedCall {
  readonly id: number
  readonly game: string
  /** Without it, the module is only made ready. */
  readonly call?: HostCall
  /** In the first message of `sim`, where the command has not loaded the game. */
  readonly host?: HostOptions
}

export interface RelayedReply {
  readonly id: number
  readonly value?: string
  readonly error?: string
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
