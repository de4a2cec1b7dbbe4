import type { EntityData } from './entity.ts'

/**
 * A game's save slots. A name is up to 64 lower-case letters, digits, `-` and `_`, and a slot holds up to 16 MB.
 * Reading is immediate. Writing goes to disk behind the game, and the player is told if it fails.
 */
export interface Saves {
  /** The names of the slots that hold something. */
  list(): string[]
  /** A slot's data, migrated to this version, or undefined if it is empty. Throws if it is damaged or too new. */
  read<Data = unknown>(slot: string): Data | undefined
  /** Keeps plain data. */
  write(slot: string, data: unknown): void
  remove(slot: string): void
  /** Keeps the whole running game, as it is at the end of this tick. */
  saveGame(slot: string): void
  /**
   * Ends this tick by going back to a game that `saveGame` kept, but for the fields of the state that `keep` names.
   * Throws, and changes nothing, if it cannot.
   */
  restoreGame(slot: string, options?: { readonly keep?: readonly string[] }): void
}

/** What a migration can rename. A 'layer' is one of the game's `layers`, and a 'collisionLayer' that of a body. */
export type SavedName = 'asset' | 'scene' | 'layer' | 'collisionLayer' | 'class' | 'system'

/** What a migration can change in a slot, besides the data that it is given. */
export interface OldSave {
  /** The living entities of a saved game, in the order of their spawning. None for a slot of plain data. */
  readonly entities: readonly { name: string | undefined; tag: string | undefined; data: EntityData }[]
  /** Replaces a name wherever Evenstep has stored it. Strings in the game's own data are left as they are. */
  rename(kind: SavedName, from: string, to: string): void
}
