// All that crosses from the simulation to drawing. It is plain data, so it can also cross out of a worker.

import type { Blend } from '../api/look.ts'
import type { TileChunk } from '../assets/tile-map.ts'
import type { Pair } from '../errors/check.ts'
import type { Shape } from '../shapes/shape.ts'
import type { Rgba } from './colour.ts'
import type { Style } from './look-properties.ts'

/** Numbers per slot in `poses`: x, y, angle. */
export const POSE = 3
/** Numbers per slot in `sizeAndScale`: width, height, scale x, scale y, opacity. */
export const SIZE_AND_SCALE = 5
/** Numbers in `camera`: x and y of the world point at the centre of the view (shake included), zoom and angle. */
export const VIEW = 4

/** `Picture.blends` holds indexes into this. */
export const BLENDS: readonly Blend[] = ['all', 'position', 'none']

/**
 * The last two ticks of a world. Arrays are indexed by an entity's slot, and are replaced when they grow. Where an
 * entity was spawned or teleported, the previous values equal the current ones. Entities are drawn in the order of
 * their layer's depth, then their own depth, then their y if the layer sorts by it, then their id.
 */
export interface Picture extends View {
  /** Changes whenever anything here does: a painter that has seen this revision has nothing to upload. */
  revision: number
  /** The revision whose `poses` are now `previousPoses`, or −1 if they are not quite those of any. */
  previousRevision: number
  /** Seconds of game time, for animated tiles. */
  seconds: number
  /** Slots below this may be in use. */
  count: number
  /** Relative to the parent, where there is one. */
  poses: Float64Array
  previousPoses: Float64Array
  /** Width and height are those of the shape's bounds or the image's frame until a game changes them. */
  sizeAndScale: Float64Array
  previousSizeAndScale: Float64Array
  /** Changes when `sizeAndScale` or `previousSizeAndScale` does in slots that are not in `changeLog`. */
  sizeAndScaleRevision: number
  /** The frame of a sheet that each slot shows. */
  frames: Uint16Array
  /** Changes when `frames` does. */
  framesRevision: number
  /** Rises with each spawn, and is 0 in a free slot. */
  ids: Float64Array
  /** The parent's slot, or −1. A child takes its parent's blended position, angle, scale and opacity. */
  parents: Int32Array
  blends: Uint8Array
  depths: Float64Array
  /** Changes when `depths` does. */
  depthsRevision: number
  /** Undefined in a free slot, and for what is not drawn. Never changed in place, so compare by identity. */
  appearances: (Appearance | undefined)[]
  /** Changes when `ids`, `parents`, `blends` or `appearances` does in slots that are not in `changeLog`. */
  structureVersion: number
  /** The slots that changed last, and how many have ever been logged. See change-log.ts. */
  changeLog: Int32Array
  changeCount: number
  /** The picture is the main camera's view itself. */
  otherViews: View[]
  particles: ParticleBatch[]
  /** What systems give their compositors, by the system's name. It is plain data, which each keeps current. */
  systems: Record<string, unknown>
  /** By the id of a tile layer's entity, and then by key: the chunks in which a game has changed tiles. */
  tileEdits: Map<number, Map<number, TileChunk>>
  /** Changes when `tileEdits` does. */
  tilesRevision: number
}

/** What one camera shows, and where on the screen. */
export interface View {
  camera: Float64Array
  previousCamera: Float64Array
  /** The slot that the camera follows, or −1. Pixel snapping keeps it on one pixel. */
  followed: number
  /** Left, top, width and height. Without it, the main camera has the whole screen and any other is not shown. */
  viewport: readonly [number, number, number, number] | undefined
  /** By name, or undefined for all. */
  shownLayers: readonly string[] | undefined
  /** The opaque colour with which its viewport is filled first, or 0. */
  backdrop: Rgba
}

/**
 * A group of things that scroll together. A point is drawn at
 *   (point − home − (camera − home) × parallax) × zoom + home, where home is half the game's size,
 * so all layers line up while the camera is at home.
 */
