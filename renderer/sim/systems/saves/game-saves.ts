import type { Saves } from '../../api/saves.ts'
import { text } from '../../errors/check.ts'
import { EvenstepError, isEvenstepError, messageOf } from '../../errors/evenstep-error.ts'
import { show } from '../../errors/wording.ts'
import type { GameParts } from '../../game/game-parts.ts'
import { checkSlot, storedBytes } from '../../hosting/check-stored.ts'
import { detach } from '../../snapshot/detach.ts'
import { copyGraph } from '../../snapshot/graph.ts'
import { checkKeep } from '../../snapshot/keep.ts'
import { fromPortable, type PortableSnapshot, toPortable } from '../../snapshot/portable.ts'
import { rehearse } from '../../snapshot/rehearse.ts'
import { type Snapshot, takeSnapshot } from '../../snapshot/snapshot.ts'
import { isNewer, newerError, readSlot, type SlotHeader, slotText } from './slot-file.ts'

/** What a slot held when the game started: its text, or why the host could not read it. */
export type StoredSlot = string | { readonly unreadable: string }

/** A game's `saves`. It holds every slot in memory, so that reading takes no time and a replay can stand in for the disk. */
export class GameSaves implements Saves {
  readonly slots: Map<string, StoredSlot>
  /** The slots whose contents the game has depended on. */
  readonly touched: Set<string> = new Set()
  /** What the game has asked for in this tick. */
  restoring: { readonly snapshot: Snapshot; readonly keep: readonly string[] } | undefined
  #saving: string[] = []
  readonly #game: GameParts
  readonly #store: (slot: string, text: string | undefined) => void

  /** `store` hears of each change, with no text for a removal. */
  constructor(game: GameParts, slots: Iterable<[string, StoredSlot]>, store: (slot: string, text?: string) => void) {
    this.#game = game
    this.slots = new Map(slots)
    this.#store = store
  }

  list(): string[] {
    return [...this.slots.keys()].sort()
  }

  read<Data>(slot: string): Data | undefined {
    const call = this.#call('read', slot)
    const found = this.#open(call, slot, 'data')
    if (!found) return undefined
    const data = copyGraph(call, found.value, () => undefined).value
    return this.#migrate(call, slot, found.version, data) as Data
  }

  write(slot: string, data: unknown): void {
    const call = this.#writable('write', slot)
    const { value, markers } = detach(call, { data })
    if (markers.length > 0) {
      throw new EvenstepError(`${call}: the data holds a handle. Write its numbers, or use saves.saveGame.`)
    }
    this.#put(call, slot, 'data', value.data)
  }

  remove(slot: string): void {
    this.#writable('remove', slot)
    if (this.slots.delete(slot)) this.#store(slot, undefined)
  }

  saveGame(slot: string): void {
    // Tried now too, so that state which cannot be saved is an error at the call, where a game can catch it.
    takeSnapshot(this.#writable('saveGame', slot), this.#game)
    this.#saving.push(slot)
  }

  restoreGame(slot: string, given: unknown = {}): void {
    const call = this.#call('restoreGame', slot)
    const keep = checkKeep(call, given)
    const found = this.#open(call, slot, 'game')
    if (!found) throw new EvenstepError(`${call}: the slot is empty. Look in saves.list() first.`)
    try {
      const snapshot = fromPortable(call, found.value as PortableSnapshot, this.#game)
      rehearse(call, snapshot, this.#game)
      const { state, scene } = snapshot.holdings.value
      const migrated = this.#migrate(call, slot, found.version, { state, scene }) as { state: unknown; scene: unknown }
      const value = { ...snapshot.holdings.value, state: migrated.state, scene: migrated.scene }
      this.restoring = { snapshot: { ...snapshot, holdings: { ...snapshot.holdings, value } }, keep }
    } catch (error) {
      if (isEvenstepError(error)) throw error
      throw new EvenstepError(`${call}: it is not a game that this version can go on with (${messageOf(error)}).`)
    }
  }

  /** At the end of a tick: keeps the game in the slots that `saveGame` named. */
  finishSaving(): void {
    if (this.#saving.length === 0) return
    const slots = this.#saving
    this.#saving = []
    const portable = toPortable(takeSnapshot('saves.saveGame', this.#game), this.#game)
    for (const slot of slots) this.#put(this.#call('saveGame', slot), slot, 'game', portable)
  }

  #call(method: string, slot: string): string {
    checkSlot(text(`saves.${method}`, 'slot', slot))
    return `saves.${method} '${slot}'`
  }

  #writable(method: string, slot: string): string {
    const call = this.#call(method, slot)
    const stored = this.slots.get(slot)
    if (typeof stored !== 'string' || !isNewer(stored, this.#game.settings.saves.version)) return call
    this.touched.add(slot)
    throw newerError(call)
  }

  #open(call: string, slot: string, kind: SlotHeader['kind']): ReturnType<typeof readSlot> | undefined {
    const { title, saves } = this.#game.settings
    const stored = this.slots.get(slot)
    this.touched.add(slot)
    if (stored === undefined) return undefined
    if (typeof stored !== 'string') throw new EvenstepError(`${call}: ${stored.unreadable}`)
    const found = readSlot(call, stored, saves.version)
    // A game that has been renamed raises its version, and so opens what it wrote under its old title.
    if (found.game !== title && found.version === saves.version) {
      throw new EvenstepError(
        `${call}: it is a save of ${show(found.game)}, not of ${show(title)}. If the game was renamed, raise saves.version.`,
      )
    }
    if (found.kind === kind) return found
    const use = kind === 'data' ? 'a whole game. Use saves.restoreGame' : 'plain data. Use saves.read'
    throw new EvenstepError(`${call}: the slot holds ${use}.`)
  }

  #migrate(call: string, slot: string, from: number, value: unknown): unknown {
    const { version, migrations } = this.#game.settings.saves
    let data = value
    for (let at = from; at < version; at++) {
      const migrate = migrations?.[at]
      if (!migrate) throw new EvenstepError(`${call}: it is of version ${at}. Give defineGame saves.migrations[${at}].`)
      data = migrate(data, slot)
    }
    return data
  }

  #put(call: string, slot: string, kind: SlotHeader['kind'], value: unknown): void {
    const { title, saves } = this.#game.settings
    const written = slotText(call, { game: title, kind, version: saves.version }, value)
    storedBytes(slot, written)
    this.slots.set(slot, written)
    this.#store(slot, written)
  }
}
