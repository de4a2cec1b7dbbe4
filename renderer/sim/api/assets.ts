import type { Pair } from '../errors/check.ts'

/** A file that a game uses. Paths are relative to the game's folder. */
export type AssetDeclaration =
  /** A picture, or with `frameSize` a grid of frames numbered row by row from 0. */
  | {
      readonly image: string
      readonly frameSize?: Pair
      readonly margin?: number
      readonly spacing?: number
      readonly animations?: Readonly<Record<string, AnimationDeclaration>>
    }
  /** The JSON of Aseprite or TexturePacker. Its tags become animations. */
  | { readonly atlas: string; readonly animations?: Readonly<Record<string, AnimationDeclaration>> }
  /** A Tiled map: .tmx or .tmj. */
  | { readonly map: string }
  /** Or a Tiled world, or an LDtk project, whose `intGrid` says which values are solid. */
  | { readonly map: string; readonly intGrid: IntGridProperties }
  /** For `world.spawnTiles`: a Tiled tileset, or with `frameSize` a picture of tiles, numbered row by row from 1. */
  | {
      readonly tileset: string
      readonly frameSize?: Pair
      readonly margin?: number
      readonly spacing?: number
      /** For a picture: properties of its tiles, by their ids, as in `{ 3: { solid: true } }`. */
      readonly tiles?: Readonly<Record<number, Readonly<Record<string, string | number | boolean>>>>
    }
  /** With `stream`, it is fetched when it is played and decoded as it goes, which suits music and long speech. */
  | { readonly sound: string; readonly stream?: boolean }
  | { readonly font: string }
  /** A file of the game's own format, which it reads through `assets`. */
  | { readonly text: string }
  | { readonly json: string }
  | { readonly bytes: string }

/**
 * Properties for the values of LDtk's IntGrid layers: by the layer's name, and then by a value's number, name or group,
 * as in `{ Collisions: { wall: { solid: true }, water: { sensor: true, tag: 'water' } } }`.
 */
export type IntGridProperties = Readonly<
  Record<string, Readonly<Record<string, Readonly<Record<string, string | number | boolean>>>>>
>

/** The contents of a game's text, JSON and bytes assets. Each call gives a new copy, which the game may change. */
export interface DataAssets<Name extends string = string> {
  /** Without a byte order mark, and with \n for each line's end. */
  text(name: Name): string
  // biome-ignore lint/suspicious/noExplicitAny: as `JSON.parse`
  json<Value = any>(name: Name): Value
  bytes(name: Name): Uint8Array
}

/** Frames, by number or by their name in an atlas, shown at `rate` a second (default 10). Loops unless told not to. */
export interface AnimationDeclaration {
  readonly frames: readonly (number | string)[]
  readonly rate?: number
  readonly loop?: boolean
}
