// What passes between a host module's process and the one that supervises it. Values travel as text from `encodeHostData`.

/** The variable of the environment in which the process is given its `HostConfig`, as JSON. */
export const CONFIG_VARIABLE = 'EVENSTEP_HOST'

/** How to run one game's host module. */
export interface HostConfig {
  /** The folder that `bundleHost` has written. */
  readonly bundle: string
  readonly gameFolder: string
  readonly dataFolder: string
  readonly timeoutSeconds: number
  /** The function that supplies assets, whose reply may be larger than the others'. */
  readonly assets?: string
}

/** What is known of that when an app is built. `bundle` is a path in the app, and a release has no `gameFolder` yet. */
export type StagedHost = Omit<HostConfig, 'gameFolder' | 'dataFolder'> & { readonly gameFolder?: string }

/** The folder of an app that holds its games' bundles. */
export const HOST_FOLDER = 'host'

/** The files in a bundle: ours, which is started, and the game's, which that imports. */
export const PROCESS_FILE = 'process.mjs'
export const MODULE_FILE = 'module.mjs'

/** With no name it is a ping, which any process that is not stuck answers. */
export interface ToHost {
  readonly id: number
  readonly name?: string
  readonly args?: string
}

export interface FromHost {
  readonly id: number
  readonly value?: string
  readonly error?: string
}
