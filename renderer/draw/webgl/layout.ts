// What the shaders and the code that feeds them agree on. Every number in `SHARED` is a constant in the shaders too.

import { FADE_SHIFT, FLIP_DIAGONAL, FLIP_X, FLIP_Y, TURN_SHIFT } from '../../sim/assets/tile-map.ts'
import { BLENDS, POSE } from '../../sim/picture/picture.ts'
import { STYLE_TEXELS } from './look-packing.ts'

/** The texture unit of each sampler. */
export const UNITS = {
  poses: 0,
  previousPoses: 1,
  entities: 2,
  entityOfSlot: 3,
  frames: 4,
  looks: 5,
  order: 6,
  tiles: 7,
  particles: 8,
  atlas: 9,
  texts: 10,
}

/** Where a batch's quads come from. */
export const SOURCES = { FROM_ENTITIES: 0, FROM_TILES: 1, FROM_PARTICLES: 2 }

/** Added to the source where a batch is to be drawn as if its blend mode were 'normal'. */
export const UNBLENDED = 4

/** What a quad shows: the low bits of the first word of its look's header. */
export const KINDS = { IMAGE: 0, TEXT: 1, BOX: 2, PILL: 3, POLYGON: 4, LINE: 5, GLOW: 6 }

/** The other bits of that word. */
export const FLAGS = {
  REPEAT_X: 1 << 3,
  REPEAT_Y: 1 << 4,
  /** A text that holds still on the screen. */
  STILL: 1 << 5,
  /** The rest are set by the vertex shader for the fragment shader. */
  ADDITIVE: 1 << 6,
  SOFT_EDGES: 1 << 7,
  ROTATED: 1 << 8,
  SLICED: 1 << 9,
}

/** A row of a data texture has 2 to the power of this many texels: the most that every WebGL2 allows. */
export const ROW_BITS = 11
/** Quads per instance. Instances as small as one quad leave most of a GPU idle. */
export const BLOCK_QUADS = 256
/** A batch has room for 2 to the power of this many layers. */
export const LAYER_BITS = 5
/** Vectors per layer in the uniform `layers`. */
export const LAYER_VECTORS = 4
export const ENTITY_TEXELS = 4
export const FRAME_TEXELS = 4
export const TILE_TEXELS = 2
export const PARTICLE_TEXELS = 3

export const SHARED: Readonly<Record<string, number>> = {
  ...SOURCES,
  ...KINDS,
  ...FLAGS,
  KIND_MASK: 7,
  UNBLENDED,
  ROW_BITS,
  BLOCK_QUADS,
  LAYER_BITS,
  LAYER_VECTORS,
  STYLE_TEXELS,
  ENTITY_TEXELS,
  FRAME_TEXELS,
  TILE_TEXELS,
  PARTICLE_TEXELS,
  POSE,
  FLIP_X,
  FLIP_Y,
  FLIP_DIAGONAL,
  TURN_SHIFT,
  FADE_SHIFT,
  BLEND_ALL: BLENDS.indexOf('all'),
  BLEND_NONE: BLENDS.indexOf('none'),
}
