import type { Pair } from '../errors/check.ts'
import type { ImageContent } from './picture.ts'

/** The point of a frame that lies at its entity's origin: the look's anchor, or else the frame's pivot, or else its centre. */
export function anchorOf({ anchor, pivots }: ImageContent, frame: number): Pair {
  return pivots?.[frame] ?? anchor
}
