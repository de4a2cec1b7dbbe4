import { join } from 'node:path'
import { type Log, openLog } from '../storage/log-file.ts'
import type { Service } from './dispatcher.ts'
import { logService } from './log.ts'
import { replaysService } from './replays.ts'
import { storageService } from './storage.ts'

/** An app's saves, settings, log and replays. */
export interface DataFolder {
  readonly path: string
  readonly log: Log
  /** The services that Electron and Deno share. */
  readonly services: { readonly [Name in 'storage' | 'log' | 'replays']: Service<Name> }
}

/** `games` are the ids that the page may name. `echo` is also given all that is logged. */
export function openDataFolder(path: string, games: readonly string[], echo?: Log): DataFolder {
  const logs = join(path, 'logs')
  const toFile = openLog(logs)
  const log: Log = (level, message) => {
    toFile(level, message)
    echo?.(level, message)
  }
  const services = { storage: storageService(path, games), log: logService(log), replays: replaysService(logs, games) }
  return { path, log, services }
}
