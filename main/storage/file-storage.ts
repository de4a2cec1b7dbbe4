import { readdir, readFile, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { EvenstepError, isEvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import { MAX_STORED_BYTES, type Shelf, SLOT_NAME, type Storage } from '../../renderer/sim/host.ts'
import { checkSlot, storedBytes } from '../../renderer/sim/hosting/check-stored.ts'
import { codeOf, explainDiskFault, makeFolderSynced, renamePatiently, syncFolder, writeSynced } from './disk.ts'
import { type Opened, seal, unseal } from './envelope.ts'

/** Room for a later format with a higher limit to be known as newer, but not for a file that would fill memory. */
const LARGEST_READ_BYTES = 16 * MAX_STORED_BYTES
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

  list(shelf: Shelf): Promise<string[]> {
    return this.#inTurn(`list the ${shelf}`, async () => {
      const names = await readdir(join(this.#folder, shelf)).catch(unlessMissing)
      const slots = (names ?? []).map((name) => SLOT_FILE.exec(name)?.[1] ?? '')
      return [...new Set(slots.filter((slot) => SLOT_NAME.test(slot)))].sort()
    })
  }

  read(shelf: Shelf, slot: string): Promise<string | undefined> {
    return this.#inTurn(`read '${slot}'`, async () => {
      const { newest, previous } = this.#filesOf(shelf, slot)
      const first = await openCopy(newest, slot)
      if (first?.state === 'whole') return first.text
      const second = await openCopy(previous, slot)
      if (second?.state === 'whole') return second.text
      if (!first && !second) return undefined
      throw new EvenstepError(`The save '${slot}' is damaged, and so is any earlier copy. Save over it or remove it.`)
    })
  }

  write(shelf: Shelf, slot: string, text: string): Promise<void> {
    return this.#inTurn(`save '${slot}'`, async () => {
      const { folder, newest, previous, unfinished } = this.#filesOf(shelf, slot)
      const bytes = seal(storedBytes(slot, text))
      const standing = await openCopy(newest, slot)
      // A newer version that was stopped between its two renames has left its save in the other file.
      if (standing?.state !== 'whole') await openCopy(previous, slot)
      await makeFolderSynced(folder)
      try {
        await writeSynced(unfinished, bytes)
      } catch (error) {
        await rm(unfinished, { force: true }).catch(() => {})
        throw error
      }
      // A damaged copy must not push out the last good one.
      if (standing?.state === 'whole') await renamePatiently(newest, previous)
      await renamePatiently(unfinished, newest)
      await syncFolder(folder)
    })
  }

  remove(shelf: Shelf, slot: string): Promise<void> {
    return this.#inTurn(`remove '${slot}'`, async () => {
      const { folder, newest, previous, unfinished } = this.#filesOf(shelf, slot)
      // The newest goes last, so that being stopped half way does not bring an older save back.
      for (const file of [unfinished, previous, newest]) await rm(file, { force: true })
      await syncFolder(folder).catch(unlessMissing)
    })
  }

  /** Resolves once all that has been asked so far is done, or has failed. */
  async settled(): Promise<void> {
    await this.#last
  }

  #filesOf(shelf: Shelf, slot: string): { folder: string; newest: string; previous: string; unfinished: string } {
    checkSlot(slot)
    const folder = join(this.#folder, shelf)
    // The prefix keeps slots such as 'con' and 'nul' from naming a device on Windows.
    const stem = join(folder, `slot-${slot}`)
    return { folder, newest: `${stem}.save`, previous: `${stem}.previous`, unfinished: `${stem}.unfinished` }
  }

  #inTurn<Value>(action: string, work: () => Promise<Value>): Promise<Value> {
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
  const opened: Opened = facts.size > LARGEST_READ_BYTES ? { state: 'damaged' } : unseal(await readFile(path))
  if (opened.state !== 'newer') return opened
  throw new EvenstepError(
    `The save '${slot}' is from a newer version of this game, and is left as it is. Update the game.`,
  )
}

function unlessMissing(error: unknown): undefined {
  if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return undefined
  throw error
}
