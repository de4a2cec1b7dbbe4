import { EvenstepError, messageOf } from '../sim/errors/evenstep-error.ts'
import type { Shelf, Storage } from '../sim/host.ts'
import { checkSlot, storedBytes } from '../sim/hosting/check-stored.ts'

/** The database's version. A browser itself refuses to open a newer one. */
const FORMAT = 1
const SHELVES: readonly Shelf[] = ['saves', 'settings']

/** One game's slots in IndexedDB, whose transactions are atomic and run in the order asked. */
export function browserStorage(game: string): Storage {
  let database: Promise<IDBDatabase> | undefined

  async function transact<Value>(
    action: string,
    shelf: Shelf,
    mode: IDBTransactionMode,
    work: (store: IDBObjectStore) => IDBRequest,
  ): Promise<Value> {
    try {
      database ??= openDatabase(`evenstep:${game}`)
      const transaction = (await database).transaction(shelf, mode, { durability: 'strict' })
      const request = work(transaction.objectStore(shelf))
      return await new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(request.result)
        transaction.onabort = () => reject(transaction.error)
      })
    } catch (error) {
      throw new EvenstepError(`Could not ${action}: ${explain(error)}`)
    }
  }

  return {
    list: (shelf) => transact(`list the ${shelf}`, shelf, 'readonly', (store) => store.getAllKeys()),
    read: (shelf, slot) => transact(`read '${slot}'`, shelf, 'readonly', (store) => store.get(slot)),
    async write(shelf, slot, text) {
      checkSlot(slot)
      storedBytes(slot, text)
      await transact(`save '${slot}'`, shelf, 'readwrite', (store) => store.put(text, slot))
    },
    remove: (shelf, slot) => transact(`remove '${slot}'`, shelf, 'readwrite', (store) => store.delete(slot)),
  }
}

function openDatabase(name: string): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, FORMAT)
    request.onupgradeneeded = () => {
      for (const shelf of SHELVES) request.result.createObjectStore(shelf)
    }
    request.onsuccess = () => resolve(request.result)
    request.onerror = () => reject(request.error)
  })
}

function explain(error: unknown): string {
  const name = (error as Error | null)?.name
  if (name === 'QuotaExceededError') return 'the browser has no room left. Free some space.'
  if (name === 'VersionError') return 'the saves are from a newer version of this game, and are left as they are.'
  return messageOf(error)
}
