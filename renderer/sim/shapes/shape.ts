import type { Pair } from '../errors/check.ts'

/** An outline, in pixels about the entity's `x, y`. */
export type Shape = SimpleShape | { readonly compound: readonly PlacedShape[] }

/** A shape that is not made of others. */
export type SimpleShape =
  /** The radius. */
  | { readonly circle: number }
  /** Width and height. */
  | { readonly box: Pair }
  /** Whole width and height. The shorter one is the diameter of its round ends. */
  | { readonly capsule: Pair }
  /** Convex or concave, in either winding. Its edges may not cross. */
  | { readonly polygon: readonly Pair[] }
  /** A line for terrain, solid from both sides. Not for dynamic bodies. */
  | { readonly chain: readonly Pair[]; readonly loop?: boolean }

/** A piece of a compound shape, moved and turned about the entity's origin. */
export type PlacedShape = SimpleShape & { readonly x?: number; readonly y?: number; readonly angle?: number }
