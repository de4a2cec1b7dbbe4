import type { Adapter } from '../../../../physics-adapters/contract.ts'
import type { Saves } from '../../api/saves.ts'
import { checkKeep } from '../../core/clock/check-keep.ts'
import { UnsavableError } from '../../core/data/data-kind.ts'
import { flatten } from '../../core/data/flatten.ts'
import type { Table } from '../../core/data/table.ts'
import { dryRun } from '../../core/snapshots/dry-run.ts'
import { requireRestorableSystems } from '../../core/snapshots/game-system.ts'
import { storeGame } from '../../core/snapshots/stored-game.ts'
import type { Core, Restore, StoredSlot } from '../../core/world/core.ts'
import { text } from '../../errors/check.ts'
import { EvenstepError, isEvenstepError, messageOf } from '../../errors/evenstep-error.ts'
import { show } from '../../errors/wording.ts'
import { checkSlot, storedBytes } from '../../hosting/check-stored.ts'
import { migrateData, migrateGame, type OpenSlot } from './migrate-slot.ts'
import { isNewer, newerError, readSlot, type SlotHeader, slotText } from './slot-file.ts'

/** A game's `saves`. It holds every slot in memory, so that reading takes no time and a replay can stand in for the disk. */
export class GameSaves implements Saves {
  readonly slots: Map<string, StoredSlot>
  /** The slots whose contents the game has depended on. */
  readonly opened: Set<string> = new Set()
  /** The slots that `saveGame` has named in this tick. Until its end, each holds the game as it was at the call. */
  readonly #saving: Set<string> = new Set()
  /** One of those that `restoreGame` has named too. */
  #restoring: string | undefined
  #hasWarnedOfSize: boolean = false
  readonly #core: Core
  readonly #adapter: () => Adapter

  /** `adapter` gives the engine that is running. */
  constructor(core: Core, adapter: () => Adapter) {
    this.#core = core
    this.#adapter = adapter
    this.slots = new Map(core.origin.slots)
  }

  list(): string[] {
    return [...this.slots.keys()].sort()
  }

