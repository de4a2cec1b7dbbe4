import type { TileMap } from './tile-map.ts'

/** Reads a file by its path from the game's folder, with forward slashes. Rejects if it is missing. */
export type ReadFile = (path: string) => Promise<Uint8Array>

/** A game's assets as plain data. Pixels and samples stay in their files: only a page decodes them. */
export interface Assets {
  /** By declared name. A map adds sheets of its own, under names that no game can declare. */
  readonly sheets: ReadonlyMap<string, Sheet>
  readonly maps: ReadonlyMap<string, TileMap>
  /** From declared name to path. */
  readonly sounds: ReadonlyMap<string, string>
  /** The names of the sounds that are streamed. A page leaves their files until they are played. */
  readonly streams: ReadonlySet<string>
  readonly fonts: ReadonlyMap<string, string>
  /** By declared name. */
  readonly bitmapFonts: ReadonlyMap<string, BitmapFont>
  readonly data: ReadonlyMap<string, DataFile>
  /** Every file that was read, by path: what a page decodes and a build copies. */
  readonly files: ReadonlyMap<string, Uint8Array>
  /** Those that a host module supplied: the path of each by its name, and all of them as text for a replay to carry. */
  readonly fromHost?: { readonly paths: ReadonlyMap<string, string>; readonly text: string }
}

/** A font whose glyphs are pictures. All is in the pixels of those. */
export interface BitmapFont {
  readonly size: number
  readonly lineHeight: number
  /** By code point. */
  readonly glyphs: ReadonlyMap<number, Glyph>
  /** By two code points with a space between, how much further apart they lie. */
  readonly kernings: ReadonlyMap<string, number>
}

export interface Glyph {
  /** In its font's sheet. Undefined for a blank. */
  readonly frame: number | undefined
  /** Where its picture lies from the pen and from the top of the line, and how far the pen then moves. */
  readonly left: number
  readonly top: number
  readonly advance: number
}

/** The key in `Assets.sheets` of a bitmap font's glyphs. */
export function glyphSheetOf(font: string): string {
  return `${font}:glyphs`
}

/** Whether an atlas's file may hold XML. */
export function isXmlAtlas(path: string): boolean {
  return !/\.json$/i.test(path)
}

export function isBitmapFont(path: string): boolean {
  return /\.(fnt|xml)$/i.test(path)
}
/** A text, JSON or bytes asset. */
export type DataFile =
  | { readonly kind: 'text' | 'json'; readonly content: string }
  | { readonly kind: 'bytes'; readonly content: Uint8Array }

/** Frames cut from image files. */
export interface Sheet {
  readonly frames: readonly Frame[]
  readonly frameNames: ReadonlyMap<string, number>
  readonly animations: ReadonlyMap<string, Animation>
  /** By frame, if any has one that is not its centre. */
  readonly pivots?: readonly Frame['pivot'][]
}

export interface Frame {
  /** The path of its image file. */
  readonly image: string
  /** A colour of that image to treat as transparent, as 0xRRGGBB. */
  readonly colourKey?: number
  /** Its top left corner in the image, and its size when upright. */
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
  /** Stored a quarter turn clockwise, so that it covers `height` × `width` of the image. */
  readonly rotated: boolean
  /** Its size before it was trimmed, and where the kept part lies in that. */
  readonly fullWidth: number
  readonly fullHeight: number
  readonly offsetX: number
  readonly offsetY: number
  /** The point that its atlas would have at an entity's origin, as fractions of its untrimmed size. */
  readonly pivot?: readonly [number, number]
}

export interface Animation {
  readonly frames: readonly number[]
  /** How long each is shown. */
  readonly seconds: readonly number[]
  readonly loop: boolean
}
