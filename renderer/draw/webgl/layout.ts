// What the shaders and the code that feeds them agree on. Every number in `SHARED` is a constant in the shaders too.

import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../../sim/assets/tile-map.ts'
import { BLENDS, FORM, POSE } from '../../sim/picture/picture.ts'

/** The texture unit of each sampler. */
export const UNITS = {
  poses: 0,
  previousPoses: 1,
  forms: 2,
  previousForms: 3,
  frames: 4,
  parents: 5,
  blends: 6,
  records: 7,
  order: 8,
  tiles: 9,
  particles: 10,
  atlas: 11,
  texts: 12,
}

/** Where a batch's quads come from. */
export const SOURCES = { FROM_ENTITIES: 0, FROM_TILES: 1, FROM_PARTICLES: 2 }

/** What a quad shows: the low bits of the first word of its record. */
export const KINDS = { IMAGE: 0, TEXT: 1, BOX: 2, PILL: 3, POLYGON: 4, LINE: 5, GLOW: 6 }

/** The other bits of that word. */
export const FLAGS = {
  MIRROR_X: 1 << 3,
  MIRROR_Y: 1 << 4,
  REPEAT_X: 1 << 5,
  REPEAT_Y: 1 << 6,
  ADDITIVE: 1 << 7,
  /** A text that holds still on the screen. */
  STILL: 1 << 8,
  /** The rest are set by the vertex shader for the fragment shader. */
  SOFT_EDGES: 1 << 9,
  ROTATED: 1 << 10,
}

/** Texels in a row of a data texture: the most that every WebGL2 allows. */
export const ROW_BITS = 11
/** Quads in an instance. A GPU is used badly by instances as small as one quad. */
export const BLOCK_QUADS = 256
/** An entry of `order` has the index of its layer in its batch in this many low bits, and its record above them. */
export const LAYER_BITS = 5
/** Vectors a layer in the uniform `layers`. */
export const LAYER_VECTORS = 3
export const FRAME_TEXELS = 3
export const TILE_TEXELS = 2
export const PARTICLE_TEXELS = 3

export const SHARED: Readonly<Record<string, number>> = {
  ...SOURCES,
  ...KINDS,
  ...FLAGS,
  KIND_MASK: 7,
  ROW_BITS,
  BLOCK_QUADS,
  LAYER_BITS,
  LAYER_VECTORS,
  FRAME_TEXELS,
  TILE_TEXELS,
  PARTICLE_TEXELS,
  POSE,
  FORM,
  FLIP_X,
  FLIP_Y,
  FLIP_DIAGONAL,
  BLEND_ALL: BLENDS.indexOf('all'),
  BLEND_NONE: BLENDS.indexOf('none'),
}
