import { EvenstepError, messageOf } from '../../sim/errors/evenstep-error.ts'
import { checkSlot, storedBytes } from '../../sim/hosting/check-stored.ts'
import type { Storage } from '../../sim/hosting/host.ts'
import type { Namespace } from '../../sim/hosting/services.ts'
import type { LocalService } from './local-call.ts'

/** The database's version. A browser itself refuses to open a newer one. */
const FORMAT = 1
const NAMESPACES: readonly Namespace[] = ['saves', 'settings']

export function browserStorage(): LocalService<'storage'> {
  const storages = new Map<string, Storage>()
  const of = (game: string): Storage =>
    storages.get(game) ?? (storages.set(game, gameStorage(game)).get(game) as Storage)
  return {
    list: (game, ...rest) => of(game).list(...rest),
    read: (game, ...rest) => of(game).read(...rest),
    write: (game, ...rest) => of(game).write(...rest),
    remove: (game, ...rest) => of(game).remove(...rest),
  }
}

/** One game's slots in IndexedDB, whose transactions are atomic and run in the order asked. */
function gameStorage(game: string): Storage {
  let database: Promise<IDBDatabase> | undefined

  async function transact<Value>(
    action: string,
    namespace: Namespace,
    mode: IDBTransactionMode,
    work: (store: IDBObjectStore) => IDBRequest,
  ): Promise<Value> {
    try {
      database ??= openDatabase(`evenstep:${game}`)
      const transaction = (await database).transaction(namespace, mode, { durability: 'strict' })
      const request = work(transaction.objectStore(namespace))
      return await new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(request.result)
        transaction.onabort = () => reject(transaction.error)
      })
    } catch (error) {
      throw new EvenstepError(`Could not ${action}: ${explain(error)}`)
    }
  }

  return {
    list: (namespace) => transact(`list the ${namespace}`, namespace, 'readonly', (store) => store.getAllKeys()),
    read: (namespace, slot) => transact(`read '${slot}'`, namespace, 'readonly', (store) => store.get(slot)),
    async write(namespace, slot, text) {
      checkSlot(slot)
      storedBytes(slot, text)
      await transact(`save '${slot}'`, namespace, 'readwrite', (store) => store.put(text, slot))
    },
    remove: (namespace, slot) => transact(`remove '${slot}'`, namespace, 'readwrite', (store) => store.delete(slot)),
  }
}

function openDatabase(name: string): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, FORMAT)
    request.onupgradeneeded = () => {
      for (const namespace of NAMESPACES) request.result.createObjectStore(namespace)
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
