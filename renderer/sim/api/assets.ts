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
  | { readonly sound: string }
  | { readonly font: string }

/** Frames, by number or by their name in an atlas, shown at `rate` a second (default 10). Loops unless told not to. */
export interface AnimationDeclaration {
  readonly frames: readonly (number | string)[]
  readonly rate?: number
  readonly loop?: boolean
}
