// The one channel between a page and its host: `call(service, method, args)`. Arguments and results are JSON.
// Each service is implemented for Electron and Deno in main/services/, and for the web in renderer/hosts/web/.

/** A game's slots are in one namespace, and the player's settings in the other. */
export type Namespace = 'saves' | 'settings'

/** The game threw, or its author asked for the run. */
export type ReplayReason = 'crash' | 'run'

export type LogLevel = 'info' | 'warn' | 'error'

/** Every service, with its methods. `game` is the id under which the page lists a game. */
export interface Services {
  /** Writes are atomic, durable when they resolve, and done in the order asked. */
  storage: {
    list(game: string, namespace: Namespace): string[]
    /** The newest copy that is whole, or undefined for an empty slot. Fails if all are damaged or it is too new. */
    read(game: string, namespace: Namespace, slot: string): string | undefined
    write(game: string, namespace: Namespace, slot: string, text: string): void
    remove(game: string, namespace: Namespace, slot: string): void
  }
  log: {
    write(level: LogLevel, message: string): void
  }
  replays: {
    /** Says where the replay now is. */
    keep(game: string, reason: ReplayReason, base64: string): string
  }
  module: {
    /** Calls a function of the game's host module. The arguments and the result are text from `encodeHostData`. */
    call(game: string, name: string, args: string): string
  }
  window: {
    isFullScreen(): boolean
    setFullScreen(on: boolean): void
    /** Ends the app once the calls before this one have finished. */
    quit(): void
  }
}

export type ArgsOf<Method> = Method extends (...args: infer Args) => unknown ? Args : never
export type ResultOf<Method> = Method extends (...args: never) => infer Result ? Result : never

/** Rejects with the host's error. Calls reach the host in the order made. */
export type Call = <Service extends keyof Services, Method extends keyof Services[Service] & string>(
  service: Service,
  method: Method,
  args: ArgsOf<Services[Service][Method]>,
) => Promise<ResultOf<Services[Service][Method]>>

/** A call, as it travels to another process. */
export interface ServiceRequest {
  readonly service: string
  readonly method: string
  readonly args: readonly unknown[]
}

export type ServiceReply = { value?: unknown } | { error: string }

/** All that Electron's preload gives the page, as `evenstepBridge`. */
export interface Bridge {
  send(request: ServiceRequest): Promise<ServiceReply>
  /** Calls back when the player closes the window, which then waits a moment for `quit`. */
  onClosing(listener: () => void): void
}

/** The most of one message that is logged, in characters. */
export const MAX_LOG_MESSAGE_LENGTH = 16_384

/** The most text, in millions of characters, for a host module's arguments or reply, and for the assets it supplies. */
export const MAX_HOST_DATA_MB = 4
export const MAX_HOST_ASSETS_MB = 40

/** Starts the error of a call to a host module where none runs. */
export const NO_HOST = 'There is no host'
