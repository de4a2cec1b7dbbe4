// `evenstep`: all that a game imports.

import { atan2, cos, exp, hypot, sin } from '../math/portable-math.ts'
import type { Entity } from './sim/api/entity.ts'
import type { Game, Names, Scene } from './sim/api/game.ts'
import type { Setting } from './sim/api/preferences.ts'
import type { System } from './sim/api/system.ts'
import type { EntityWith, Tag } from './sim/api/tag.ts'
import { text } from './sim/errors/check.ts'
import { checkNewSystem } from './sim/settings/check-systems.ts'
import { checkGame } from './sim/settings/settings.ts'
import type { StateOf, View } from './views/view.ts'

export type { BodyType, Capability, Motor } from '../physics-adapters/contract.ts'
export type { EngineName } from '../physics-adapters/registry/engines.ts'
export type { AssetDeclaration, DataAssets, IntGridProperties } from './sim/api/assets.ts'
export type { Audio, MusicOptions, SoundOptions, VolumeGroup } from './sim/api/audio.ts'
export type { Camera, CameraOptions, FollowOptions } from './sim/api/camera.ts'
export type { Character, CharacterOptions } from './sim/api/character.ts'
export type { Code, Device } from './sim/api/codes.ts'
export type { App, Context, DrawContext, Pose, Scenes } from './sim/api/context.ts'
export type { BodyOptions, Entity, SpawnOptions } from './sim/api/entity.ts'
export type { Game, Names, Scene } from './sim/api/game.ts'
export type { Input, PlayerInput, Pointer, RumbleOptions } from './sim/api/input.ts'
export type { Languages, Message, Translate } from './sim/api/languages.ts'
export type { Blend, BlendMode, LayerOptions, Look } from './sim/api/look.ts'
export type { MenuOptions } from './sim/api/menu.ts'
export type { BurstOptions, Emitter, EmitterOptions } from './sim/api/particles.ts'
export type { Control, Preferences, Setting, SettingValue } from './sim/api/preferences.ts'
export type { OldSave, SavedName, Saves } from './sim/api/saves.ts'
export type { Sequence, SequenceProgress, SequenceStep } from './sim/api/sequence.ts'
export type { System } from './sim/api/system.ts'
export type { EntityWith, Tag } from './sim/api/tag.ts'
export type {
  MapLayer,
  MapLevel,
  MapObject,
  MapOptions,
  MapProperties,
  PathOptions,
  PlacedMap,
  TileFlips,
  TileHit,
  Tiles,
  TilesOptions,
} from './sim/api/tiles.ts'
export type { LookTweenTargets, Time, Timers, TweenOptions, TweenTargets } from './sim/api/timing.ts'
export type { ViewDeclaration, ViewMessage, Views } from './sim/api/views.ts'
export type {
  Contact,
  Field,
  FieldOptions,
  Joint,
  JointOptions,
  Parting,
  QueryFilter,
  RayHit,
  World,
} from './sim/api/world.ts'
export type { Pair } from './sim/errors/check.ts'
export { defineSequence } from './sim/game/sequence.ts'
export type { PlacedShape, Shape } from './sim/shapes/shape.ts'
export type { StateOf, View, ViewContext, ViewHooks } from './views/view.ts'

/** Checks a game, and infers the types of its state and its names. Export the result as the module's default. */
export function defineGame<
  State,
  Action extends string = never,
  Axis extends string = never,
  Asset extends string = never,
  SceneName extends string = never,
  const Settings extends Record<string, Setting> = Record<never, never>,
>(game: Game<State, Action, Axis, Asset, SceneName, Settings>): Game<State, Action, Axis, Asset, SceneName, Settings> {
  checkGame(game)
  return game
}

/** Infers the type of a scene's state from its `setup`. List the result in the game's `scenes`. */
export function defineScene<State, Shared = unknown, N extends Names = Names>(
  scene: Scene<State, Shared, N>,
): Scene<State, Shared, N> {
  return scene
}

/** Checks a system, and infers the type of its state from its `setup`. List the result in the game's `systems`. */
export function defineSystem<State, Saved = unknown>(system: System<State, Saved>): System<State, Saved> {
  checkNewSystem(system)
  return system
}

/** Gives a tag the type of its entities' `data`, as in `defineTag<{ health: number }>('grunt')`. */
export function defineTag<Data extends object>(name: string): Tag<Data> {
  text('defineTag', 'its name', name)
  return {
    name,
    spawn: (world, options) => world.spawn({ ...options, tag: name }) as EntityWith<Data>,
    all: (world) => world.all(name) as readonly EntityWith<Data>[],
    is: (entity): entity is Entity & EntityWith<Data> => entity?.tag === name,
  }
}

/** Types a view by its game: `defineView<typeof game>((view) => { … })`. Export the result as its file's default. */
export function defineView<Definition = Game>(view: View<StateOf<Definition>>): View<StateOf<Definition>> {
  return view
}

/**
 * Like `Math`'s, whose last digits differ between versions of Node, Deno and Electron. These give the same bits
 * everywhere, so a replay made on one plays on all.
 */
export const math: Readonly<{
  sin(angle: number): number
  cos(angle: number): number
  atan2(y: number, x: number): number
  exp(x: number): number
  hypot(x: number, y: number): number
}> = Object.freeze({ sin, cos, atan2, exp, hypot })
export type { DesktopOptions, WindowOptions } from './sim/api/desktop.ts'
export type { GameHost, HostModule, HostOptions, HostReply } from './sim/api/host.ts'
