import process from 'node:process'
import { CONFIG_VARIABLE, type HostConfig } from '../protocol.ts'

/** Where a host module finds and keeps files. Both are full paths. */
export interface Folders {
  /** In a package, the folder that holds the program. Otherwise the folder of the game's file. */
  readonly game: string
  /** The player's data folder, which holds `saves/`. It is made before the module is loaded. */
  readonly data: string
}

const config: Partial<HostConfig> = JSON.parse(process.env[CONFIG_VARIABLE] ?? '{}')

/** Where a host module finds and keeps files. Both are the current folder where a test imports the module itself. */
export const folders: Folders = { game: config.gameFolder ?? process.cwd(), data: config.dataFolder ?? process.cwd() }
