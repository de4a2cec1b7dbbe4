import { readdir, readFile, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { EvenstepError, isEvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import { checkSlot, MAX_STORED_BYTES, SLOT_NAME, storedBytes } from '../../renderer/sim/hosting/check-stored.ts'
import type { Storage } from '../../renderer/sim/hosting/host.ts'
import type { Namespace } from '../../renderer/sim/hosting/services.ts'
import { codeOf, explainDiskFault, makeFolderSynced, renameWithRetries, syncFolder, writeSynced } from './disk.ts'
import { type Opened, seal, unseal } from './envelope.ts'

/** Room for a later format with a higher limit to be known as newer, but not for a file that would fill memory. */
const MAX_READ_BYTES = 16 * MAX_STORED_BYTES
const SLOT_FILE = /^slot-(.+)\.(?:save|previous)$/

/**
 * One game's slots, each as its newest copy and the last good one before it. A write goes to a third file, and only
 * renames follow, so that at every instant one of the two is whole.
 */
export class FileStorage implements Storage {
  readonly #folder: string
  #last: Promise<unknown> = Promise.resolve()

  constructor(folder: string) {
    this.#folder = folder
  }

  list(namespace: Namespace): Promise<string[]> {
    return this.#enqueue(`list the ${namespace}`, async () => {
      const names = await readdir(join(this.#folder, namespace)).catch(unlessMissing)
      const slots = (names ?? []).map((name) => SLOT_FILE.exec(name)?.[1] ?? '')
      return [...new Set(slots.filter((slot) => SLOT_NAME.test(slot)))].sort()
    })
  }

  read(namespace: Namespace, slot: string): Promise<string | undefined> {
    return this.#enqueue(`read '${slot}'`, async () => {
      const { newest, previous } = this.#filesOf(namespace, slot)
      const first = await openCopy(newest, slot)
      if (first?.state === 'whole') return first.text
      const second = await openCopy(previous, slot)
      if (second?.state === 'whole') return second.text
      if (!first && !second) return undefined
      throw new EvenstepError(`The save '${slot}' is damaged, and so is any earlier copy. Save over it or remove it.`)
    })
  }

  write(namespace: Namespace, slot: string, text: string): Promise<void> {
    return this.#enqueue(`save '${slot}'`, async () => {
      const { folder, newest, previous, unfinished } = this.#filesOf(namespace, slot)
      const bytes = seal(storedBytes(slot, text))
      const existing = await openCopy(newest, slot)
      // A newer version that was stopped between its two renames has left its save in the other file.
      if (existing?.state !== 'whole') await openCopy(previous, slot)
      await makeFolderSynced(folder)
      try {
        await writeSynced(unfinished, bytes)
      } catch (error) {
        await rm(unfinished, { force: true }).catch(() => {})
        throw error
      }
      // A damaged copy must not push out the last good one.
      if (existing?.state === 'whole') await renameWithRetries(newest, previous)
      await renameWithRetries(unfinished, newest)
      await syncFolder(folder)
    })
  }

  remove(namespace: Namespace, slot: string): Promise<void> {
    return this.#enqueue(`remove '${slot}'`, async () => {
      const { folder, newest, previous, unfinished } = this.#filesOf(namespace, slot)
      // The newest goes last, so that being stopped half way does not bring an older save back.
      for (const file of [unfinished, previous, newest]) await rm(file, { force: true })
      await syncFolder(folder).catch(unlessMissing)
    })
  }

  #filesOf(
    namespace: Namespace,
    slot: string,
  ): { folder: string; newest: string; previous: string; unfinished: string } {
    checkSlot(slot)
    const folder = join(this.#folder, namespace)
    // The prefix keeps slots such as 'con' and 'nul' from naming a device on Windows.
    const stem = join(folder, `slot-${slot}`)
    return { folder, newest: `${stem}.save`, previous: `${stem}.previous`, unfinished: `${stem}.unfinished` }
  }

  #enqueue<Value>(action: string, work: () => Promise<Value>): Promise<Value> {
    const result = this.#last.then(work).catch((error: unknown) => {
      if (isEvenstepError(error)) throw error
      throw new EvenstepError(`Could not ${action}: ${explainDiskFault(error, this.#folder)}`)
    })
    this.#last = result.catch(() => {})
    return result
  }
}

/** Undefined if there is no such file. Throws if a newer version wrote it. */
async function openCopy(path: string, slot: string): Promise<Opened | undefined> {
  const facts = await stat(path).catch(unlessMissing)
  if (!facts) return undefined
  const opened: Opened = facts.size > MAX_READ_BYTES ? { state: 'damaged' } : unseal(await readFile(path))
  if (opened.state !== 'newer') return opened
  throw new EvenstepError(
    `The save '${slot}' is from a newer version of this game, and is left as it is. Update the game.`,
  )
}

function unlessMissing(error: unknown): undefined {
  if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return undefined
  throw error
}