export interface Layer {
  readonly name: string
  readonly depth: number
  readonly parallax: Pair
  /** In screen coordinates: no camera moves, zooms or turns it. */
  readonly fixed: boolean
  /** Whether the camera is blended for this layer. */
  readonly blended: boolean
  readonly sortsByY: boolean
  /** Left, top, width and height, in screen coordinates. */
  readonly clip: readonly [number, number, number, number] | undefined
}

/** How an entity is drawn: its `look`, checked and with the defaults filled in. */
export interface Appearance extends Style {
  readonly content: ShapeContent | ImageContent | TextContent | TilesContent | ParticlesContent
  readonly layer: Layer
}

/** The shape is stretched about its origin by the form's width and height over `size`. */
export interface ShapeContent {
  readonly kind: 'shape'
  readonly shape: Shape
  /** Width and height of the shape's bounds. */
  readonly size: Pair
  /** 0 for none. A chain is only stroked. */
  readonly fill: Rgba
  /** 0 for none. Centred on the outline. */
  readonly stroke: Rgba
  readonly lineWidth: number
}

/** The untrimmed frame is stretched to the form's width and height. */
export interface ImageContent {
  readonly kind: 'image'
  /** A key of `Assets.sheets`. */
  readonly sheet: string
  /** The point of the frame that lies at the entity's origin, as fractions of its size. */
  readonly anchor: Pair
  /** By frame, the atlas's own points that stand in for that. */
  readonly pivots?: readonly (Pair | undefined)[]
  /** Repeats without end, as a backdrop does. A repeated image is not turned. */
  readonly repeatX: boolean
  readonly repeatY: boolean
  /** The left, top, right and bottom borders that are not stretched, in the untrimmed frame's pixels. */
  readonly slice: readonly number[] | undefined
}

/** Lines are split at \n, and are 1.2 font sizes apart unless a bitmap font says otherwise. */
export interface TextContent {
  readonly kind: 'text'
  readonly text: string
  /** The name of a font asset, or a CSS family. */
  readonly font: string
  readonly fontSize: number
  readonly bold: boolean
  readonly align: 'left' | 'center' | 'right'
  readonly verticalAlign: 'top' | 'middle' | 'bottom'
  /** The greatest width of a line, and how many letters show. */
  readonly wrap: number | undefined
  readonly reveal: number | undefined
  readonly direction: 'auto' | 'ltr' | 'rtl'
  readonly fill: Rgba
  readonly stroke: Rgba
  readonly lineWidth: number
}

/** One tile layer of a map, with the map's top left corner at the entity's origin. It is not turned or scaled. */
export interface TilesContent {
  readonly kind: 'tiles'
  /** A key of `Assets.maps`. */
  readonly map: string
  /** An index into that map's `tileLayers`, or −1 for a layer that a game has made. */
  readonly index: number
}

/** The particles of the batch that names this slot. They lie in the world: the entity's pose does not move them. */
export interface ParticlesContent {
  readonly kind: 'particles'
  /** A key of `Assets.sheets`, or undefined for `figure`. */
  readonly sheet: string | undefined
  readonly frame: number
  /** A glow is a disc whose opacity falls to nothing at its rim, as (1 − r)². */
  readonly figure: 'circle' | 'square' | 'glow'
  /** Widths in pixels, and colours, spread evenly over a particle's life and mixed linearly. One to four of each. */
  readonly sizes: readonly number[]
  readonly colours: readonly Rgba[]
}

/** The live particles of one emitter. */
export interface ParticleBatch {
  readonly slot: number
  readonly count: number
  /** x and y of each. */
  readonly positions: Float64Array
  readonly previousPositions: Float64Array
  /** Four each, set at birth: the emitter's `seconds` then, the length of its life, its angle then, and its spin. */
  readonly births: Float64Array
  /** The emitter's own clock. A particle's age is the blend of these less its birth, and never below 0. */
  readonly seconds: number
  readonly previousSeconds: number
}
