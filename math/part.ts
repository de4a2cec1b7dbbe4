/** A piece of a body's shape. `points` are x, y, x, y and so on. */
export type Part =
  | { readonly kind: 'circle'; readonly x: number; readonly y: number; readonly radius: number }
  /** Two points: the centres of its round ends. */
  | { readonly kind: 'capsule'; readonly points: readonly number[]; readonly radius: number }
  /** Convex, with 3 to 8 corners, clockwise on screen (its shoelace area is positive). */
  | { readonly kind: 'polygon'; readonly points: readonly number[] }
  /** A line through two or more points, solid from both sides and smooth at its joins. Never on a dynamic body. */
  | { readonly kind: 'chain'; readonly points: readonly number[]; readonly loop: boolean }
