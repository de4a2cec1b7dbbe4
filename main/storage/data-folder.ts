import { Buffer } from 'node:buffer'
import { join } from 'node:path'
import * as v from 'valibot'
import { messageOf } from '../../renderer/sim/errors/evenstep-error.ts'
import { type DataRequest, LONGEST_LOG_MESSAGE, type Reply } from '../../renderer/sim/hosting/messages.ts'
import { FileStorage } from './file-storage.ts'
import { folderNameOf } from './folder-name.ts'
import { keepReplay } from './kept-replays.ts'
import { type Log, openLog } from './log-file.ts'

/** A replay of 48 MB. */
const LONGEST_REPLAY_BASE64 = 64 * 1024 * 1024

const game = v.string()
const shelf = v.picklist(['saves', 'settings'])
const slot = v.pipe(v.string(), v.maxLength(256))
const dataRequest: v.GenericSchema<DataRequest> = v.variant('kind', [
  v.strictObject({ kind: v.literal('list'), game, shelf }),
  v.strictObject({ kind: v.literal('read'), game, shelf, slot }),
  v.strictObject({ kind: v.literal('write'), game, shelf, slot, text: v.string() }),
  v.strictObject({ kind: v.literal('remove'), game, shelf, slot }),
  v.strictObject({
    kind: v.literal('log'),
    level: v.picklist(['info', 'warn', 'error']),
    message: v.pipe(v.string(), v.maxLength(LONGEST_LOG_MESSAGE)),
  }),
  v.strictObject({
    kind: v.literal('keepReplay'),
    game,
    reason: v.picklist(['crash', 'run']),
    base64: v.pipe(v.string(), v.maxLength(LONGEST_REPLAY_BASE64)),
  }),
])

/** An app's saves, settings, log and replays, and the only door through which its page reaches them. */
export class DataFolder {
  readonly log: Log
  readonly #logs: string
  readonly #storages: ReadonlyMap<string, FileStorage>
  #lastReplay: Promise<unknown> = Promise.resolve()

  /** `games` are the ids that the page may name. `echo` also hears all that is logged. */
  constructor(folder: string, games: readonly string[], echo?: Log) {
    this.#logs = join(folder, 'logs')
    const toFile = openLog(this.#logs)
    this.log = (level, message) => {
      toFile(level, message)
      echo?.(level, message)
    }
    const folderOf = (id: string): string => (games.length === 1 ? folder : join(folder, 'games', folderNameOf(id)))
    this.#storages = new Map(games.map((id) => [id, new FileStorage(folderOf(id))]))
  }

  /** Takes anything at all, and never rejects. */
  async answer(message: unknown): Promise<Reply> {
    try {
      const request = v.safeParse(dataRequest, message, { abortEarly: true })
      if (request.success) return { value: await this.#carryOut(request.output) }
      return { error: `The host refused a message: its ${v.getDotPath(request.issues[0]) ?? 'form'} is wrong.` }
    } catch (error) {
      return { error: messageOf(error) }
    }
  }

  /** Resolves once every write that is under way has ended. */
  async settled(): Promise<void> {
    await Promise.all([this.#lastReplay, ...[...this.#storages.values()].map((storage) => storage.settled())])
  }

  #carryOut(request: DataRequest): unknown {
    if (request.kind === 'log') return this.log(request.level, request.message)
    const storage = this.#storages.get(request.game)
    if (!storage) throw new Error('The host refused a message: it names a game that this app does not hold.')
    switch (request.kind) {
      case 'list':
        return storage.list(request.shelf)
      case 'read':
        return storage.read(request.shelf, request.slot)
      case 'write':
        return storage.write(request.shelf, request.slot, request.text)
      case 'remove':
        return storage.remove(request.shelf, request.slot)
      case 'keepReplay': {
        const kept = this.#lastReplay.then(() =>
          keepReplay(this.#logs, request.reason, Buffer.from(request.base64, 'base64')),
        )
        this.#lastReplay = kept.catch(() => {})
        return kept
      }
    }
  }
}