  read<Data>(slot: string): Data | undefined {
    const found = this.#open(this.#call('read', slot), slot, 'data')
    if (!found) return undefined
    try {
      return migrateData(this.#core, found).finishData() as Data
    } catch (error) {
      // An error in the game's own migration keeps its stack.
      if (isEvenstepError(error) || found.version < this.#core.settings.saves.version) throw error
      throw new EvenstepError(`${found.call}: it is damaged (${messageOf(error)}). Save again.`)
    }
  }

  write(slot: string, data: unknown): void {
    const call = this.#writable('write', slot)
    const markerOf = (): never => {
      throw new EvenstepError(`${call}: the data holds a handle. Write its numbers, or use saves.saveGame.`)
    }
    let table: Table
    try {
      table = flatten(call, data, { classes: this.#core.settings.classes, markerOf })
    } catch (error) {
      throw error instanceof UnsavableError ? new UnsavableError(call, ['data', ...error.path], error.what) : error
    }
    this.#put(slot, this.#textOf(slot, 'data', table))
  }

  remove(slot: string): void {
    this.#writable('remove', slot)
    if (this.slots.has(slot)) this.#put(slot, undefined)
  }

  saveGame(slot: string): void {
    // It is written out now too, so that whatever cannot be kept is an error at the call, where a game can catch it.
    const call = this.#writable('saveGame', slot)
    this.slots.set(slot, this.#textOf(slot, 'game', storeGame(call, this.#core, { exact: false })))
    this.#saving.add(slot)
  }

  restoreGame(slot: string, given: unknown = {}): void {
    const call = this.#call('restoreGame', slot)
    const keep = checkKeep(call, given)
    requireRestorableSystems(call, this.#core)
    this.#core.restore = this.#prepare(call, slot, keep)
    this.#restoring = this.#saving.has(slot) ? slot : undefined
  }

  /** At the end of a tick: keeps the game as it is now in the slots that `saveGame` named. */
  finishSaving(): void {
    if (this.#saving.size === 0) return
    const core = this.#core
    for (const slot of this.#saving) {
      this.#put(slot, this.#finalText(slot))
      if (slot === this.#restoring && core.restore)
        core.restore = this.#prepare(core.restore.call, slot, core.restore.keep)
    }
    this.#restoring = undefined
  }

  /** The call was accepted, so this never throws: it falls back on less and less, and at last on the game as it was then. */
  #finalText(slot: string): string {
    const call = this.#call('saveGame', slot)
    const { warn } = this.#core.origin.callbacks
    for (const exact of [true, false]) {
      try {
        const written = this.#textOf(slot, 'game', storeGame(call, this.#core, { exact }))
        if (exact || this.#hasWarnedOfSize) return written
        this.#hasWarnedOfSize = true
        warn(
          `${call}: the engine's own snapshot does not fit the slot, so the game will not go on from it bit for bit.`,
        )
        return written
      } catch (error) {
        if (!exact)
          warn(`${messageOf(error)} That came about after the call, so the slot holds the game as it was at the call.`)
      }
    }
    return this.slots.get(slot) as string
  }

  #prepare(call: string, slot: string, keep: Restore['keep']): Restore {
    const found = this.#open(call, slot, 'game')
    if (!found) throw new EvenstepError(`${call}: the slot is empty. Look in saves.list() first.`)
    try {
      const restore = { call, keep, table: migrateGame(this.#core, found), version: found.version, exact: true }
      try {
        dryRun(this.#core, this.#adapter(), restore)
        return restore
      } catch {
        // An engine that cannot take its own snapshot back is no reason to lose the save.
        dryRun(this.#core, this.#adapter(), { ...restore, exact: false })
        return { ...restore, exact: false }
      }
    } catch (error) {
      if (isEvenstepError(error)) throw error
      throw new EvenstepError(`${call}: it is not a game that this version can go on with (${messageOf(error)}).`)
    }
  }

  #call(method: string, slot: string): string {
    checkSlot(text(`saves.${method}`, 'slot', slot))
    return `saves.${method} '${slot}'`
  }

  #writable(method: string, slot: string): string {
    const call = this.#call(method, slot)
    const stored = this.slots.get(slot)
    if (typeof stored !== 'string' || !isNewer(stored, this.#core.settings.saves.version)) return call
    this.opened.add(slot)
    throw newerError(call)
  }

  #open(call: string, slot: string, kind: SlotHeader['kind']): OpenSlot | undefined {
    const { title, saves } = this.#core.settings
    const stored = this.slots.get(slot)
    this.opened.add(slot)
    if (stored === undefined) return undefined
    if (typeof stored !== 'string') throw new EvenstepError(`${call}: ${stored.unreadable}`)
    const found = readSlot(call, stored, saves.version)
    // A game that has been renamed raises its version, and so opens what it wrote under its old title.
    if (found.game !== title && found.version === saves.version) {
      throw new EvenstepError(
        `${call}: it is a save of ${show(found.game)}, not of ${show(title)}. If the game was renamed, raise saves.version.`,
      )
    }
    if (found.kind === kind) return { ...found, call, slot }
    const use = kind === 'data' ? 'a whole game. Use saves.restoreGame' : 'plain data. Use saves.read'
    throw new EvenstepError(`${call}: the slot holds ${use}.`)
  }

  /** Throws if a slot cannot hold it. */
  #textOf(slot: string, kind: SlotHeader['kind'], table: Table): string {
    const { title, saves } = this.#core.settings
    const written = slotText({ game: title, kind, version: saves.version }, table)
    storedBytes(slot, written)
    return written
  }

  /** The last call for a slot wins, so this also calls off a `saveGame` that is waiting. */
  #put(slot: string, written: string | undefined): void {
    this.#saving.delete(slot)
    if (written === undefined) this.slots.delete(slot)
    else this.slots.set(slot, written)
    this.#core.origin.callbacks.store(slot, written)
  }
}
