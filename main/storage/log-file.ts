import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { type LogLevel, MAX_LOG_MESSAGE_LENGTH } from '../../renderer/sim/hosting/services.ts'

/** Past this the log becomes previous.log, so that the two never hold much more than twice as much. */
const MAX_LOG_BYTES = 1024 * 1024

export type Log = (level: LogLevel, message: string) => void

/** Writes at once, so that the last line before a crash is there. A log that cannot be written never stops a game. */
export function openLog(folder: string): Log {
  const file = join(folder, 'game.log')
  return (level, message) => {
    // Further lines are indented, so that no message can pass for another entry.
    const text = message.slice(0, MAX_LOG_MESSAGE_LENGTH).replace(/\r\n?|\n/g, '\n  ')
    try {
      mkdirSync(folder, { recursive: true })
      const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0
      if (size > MAX_LOG_BYTES) renameSync(file, join(folder, 'previous.log'))
      appendFileSync(file, `${new Date().toISOString()} ${level} ${text}\n`)
    } catch {
      // There is nowhere left to say so.
    }
  }
}
