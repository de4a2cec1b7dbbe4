// A loaded map as painters see it. It imports none of the code that reads one.

/** The bits of a tile's flips. The diagonal one swaps the picture's x and y, and comes before the other two. */
export const FLIP_X = 4
export const FLIP_Y = 2
export const FLIP_DIAGONAL = 1
/** Above the flips lie two bits that count clockwise sixths of a turn, which a hexagonal tile makes after flipping. */
export const TURN_SHIFT = 3
/** Above those lies a tile's transparency, from 0 to 255. */
export const FADE_SHIFT = 5

/** Where the cells of a map lie. */
export interface Grid {
  readonly isometric: boolean
  readonly cellWidth: number
  readonly cellHeight: number
  /** The x of the top corner of an isometric map's first cell. */
  readonly originX: number
  readonly stagger?: Stagger
}

/** In a staggered or hexagonal map, every other line of cells is shifted by half a cell. */
export interface Stagger {
  readonly isHexagonal: boolean
  /** Whether the lines are columns. Otherwise they are rows. */
  readonly ofColumns: boolean
  /** 1 if the odd lines are shifted, and 0 if the even ones are. */
  readonly parity: number
  /** From one line to the next, in pixels. */
  readonly pitch: number
}

export interface TileMap {
  /** The key in `Assets.sheets` of the sheet that has a frame for every tile. Its frames may lie in several images. */
  readonly sheet: string
  /** By frame of the sheet. */
  readonly tiles: readonly Tile[]
  readonly tileLayers: readonly TileLayer[]
}

/** How a tile is drawn in a tile layer. */
export interface Tile {
  /** The box that it fills, which stands on the bottom left corner of its cell. */
  readonly width: number
  readonly height: number
  /** The size of its picture, which is centred in that box and then moved by the offset. */
  readonly pictureWidth: number
  readonly pictureHeight: number
  readonly offsetX: number
  readonly offsetY: number
  /** The frames that it shows in turn, and the millisecond of the loop at which each ends. */
  readonly animation: { readonly frames: readonly number[]; readonly endsMs: readonly number[] } | undefined
}

export interface TileLayer {
  /** In the order of drawing. None is empty. */
  readonly chunks: readonly TileChunk[]
}

/** Neighbouring tiles in the order of drawing. A chunk never changes, so a painter may cache by its identity. */
export interface TileChunk {
  /** Its place in the order of drawing. A chunk of changed tiles replaces the map's own of the same key. */
  readonly key: number
  /** The box that its pictures cover, in whole pixels from the map's origin. */
  readonly left: number
  readonly top: number
  readonly right: number
  readonly bottom: number
  /** Whether its quads depend on the time. */
  readonly animated: boolean
  readonly grid: Grid
  /** One of each for every tile. */
  readonly columns: Int32Array
  readonly rows: Int32Array
  readonly frames: Uint16Array
  /** With its turn and its transparency. */
  readonly flips: Uint16Array
  /** An x and a y for every tile, by which it lies off its cell. */
  readonly shifts?: Float32Array
}
