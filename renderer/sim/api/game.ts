import type { Adapter } from '../../../physics-adapters/contract.ts'
import type { EngineName } from '../../../physics-adapters/registry/engines.ts'
import type { Pair } from '../errors/check.ts'
import type { AssetDeclaration } from './assets.ts'
import type { CameraOptions } from './camera.ts'
import type { Context, DrawContext } from './context.ts'
import type { DesktopOptions } from './desktop.ts'
import type { HostAssetName, HostOptions } from './host.ts'
import type { InputDeclaration } from './input.ts'
import type { Languages } from './languages.ts'
import type { Blend, LayerOptions } from './look.ts'
import type { MenuOptions } from './menu.ts'
import type { Setting, ValueOf } from './preferences.ts'
import type { OldSave } from './saves.ts'
import type { System } from './system.ts'
import type { ViewDeclaration } from './views.ts'

/** The names that a game declares, so that a typo in one is a compile error. */
export interface Names {
  action: string
  axis: string
  asset: string
  scene: string
  /** The type of each of its own settings. */
  settings?: object
}

/** What a game or one of its scenes does. `State` is plain data and handles. */
export interface Behaviour<State, Shared, N extends Names> {
  /** Builds the world, and returns the state. */
  setup(context: Context<N>, shared: Shared): State
  /** Runs once a tick, before physics. */
  tick?(context: Context<N>, state: NoInfer<State>, shared: Shared): void
  /** Runs once a frame, and draws over the entities in screen coordinates. It must change nothing. */
  draw?(context: DrawContext<N>, state: NoInfer<State>, shared: Shared): void
  /** Runs after `saves.restoreGame`, with the `saves.version` that wrote the save: the place to add what a patch has added. */
  restored?(context: Context<N>, state: NoInfer<State>, version: number, shared: Shared): void
  /** Runs at the end, while the entities still exist. */
  teardown?(context: Context<N>, state: NoInfer<State>, shared: Shared): void
}

/**
 * A part of a game, such as its title or a level. `shared` is the game's own state. The entities, joints, fields and
 * timers that a scene makes are removed when it is left.
 */
export type Scene<State = unknown, Shared = unknown, N extends Names = Names> = Behaviour<State, Shared, N>

/** How a game's saved data has changed between its versions. */
export interface SaveVersions {
  /** The version that this build writes: a whole number from 1. */
  readonly version: number
  /** Under each older version, a function that turns its data into that of the next. `save` reaches the rest of the slot. */
  // biome-ignore lint/suspicious/noExplicitAny: only the game knows the shape of its old data
  readonly migrations?: Readonly<Record<number, (data: any, slot: string, save: OldSave) => unknown>>
}

/** All of a game but its functions and its names. */
export interface GameOptions {
  /** The window's title and the package's name. */
  readonly title?: string
  /** The size of the picture in pixels, 800 × 600 unless given. It is scaled to fit the window. */
  readonly size?: Pair
  /** The engine, 'kinematics' unless given. */
  readonly physics?: EngineName | Adapter
  /** Further engines that `world.switchPhysics` may name. A package holds these and `physics`, and no other. */
  readonly engines?: readonly (EngineName | Adapter)[]
  /** Ticks a second, from 1 to 1000. 60 unless given. */
  readonly tickRate?: number
  /** The most frames a second. Unless given, the display's rate. */
  readonly frameCap?: number
  /** In px/s². None unless given. */
  readonly gravity?: Pair
  /** What is blended between ticks, unless an entity says otherwise. 'all' unless given. */
  readonly blend?: Blend
  /** The colour behind everything. */
  readonly background?: string
  /** Draws images unsmoothed, scales the picture by whole numbers, and puts images on whole pixels. */
  readonly pixelArt?: boolean
  /** Keeps smaller copies of every image, so that one that is drawn at under half its size does not shimmer. */
  readonly mipmaps?: boolean
  /** Groups of entities that scroll together. The layer 'main' is always there. */
  readonly layers?: Readonly<Record<string, LayerOptions>>
  /** Further cameras, for a split screen or a minimap. The camera 'main' is always there, and is drawn first. */
  readonly cameras?: Readonly<Record<string, CameraOptions>>
  /** 'auto' takes WebGL2 where there is hardware for it. 'none' leaves all drawing to the game's views. */
  readonly painter?: 'auto' | 'webgl' | 'canvas' | 'none'
  /** Code that runs in the page, such as an HTML menu or another renderer: `{ shop: './shop.tsx' }`. */
  readonly views?: Readonly<Record<string, ViewDeclaration>>
  /** Runs the ticks in a worker, so that a slow one holds up no frame. Input is one tick later. */
  readonly worker?: boolean
  /** Keeps the last ticks for `time.rewind`, as far as `megabytes` (64 unless given) allows. */
  readonly rewind?: { readonly seconds: number; readonly megabytes?: number }
  /** The version of what the game saves, and how to bring older saves up to it. */
  readonly saves?: SaveVersions
  /** What `defineSystem` made, in the order in which they tick. */
  readonly systems?: readonly System[]
  /** The classes whose instances may be in state and in `data`, under the names by which saves know them. */
  readonly classes?: Readonly<Record<string, abstract new (...parameters: never[]) => object>>
  /** The pause menu. `false` leaves it out, for a game that makes its own. */
  readonly menu?: false | MenuOptions
  /** The languages that a player can choose, each with the game's messages. English alone unless given. */
  readonly languages?: Languages
  /** The path of its host module, which runs outside the page with Node's modules, or that with options. */
  readonly host?: string | HostOptions
  /** The options of its window, and Chromium's switches. */
  readonly desktop?: DesktopOptions
  /** The servers that its page may reach, as in 'https://scores.example.com'. None unless given. */
  readonly origins?: readonly string[]
}

/** What `defineGame` takes and returns. */
export interface Game<
  State = unknown,
  Action extends string = string,
  Axis extends string = string,
  Asset extends string = string,
  SceneName extends string = string,
  Settings = Record<string, Setting>,
> extends GameOptions,
    InputDeclaration<Action, Axis>,
    Behaviour<State, undefined, NamesIn<Action, Axis, Asset, SceneName, Settings>> {
  /** The game's own settings, which the menu shows and `preferences.get` reads. */
  readonly settings?: Settings
  /** The files that are loaded before `setup`. */
  readonly assets?: Readonly<Record<Asset, AssetDeclaration>>
  /** The first is entered after `setup`, unless that names another. */
  readonly scenes?: Readonly<
    // biome-ignore lint/suspicious/noExplicitAny: TypeScript infers a type for each scene only through `defineScene`
    Record<SceneName, Scene<any, NoInfer<State>, NamesIn<Action, Axis, Asset, SceneName, Settings>>>
  >
}

type NamesIn<Action extends string, Axis extends string, Asset extends string, SceneName extends string, Settings> = {
  action: NoInfer<Action>
  axis: NoInfer<Axis>
  asset: NoInfer<Asset> | HostAssetName<never>
  scene: NoInfer<SceneName>
  settings: NoInfer<{ [Name in keyof Settings]: ValueOf<Settings[Name]> }>
}
