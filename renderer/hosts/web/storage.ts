import { checksum } from '../../sim/core/data/checksum.ts'
import { EvenstepError, isEvenstepError, messageOf } from '../../sim/errors/evenstep-error.ts'
import { checkSlot, storedBytes } from '../../sim/hosting/check-stored.ts'
import type { LastWritesTarget, Storage } from '../../sim/hosting/host.ts'
import { waitForLastWrites } from '../../sim/hosting/last-writes-wait.ts'
import type { Namespace } from '../../sim/hosting/services.ts'
import { Database } from './database.ts'
import { type Change, Journal } from './journal.ts'
import { changedElsewhereError, openElsewhereError, TabLock } from './tab-lock.ts'

/** One game's slots in IndexedDB. A write replaces only a text that this tab has read or written. */
export class BrowserStorage implements Storage {
  readonly lock: TabLock
  private readonly game: string
  private readonly database: Database
  private readonly journal: Journal
  /** By namespace and slot: the checksums of its stored text as this tab knows it, and of its writes in progress. */
  private readonly known: Record<string, readonly number[]> = {}
  private readonly inProgress: Set<Change> = new Set()
  private queue: Promise<unknown>
  private isUnloading: boolean = false

  constructor(game: string) {
    this.game = game
    this.database = new Database(`evenstep:${game}`, ['saves', 'settings'])
    this.journal = new Journal(game)
    this.lock = new TabLock(game)
    // The tab that held the lock before may have left a journal. One that cannot be applied stays for the next start.
    const recover = (): Promise<void> => this.journal.drain((change) => this.apply(change)).catch(console.warn)
    this.queue = this.lock.isFirst.then((isFirst) => {
      if (isFirst) return recover()
      this.lock.acquired.then(() => this.enqueue('recover the saves', recover))
      return undefined
    })
  }

  list(namespace: Namespace): Promise<string[]> {
    return this.enqueue(`list the ${namespace}`, () =>
      this.database.transact(namespace, 'readonly', (store) => store.getAllKeys()),
    )
  }

  read(namespace: Namespace, slot: string): Promise<string | undefined> {
    return this.enqueue(`read '${slot}'`, async () => {
      const text = await this.database.transact<string | undefined>(namespace, 'readonly', (store) => store.get(slot))
      const key = `${namespace}/${slot}`
      if (text !== undefined) this.known[key] = [checksum(text), ...(this.known[key] ?? [])]
      return text
    })
  }

  async write(namespace: Namespace, slot: string, text: string): Promise<void> {
    checkSlot(slot)
    storedBytes(slot, text)
    return this.change(namespace, slot, text)
  }

  remove(namespace: Namespace, slot: string): Promise<void> {
    return this.change(namespace, slot, undefined)
  }

  /** Journals the writes in progress, and from now on every write. */
  startUnloading(): void {
    this.isUnloading = true
    for (const change of this.inProgress) this.journal.add(change)
  }

  /** Lets the next tab have the saves, once the journal is safe. */
  finishUnloading(): void {
    if (this.journal.needsTime) waitForLastWrites()
    this.lock.release()
  }

  lastWritesTarget(): LastWritesTarget {
    return { kind: 'journal', game: this.game, known: this.known }
  }

  private async change(namespace: Namespace, slot: string, text: string | undefined): Promise<void> {
    // A game reads before it writes, and by then it is known who has the lock.
    if (!this.lock.isHeld && !(await this.lock.isFirst)) throw openElsewhereError(slot)
    const key = `${namespace}/${slot}`
    const change = { namespace, slot, text, replaces: this.known[key] ?? [] }
    const sums = text === undefined ? [] : [checksum(text)]
    const known = [...change.replaces, ...sums]
    this.known[key] = known
    if (this.isUnloading) return this.journal.add(change)
    this.inProgress.add(change)
    try {
      if (!(await this.enqueue(`save '${slot}'`, () => this.apply(change)))) throw changedElsewhereError(slot)
      this.known[key] = this.known[key] === known ? sums : this.known[key].slice(-this.inProgress.size)
    } finally {
      this.inProgress.delete(change)
    }
  }

  /** Resolves to false, and changes nothing, if the slot holds another tab's text. */
  private async apply({ namespace, slot, text, replaces }: Change): Promise<boolean> {
    let isOurs = false
    await this.database.transact(namespace, 'readwrite', (store) => {
      const request = store.get(slot)
      request.onsuccess = () => {
        const stored: string | undefined = request.result
        isOurs = stored === undefined || stored === text || replaces.includes(checksum(stored))
        if (isOurs && text === undefined) store.delete(slot)
        else if (isOurs) store.put(text, slot)
      }
      return request
    })
    return isOurs
  }

  /** One at a time, so that a transaction that is tried again cannot overtake a later one. */
  private enqueue<Value>(action: string, work: () => Promise<Value>): Promise<Value> {
    const result = this.queue.then(work).catch((error) => {
      throw isEvenstepError(error) ? error : new EvenstepError(`Could not ${action}: ${explain(error)}`)
    })
    this.queue = result.catch(() => {})
    return result
  }
}

function explain(error: unknown): string {
  const name = (error as Error | null)?.name
  if (name === 'QuotaExceededError') return 'the browser has no room left. Free some space.'
  if (name === 'VersionError') return 'the saves are from a newer version of this game, and are left as they are.'
  return messageOf(error)
}
