import type { WindowOptions } from '../../renderer/sim/api/desktop.ts'
import type { StagedHost } from '../host-module/protocol.ts'

/**
 * All that makes one app differ from another: manifest.json, beside the folders main/, preload/ and page/.
 * The main process is the same code in development and in a package.
 */
export interface Manifest {
  /** The name of the data folder, under the user's folder for application data. May have parts, as `a/b`. */
  readonly dataFolder: string
  readonly title: string
  /** The size of the picture in pixels. */
  readonly size: readonly [number, number]
  /** A CSS colour for the window until the page has drawn. */
  readonly background: string
  readonly window?: WindowOptions
  /** Chromium's. */
  readonly switches?: readonly (readonly [name: string, value?: string])[]
  /** The servers that the page may reach. */
  readonly origins?: readonly string[]
  /** The ids under which the page may keep data. */
  readonly games: readonly string[]
  /** By the id of each game that has one. */
  readonly hostModules?: Readonly<Record<string, StagedHost>>
  /** A PNG for the window, by its path in the app. */
  readonly icon?: string
  /** Allows the developer tools, and repeats the log on standard output. */
  readonly development?: boolean
  /** What the page opens: the query of its URL. */
  readonly query?: string
  /** The page posts one result, which is written to result.json, and the app ends. */
  readonly task?: 'hidden' | 'shown'
}
