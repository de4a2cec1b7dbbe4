import type { Pair } from '../errors/check.ts'
import type { Shape } from '../shapes/shape.ts'
import type { Entity } from './entity.ts'

/** What `world.spawnMap` takes. */
export interface MapOptions {
  /** Where the map's origin lies in the world. 0 unless given. */
  readonly x?: number
  readonly y?: number
  /** One of the game's `layers`, to draw the map in. 'main' unless given. */
  readonly layer?: string
  /** The level or levels of an LDtk project or a Tiled world to spawn, each at its place in the world. All unless given. */
  readonly level?: string | readonly string[]
  /** `false` spawns the pictures alone. */
  readonly colliders?: boolean
  /** `false` scrolls all its layers together, whatever their parallax factors. */
  readonly parallax?: boolean
}

/**
 * Custom properties, typed as in Tiled: a string, number or boolean; a colour as in CSS; a file as its path from the
 * game's folder; an object as its `id`; a class as an object; a list as an array.
 */
// biome-ignore lint/suspicious/noExplicitAny: only the map knows the type of each
export type MapProperties = Readonly<Record<string, any>>

/** A map that has been spawned. It is plain data and handles, so it may be kept in a game's state. */
export interface PlacedMap {
  /** Left, top, width and height of its cells in the world, as `camera.bounds` takes them. */
  readonly bounds: readonly [number, number, number, number]
  /** Width and height of a cell. */
  readonly tileSize: Pair
  /** Its background colour, if it has one. */
  readonly background: string | undefined
  readonly properties: MapProperties
  /** From the bottom up, without the groups. */
  readonly layers: readonly MapLayer[]
  /** The objects of all its object layers. */
  readonly objects: readonly MapObject[]
  /** The static bodies into which its solid tiles and objects were merged. */
  readonly colliders: readonly Entity[]
  /** Every entity that was spawned for it. Remove these to remove the map. */
  readonly entities: readonly Entity[]
  /** For an LDtk project or a Tiled world: all its levels, whether they were spawned or not. */
  readonly levels?: readonly MapLevel[]
}

/** A level of an LDtk project, or a map of a Tiled world. */
export interface MapLevel {
  /** As `level` takes it. */
  readonly name: string
  /** Left, top, width and height in the world. */
  readonly bounds: readonly [number, number, number, number]
  /** LDtk's world depth, for levels that lie over each other. Otherwise 0. */
  readonly floor: number
  readonly background: string | undefined
  readonly properties: MapProperties
}

/** A layer of a spawned map. */
export interface MapLayer {
  readonly name: string
  readonly class: string
  readonly kind: 'tiles' | 'objects' | 'image'
  /** Its own, over those of the groups that it is in. */
  readonly properties: MapProperties
  /** The name of its level, in an LDtk project or a Tiled world. */
  readonly level?: string
  /** The `depth` of its entities. */
  readonly depth: number
  /** What shows its tiles or its image. A hidden layer's has an `opacity` of 0. */
  readonly entity: Entity | undefined
}

/** An object of a spawned map, in the world's coordinates. */
export interface MapObject {
  readonly id: number
  readonly name: string
  /** Its own class, or else its template's or its tile's. */
  readonly class: string
  readonly kind: 'rectangle' | 'ellipse' | 'capsule' | 'point' | 'polygon' | 'polyline' | 'tile' | 'text'
  /** The name of its layer. */
  readonly layer: string
  /** The name of its level, in an LDtk project or a Tiled world. */
  readonly level?: string
  /** Its centre, or the origin of a polygon or polyline. */
  readonly x: number
  readonly y: number
  readonly angle: number
  readonly width: number
  readonly height: number
  /** Its outline about `x, y`, as `world.spawn` takes it. A tile's is its collision shapes, or else its box. */
  readonly shape: Shape | undefined
  /** The corners of a polygon or polyline in the world, for a path to follow. Empty for other kinds. */
  readonly points: readonly Pair[]
  /** Its own, over those of its template and its tile. */
  readonly properties: MapProperties
  /** What shows a tile or a text, or is the body of a solid object that was not merged with others. */
  readonly entity: Entity | undefined
}

/** What `world.spawnTiles` takes. */
export interface TilesOptions {
  /** Where the corner of its cell 0, 0 lies in the world. 0 unless given. */
  readonly x?: number
  readonly y?: number
  readonly name?: string
  readonly depth?: number
  /** One of the game's `layers`, to draw it in. */
  readonly layer?: string
  /** Like those of a layer in Tiled: `{ solid: true }` makes all its tiles solid. */
  readonly properties?: MapProperties
  /** Its first tiles, row by row from the cell 0, 0. An empty cell is 0 or undefined. */
  readonly rows?: readonly (readonly (number | undefined)[])[]
}

/** How a tile is mirrored. The diagonal flip swaps its x and y, and comes before the other two. */
export interface TileFlips {
  readonly flipX?: boolean
  readonly flipY?: boolean
  readonly flipDiagonal?: boolean
}

/** The tile that a ray or a contact met. */
export interface TileHit {
  /** The entity of its layer. */
  readonly layer: Entity
  readonly column: number
  readonly row: number
  readonly tile: number
}

/** How `tiles.path` may go. */
export interface PathOptions {
  /** Whether it may cut across, where both cells beside the cut are free. True unless given. */
  readonly diagonal?: boolean
  /** The longest path, in cells, that is looked for. 256 unless given. */
  readonly maxLength?: number
}

/** The cells of a tile layer. A tile is its id in the map (Tiled's global id, from 1), and `undefined` is empty. */
export interface Tiles {
  /** Left, top, width and height, in cells: the map's, and all cells that have been set beyond it. */
  readonly bounds: readonly [number, number, number, number]
  get(column: number, row: number): number | undefined
  /** Colliders follow before the next query or step. It drops the cell's own properties. */
  set(column: number, row: number, tile: number | undefined, flips?: TileFlips): void
  flips(column: number, row: number): Required<TileFlips>
  /** The properties of the cell's tile, with the cell's own over them. */
  properties(column: number, row: number): MapProperties
  /** Changes the cell's own properties, which are plain data. `solid`, `oneWay` and the like change its collider. */
  setProperties(column: number, row: number, changes: MapProperties): void
  /** Paints the cell with a terrain of one of Tiled's terrain sets, or erases it, and chooses the edge tiles around it. */
  setTerrain(column: number, row: number, terrain: string | undefined): void
  /** Whether it has a collider that stops a body from every side. */
  isSolid(column: number, row: number): boolean
  /** The column and row at a place in the world. */
  toCell(x: number, y: number): Pair
  /** The centre of a cell in the world. */
  toWorld(column: number, row: number): Pair
  /** A shortest way round the solid cells: the centres of the cells after that of `from`, up to that of `to`. Undefined if there is none. */
  path(from: Pair, to: Pair, options?: PathOptions): Pair[] | undefined
  /** Whether no solid cell lies between two places in the world. Their own cells do not count. */
  lineOfSight(from: Pair, to: Pair): boolean
}
