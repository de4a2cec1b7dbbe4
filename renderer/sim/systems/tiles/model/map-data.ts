// A map as it was read: templates and tilesets resolved, and groups folded into their layers.

import type { BlendMode, Look } from '../../../api/look.ts'
import type { MapObject, MapProperties } from '../../../api/tiles.ts'
import type { Sheet } from '../../../assets/assets.ts'
import type { Grid, Tile, TileLayer } from '../../../assets/tile-map.ts'
import type { Pair } from '../../../errors/check.ts'
import type { ChunkLayout } from './chunk-layout.ts'

/** Left, top, right and bottom. */
export type Box = readonly [number, number, number, number]

export interface MapData {
  /** Starts an error about it. */
  readonly place: string
  readonly sheet: string
  /** That of its tiles, and one for each image layer. */
  readonly sheets: ReadonlyMap<string, Sheet>
  readonly grid: Grid
  readonly infinite: boolean
  /** In cells. An infinite map's are those that hold tiles. */
  readonly cells: Box
  readonly parallaxOrigin: Pair
  readonly background: string | undefined
  readonly properties: MapProperties
  readonly tiles: readonly TileData[]
  /** The frame of each global tile id. */
  readonly frames: ReadonlyMap<number, number>
  readonly terrainSets: readonly TerrainSet[]
  readonly tileLayers: readonly CellLayer[]
  /** Stands for a layer that a game makes. */
  readonly emptyLayer: CellLayer
  readonly layers: readonly LayerData[]
  /** For a project or a world: all its levels, and the pixels that the selected ones cover. */
  readonly levels?: readonly LevelData[]
  readonly box?: Box
}

export interface LevelData extends Pick<MapData, 'grid' | 'background' | 'properties'> {
  readonly name: string
  /** In an LDtk project of several worlds. */
  readonly world?: string
  readonly box: Box
  readonly floor: number
}

export interface CellLayer extends TileLayer {
  readonly layout: ChunkLayout
  /** The gids of each chunk's cells, by its key. */
  readonly cells: ReadonlyMap<number, Uint32Array>
  /** Whether its chunks are runs of a list. `cells` then holds the top tile of each stack. */
  readonly isListed?: boolean
}

/** Which terrain each of some tiles has at its edges and corners: one of Tiled's Wang sets. */
export interface TerrainSet {
  readonly type: 'corner' | 'edge' | 'mixed'
  /** The names of its terrains, which are numbered from 1. */
  readonly terrains: readonly string[]
  /** By global tile id. `sides` runs clockwise from the top edge, with corners and edges in turn, and 0 for none. */
  readonly tiles: ReadonlyMap<number, { readonly sides: readonly number[]; readonly probability: number }>
}

export interface TileData extends Tile {
  readonly place: string
  readonly class: string
  /** Its own, over its tileset's. */
  readonly properties: MapProperties
  /** The size of its frame, and its tileset's offset at that size. */
  readonly size: Pair
  readonly offset: Pair
  readonly keepsAspect: boolean
  /** The point of a tile object that lies at its x and y, as fractions of its size. */
  readonly anchor: Pair
  readonly shapes: readonly ObjectData[]
  /** What its shapes were drawn on. An isometric one stands at the bottom of the frame. */
  readonly shapeGrid: Grid
}

/** What a layer takes from the groups that it is in. */
export interface LayerStyle {
  readonly offset: Pair
  readonly parallax: Pair
  readonly visible: boolean
  readonly opacity: number
  /** Red, green, blue and alpha, from 0 to 1. */
  readonly tint: readonly number[]
  readonly properties: MapProperties
}

export type LayerData = LayerStyle & {
  readonly place: string
  readonly name: string
  readonly class: string
  readonly blendMode: BlendMode
  /** In a project or a world: the name of its level, and what it has in place of the map's. */
  readonly level?: string
  readonly own?: Pick<MapData, 'grid' | 'cells' | 'frames' | 'terrainSets' | 'parallaxOrigin'>
} & LayerContent

export type LayerContent =
  /** An index into `tileLayers`. */
  | { readonly kind: 'tiles'; readonly index: number }
  | { readonly kind: 'objects'; readonly objects: readonly ObjectData[]; readonly topDown: boolean }
  | { readonly kind: 'image'; readonly image: LayerImage | undefined }

export interface LayerImage {
  readonly sheet: string
  /** As drawn, if that is not its own. */
  readonly size?: Pair
  readonly repeatX: boolean
  readonly repeatY: boolean
}

/** In Tiled's own coordinates. */
export interface ObjectData {
  readonly place: string
  readonly id: number
  readonly name: string
  readonly class: string
  readonly kind: MapObject['kind']
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
  readonly degrees: number
  readonly visible: boolean
  readonly opacity: number
  readonly points: readonly Pair[]
  readonly tile: { readonly frame: number; readonly flips: number } | undefined
  readonly text: TextData | undefined
  readonly properties: MapProperties
  /** How its tile is fitted to its box, if it is not stretched. */
  readonly fit?: Pick<Look, 'size' | 'anchor' | 'slice'>
  /** The properties that hold a point, or a list of points, in pixels from its layer's origin. */
  readonly pointProperties?: readonly string[]
}

export interface TextData {
  readonly text: string
  readonly font: string
  readonly fontSize: number
  readonly colour: string
  readonly bold: boolean
  readonly wrap: boolean
  readonly across: 'left' | 'center' | 'right'
  readonly down: 'top' | 'center' | 'bottom'
  /** A style that it has and that cannot be drawn. */
  readonly undrawable: string | undefined
}
