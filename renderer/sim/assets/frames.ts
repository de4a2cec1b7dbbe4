import type { Pair } from '../errors/check.ts'
import { EvenstepError } from '../errors/evenstep-error.ts'
import type { Frame } from './assets.ts'

/** A picture holds a frame's number in 16 bits. */
export const MAX_FRAMES = 65536

/** A frame that is neither trimmed nor turned. */
export function plainFrame(image: string, x: number, y: number, width: number, height: number): Frame {
  return { image, x, y, width, height, rotated: false, fullWidth: width, fullHeight: height, offsetX: 0, offsetY: 0 }
}

/** The whole cells of a grid, row by row. The margin lies to the left and above, and the spacing between cells. */
export function gridFrames(
  place: string,
  image: string,
  size: Pair,
  { cell, margin, spacing }: { cell: Pair; margin: number; spacing: number },
): Frame[] {
  const [columns, rows] = [0, 1].map((axis) => Math.floor((size[axis] - margin + spacing) / (cell[axis] + spacing)))
  if (columns < 1 || rows < 1)
    throw new EvenstepError(`${place}: '${image}' is ${size.join(' × ')}, too small for one ${cell.join(' × ')} frame.`)
  checkFrameCount(place, columns * rows)
  return Array.from({ length: columns * rows }, (_, index) => {
    const x = margin + (index % columns) * (cell[0] + spacing)
    const y = margin + Math.floor(index / columns) * (cell[1] + spacing)
    return plainFrame(image, x, y, cell[0], cell[1])
  })
}

export function checkFrameCount(place: string, count: number): void {
  if (count > MAX_FRAMES) throw new EvenstepError(`${place}: has ${count} frames, and the limit is ${MAX_FRAMES}.`)
}

/** Throws unless the frame lies within an image of that size. */
export function checkInside(place: string, frame: Frame, size: Pair): void {
  const [across, down] = frame.rotated ? [frame.height, frame.width] : [frame.width, frame.height]
  if (frame.x + across > size[0] || frame.y + down > size[1])
    throw new EvenstepError(`${place} lies outside '${frame.image}', which is ${size.join(' × ')}. Export both again.`)
}
