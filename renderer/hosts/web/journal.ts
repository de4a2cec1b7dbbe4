// A page that is unloading cannot wait for IndexedDB. It leaves its last writes here, and the next start applies them.
import type { Namespace } from '../../sim/hosting/services.ts'
import { Database } from './database.ts'

/** A write, or with no text a removal. */
export interface Change {
  readonly namespace: Namespace
  readonly slot: string
  readonly text?: string
  /** The checksums of the texts that it may replace. Any other text there is another tab's. */
  readonly replaces: readonly number[]
}

const STORE = 'changes'

/** One game's journal. It is in localStorage, which is synchronous, or else in a database of its own. */
export class Journal {
  /** Whether a change has gone to the database, which needs a moment to keep it. */
  needsTime: boolean = false
  private readonly prefix: string
  private readonly database: Database
  /** Keeps this tab's changes apart from those of another that unloads, and sorts them by which did so first. */
  private stamp: string | undefined

  constructor(game: string) {
    this.prefix = `evenstep-journal:${JSON.stringify(game)}:`
    this.database = new Database(`evenstep-journal:${game}`, [STORE])
  }

  /** Opens the database, for which there is no time once the page is unloading. */
  prepare(): void {
    this.database.open().catch(() => {})
  }

  /** Replaces this tab's earlier change of that slot. */
  add(change: Change): void {
    this.stamp ??= `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))}`
    const key = `${this.prefix}${this.stamp}/${change.namespace}/${change.slot}`
    try {
      localStorage.setItem(key, JSON.stringify(change))
    } catch {
      // A worker has no localStorage, and a page's holds about 5 MB. An explicit commit needs no further task.
      const put = (store: IDBObjectStore): IDBRequest => {
        const request = store.put(change, key)
        store.transaction.commit()
        return request
      }
      this.needsTime = true
      this.database.transact(STORE, 'readwrite', put).catch(() => {})
    }
  }

  /** Hands over each change, oldest first, and forgets it once `apply` has resolved. */
  async drain(apply: (change: Change) => Promise<unknown>): Promise<void> {
    const { database } = this
    const local = new Map(this.inLocalStorage())
    const others = await database.transact<string[]>(STORE, 'readonly', (store) => store.getAllKeys())
    for (const key of [...local.keys(), ...others].sort()) {
      const json = local.get(key)
      await apply(json ? JSON.parse(json) : await database.transact(STORE, 'readonly', (store) => store.get(key)))
      if (local.delete(key)) localStorage.removeItem(key)
      else await database.transact(STORE, 'readwrite', (store) => store.delete(key))
    }
  }

  private inLocalStorage(): [string, string][] {
    try {
      return Object.entries(localStorage).filter(([key]) => key.startsWith(this.prefix))
    } catch {
      // The browser denies this page localStorage, so nothing was put there.
      return []
    }
  }
}
