import type { Pair } from '../errors/check.ts'
import type { DataAssets } from './assets.ts'
import type { Audio } from './audio.ts'
import type { Camera } from './camera.ts'
import type { Entity } from './entity.ts'
import type { Names } from './game.ts'
import type { GameHost } from './host.ts'
import type { Input } from './input.ts'
import type { Translate } from './languages.ts'
import type { Preferences } from './preferences.ts'
import type { Saves } from './saves.ts'
import type { Time, Timers, TweenOptions } from './timing.ts'
import type { Views } from './views.ts'
import type { World } from './world.ts'

/** What `setup`, `tick` and `teardown` are given. */
export interface Context<N extends Names = Names> {
  readonly world: World<N['asset']>
  readonly input: Input<N['action'], N['axis']>
  /** The length of a tick, in seconds. */
  readonly dt: number
  /** A number from 0 up to 1, from the run's seeded stream. */
  readonly random: () => number
  readonly camera: Camera
  /** Those of the game's `cameras`, by name. `cameras.main` is `camera`. */
  readonly cameras: Readonly<Record<string, Camera>>
  readonly time: Time
  readonly timers: Timers
  /** Moves fields of an object in the game's state or in `data` to the given values over time: numbers, or colours. */
  readonly tween: <Target extends object>(
    target: Target,
    to: { readonly [Field in keyof Target]?: Target[Field] & (number | string) },
    options: TweenOptions,
  ) => void
  readonly audio: Audio<N['asset']>
  readonly saves: Saves
  readonly host: GameHost
  readonly preferences: Preferences<N['action'], N['axis'], N['settings']>
  /** One of the game's messages, in the player's language. */
  readonly translate: Translate
  readonly assets: DataAssets<N['asset']>
  readonly views: Views
  readonly scenes: Scenes<N['scene']>
  readonly app: App
  /** The state of one of the game's `systems`. */
  readonly use: <State>(system: { readonly name: string; setup(context: never): State }) => State
}

/** Moves between a game's scenes. */
export interface Scenes<Name extends string = string> {
  readonly current: Name | undefined
  /** Leaves the current scene at the end of this tick, and enters that one afresh. */
  go(scene: Name): void
}

/** The window and the menu. With no window, these do nothing. */
export interface App {
  quit(): void
  toggleFullScreen(): void
  /** Pauses the game and opens its menu. */
  openMenu(): void
}

/** Where an entity is drawn in this frame, in the world. */
export interface Pose {
  x: number
  y: number
  angle: number
  width: number
  height: number
  scaleX: number
  scaleY: number
  opacity: number
}

/** The page's 2D context. The simulation also compiles where there is none. */
type Canvas = typeof globalThis extends { CanvasRenderingContext2D: { prototype: infer Found } } ? Found : unknown
type ImageSource = typeof globalThis extends { ImageBitmap: { prototype: infer Found } } ? Found : unknown

/** What `draw` is given. */
export interface DrawContext<N extends Names = Names> {
  /** In screen coordinates: the game's `size`, whatever the window's. It starts white, in 16px sans-serif. */
  readonly canvas: Canvas
  /** How far this frame lies between the last two ticks, from 0 up to 1. */
  readonly alpha: number
  /** The blended camera. */
  readonly camera: {
    readonly x: number
    readonly y: number
    readonly zoom: number
    readonly angle: number
    toWorld(screenX: number, screenY: number): Pair
    toScreen(worldX: number, worldY: number): Pair
  }
  /** An entity's blended pose. Pass `into` to make no garbage. */
  readonly pose: (entity: Entity, into?: Pose) => Pose
  /** Runs `draw` with the canvas in the world's coordinates. */
  readonly inWorld: (draw: () => void) => void
  /** One of the game's messages, in the player's language. */
  readonly translate: Translate
  /** The picture of an image or atlas asset, for `canvas.drawImage`. */
  image(name: N['asset']): ImageSource
  /** The state of one of the game's `systems`. With `worker`, it has to be plain data. */
  readonly use: Context['use']
}
