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
}

/** A layer of a spawned map. */
export interface MapLayer {
  readonly name: string
  readonly class: string
  readonly kind: 'tiles' | 'objects' | 'image'
  /** Its own, over those of the groups that it is in. */
  readonly properties: MapProperties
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
