/** A browser itself refuses to open a database of a newer version. */
const VERSION = 1
/** The waits before each further try. A browser that is still clearing a site's data aborts new connections too. */
const RETRY_DELAYS_MS = [0, 50, 400]

/** An IndexedDB database that opens again after the browser has closed it, as on clearing site data or under pressure. */
export class Database {
  private readonly name: string
  private readonly stores: readonly string[]
  private opening: Promise<IDBDatabase> | undefined
  private connection: IDBDatabase | undefined

  constructor(name: string, stores: readonly string[]) {
    this.name = name
    this.stores = stores
  }

  open(): Promise<IDBDatabase> {
    this.opening ??= new Promise((resolve, reject) => {
      const request = indexedDB.open(this.name, VERSION)
      request.onupgradeneeded = () => {
        for (const store of this.stores) request.result.createObjectStore(store)
      }
      request.onerror = () => reject(request.error)
      request.onsuccess = () => {
        this.connection = request.result
        this.connection.onclose = this.connection.onversionchange = () => this.close()
        resolve(request.result)
      }
    })
    return this.opening
  }

  /**
   * Runs `work` in one durable transaction, and resolves to the result of the request that it returns. If that fails
   * it tries again on a new connection, as browsers do not always say that they have closed the old one.
   */
  transact<Value>(
    store: string,
    mode: IDBTransactionMode,
    work: (store: IDBObjectStore) => IDBRequest,
  ): Promise<Value> {
    const attempt = async (): Promise<Value> => {
      try {
        // With an open connection the transaction starts in this task, which may be the page's last.
        const transaction = (this.connection ?? (await this.open())).transaction(store, mode, { durability: 'strict' })
        const request = work(transaction.objectStore(store))
        return await new Promise((resolve, reject) => {
          transaction.oncomplete = () => resolve(request.result)
          transaction.onabort = () => reject(transaction.error)
        })
      } catch (error) {
        this.close()
        throw error
      }
    }
    let result = attempt()
    for (const ms of RETRY_DELAYS_MS) {
      // A page that is unloading runs no more timers.
      result = result.catch(() => (ms ? new Promise((resolve) => setTimeout(resolve, ms)).then(attempt) : attempt()))
    }
    return result
  }

  private close(): void {
    this.connection?.close()
    this.connection = this.opening = undefined
  }
}
