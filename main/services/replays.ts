import { Buffer } from 'node:buffer'
import * as v from 'valibot'
import { keepReplay } from '../storage/kept-replays.ts'
import type { Service } from './dispatcher.ts'

/** A replay of 48 MB. */
const MAX_BASE64_LENGTH = 64 * 1024 * 1024

/** Writes replays to `folder`, one at a time, as each write also clears old ones away. */
export function replaysService(folder: string, games: readonly string[]): Service<'replays'> {
  let queue: Promise<unknown> = Promise.resolve()
  return {
    keep: {
      args: [v.picklist(games), v.picklist(['crash', 'run']), v.pipe(v.string(), v.maxLength(MAX_BASE64_LENGTH))],
      run(_game, reason, base64) {
        const kept = queue.then(() => keepReplay(folder, reason, Buffer.from(base64, 'base64')))
        queue = kept.catch(() => {})
        return kept
      },
    },
  }
}
