import type { SpawnOptions } from '../../api/entity.ts'
import type { Look } from '../../api/look.ts'
import type { SavedName } from '../../api/saves.ts'
import type { System } from '../../api/system.ts'
import type { Shape } from '../../shapes/shape.ts'
import type { Handle, Marker } from '../data/handle.ts'
import type { ByteCount } from '../data/pages.ts'
import type { EntityRecord, StoredEntity } from '../entities/entity-record.ts'
import type { Core } from './core.ts'

/**
 * The contract of `defineSystem`, for a system that is given the `Core` and so reaches entities by slot, in typed
 * arrays. Its state is one object for the whole run. Every hook runs in the order of the list of systems.
 *
 * `Saved` is what a snapshot in memory holds of it, and is never changed. `Stored` is its schema in a saved game.
 */
export interface CoreSystem<State = unknown, Saved = unknown, Stored = Saved>
  extends Omit<System<State, Saved, Core>, 'save' | 'load'> {
  /** Once in a new game, after every system's `setup`. A game that goes on from a snapshot has `load` instead. */
  start?(core: Core, state: State): void
  /** First in every tick, frozen or not: the code of the game. */
  update?(core: Core, state: State): void
  /** Between `tick` and `lateTick`: the step of physics, and what has to come just before it. */
  step?(core: Core, state: State): void
  /** In place of `tick`, `step` and `lateTick`, while time is frozen. */
  frozenTick?(core: Core, state: State): void
  /** After the clock has advanced, and before the tick is counted and kept in the history. */
  endTick?(core: Core, state: State): void
  /** Wherever the game's code may have spawned or teleported, before those entities' interpolation is reset. */
  settle?(core: Core, state: State): void
  /** Before a ray or a query of the game's: brings up to date the bodies that it has put off changing. */
  beforeQuery?(core: Core, state: State): void
  /** Last in every tick, rewinding or not, and after the start, a restore and the teardown. For draw data and writes. */
  publish?(core: Core, state: State): void
  /** When the game ends by the player's wish, while its entities still exist. */
  teardown?(core: Core, state: State): void

  /** Checks its part of a spawn, and changes nothing. Returns what `addEntity` needs, or undefined for no part. */
  checkSpawn?(core: Core, state: State, spawn: SpawnDraft): unknown
  addEntity?(state: State, slot: number, checked: never): void
  removeEntity?(state: State, slot: number): void
  teleported?(core: Core, state: State, slot: number): void
  /** `before` is undefined at a spawn. `asked` is the part of the look that the game gave in this call. */
  lookChanged?(core: Core, state: State, slot: number, before: EntityRecord | undefined, asked: Look | undefined): void
  /** After the scene's entities are removed: removes what else was made while `core.inScene` was true. */
  leaveScene?(state: State): void
  /** Before a scene's `setup`. */
  enterScene?(state: State): void

  /** It must change nothing that decides how the game goes on. */
  save?(state: State, how: SaveOptions): Saved
  /** Into its state. `saved` is undefined for a game that was saved without this system. */
  load?(core: Core, saved: Saved | undefined, state: State, how: LoadOptions): void
  /** Whether a game that is stored now would go on bit for bit. True unless given. */
  isExact?(state: State): boolean
  /** Before a rewind or a restore that is to leave those fields alone. Returns what puts them back afterwards. */
  keep?(core: Core, state: State, fields: readonly string[], inPlace: boolean): () => void
  /** Adds the data of the game's own that `save` refers to and does not copy. Snapshots keep and restore its contents. */
  listData?(state: State, roots: unknown[]): void
  /** Adds the same data under the names by which errors and replays point at it. */
  nameData?(state: State, names: NamedData): void
  /** Turns what `save` has just returned into its schema. Without this, the two are the same. */
  encode?(saved: Saved, state: State, how: EncodeOptions): Stored
  /** The reverse. It checks the data against this build of the game, and changes nothing. */
  decode?(call: string, stored: Stored, core: Core, how: DecodeOptions): Saved
  /** Changes a name in its stored data, at the wish of a migration. */
  rename?(stored: Stored, kind: SavedName, from: string, to: string): void
  /** Before anything is decoded: changes stored entities that this build could not otherwise make. */
  reviseEntities?(call: string, stored: Stored, entities: readonly StoredEntity[], core: Core): void
  /** After a stored game has been loaded whole. `version` is the game's `saves.version`, if it came from a slot. */
  restored?(core: Core, state: State, version: number | undefined): void
  /** The handle for a marker of its kind. A handle of this game is kept if it stands for the same thing. */
  revive?(core: Core, state: State, marker: Marker): Handle | undefined
  /** Completes such a handle, once the other fields of its marker have been read. */
  link?(handle: Handle, marker: Marker): void
}

/** A spawn that is being checked. A system may fill in what those after it need. */
export interface SpawnDraft {
  readonly call: string
  readonly options: SpawnOptions
  readonly shape: Shape | undefined
  /** Drawn in place of the look's own content. */
  content: EntityRecord['content']
  /** Whether a controller moves its body, in place of the engine. */
  controlled: boolean
}

/** `save` adds the memory that it takes to `bytes`. */
export interface SaveOptions extends ByteCount {
  /** Starts any error. */
  readonly call: string
  /** Whether the snapshot is for the history, and so worth sharing parts with the last such. If not, it is encoded at once. */
  readonly forHistory: boolean
}

export interface LoadOptions {
  /** Whether the frames that follow show the way there, as those of a rewind should. */
  readonly interpolated: boolean
}

export interface EncodeOptions {
  /** Whether to add what only this build can use, with which it goes on bit for bit. */
  readonly exact: boolean
}

export interface DecodeOptions extends EncodeOptions {
  /** By slot. */
  readonly records: readonly (EntityRecord | undefined)[]
}

export interface NamedData {
  [name: string]: unknown
  readonly systems: Record<string, unknown>
}

/** Marks the systems in a game's `systems` that are given the core. It is registered, as they are bundled with the game. */
export const USES_CORE: unique symbol = Symbol.for('evenstep.usesCore')

export function defineCoreSystem<State, Saved = undefined, Stored = Saved>(
  system: CoreSystem<State, Saved, Stored>,
): CoreSystem<State, Saved, Stored> {
  return Object.assign(system, { [USES_CORE]: true })
}
