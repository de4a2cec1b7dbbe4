import { stat } from 'node:fs/promises'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import { type ReadSlot, readSlots, storeSlot } from '../../renderer/sim/hosting/read-slots.ts'
import { FileStorage } from '../storage/file-storage.ts'

/** A run with no window is far faster than a disk, so of many writes to a slot within this time only the last is made. */
const WRITE_EVERY_MS = 50

/** The saves in a game's data folder, for a run with no window. */
export class DataSaves {
  readonly #folder: string
  readonly #storage: FileStorage
  readonly #unwritten = new Map<string, string | undefined>()
  #dueMs: number = 0

  constructor(folder: string) {
    this.#folder = folder
    this.#storage = new FileStorage(folder)
  }

  /** `option` names the folder's place in an error. A folder that is not there is empty, unless it `mustExist`. */
  async read(option: string, mustExist: boolean): Promise<ReadSlot[]> {
    const facts = await stat(this.#folder).catch(() => undefined)
    if (facts ? facts.isDirectory() : !mustExist) return readSlots(this.#storage)
    throw new EvenstepError(`${option}: ${this.#folder} is not a folder. Name the one that holds saves/.`)
  }

  readonly store = (slot: string, text?: string): void => {
    this.#unwritten.delete(slot)
    this.#unwritten.set(slot, text)
  }

  /** Call between ticks. Returns a promise to wait for, if it is time to write. */
  readonly writeIfDue = (): Promise<void> | undefined =>
    this.#unwritten.size > 0 && performance.now() >= this.#dueMs ? this.write() : undefined

  async write(): Promise<void> {
    const changes = [...this.#unwritten]
    this.#unwritten.clear()
    for (const [slot, text] of changes) await storeSlot(this.#storage, slot, text)
    this.#dueMs = performance.now() + WRITE_EVERY_MS
  }
}
