/** Boxes dropped into a bin, in pixels. None may sleep, so that every engine solves all of them in every tick. */
export const BOX_PX = 20
export const BOXES = 1000
export const GRAVITY = 1000
export const FRICTION = 0.5
export const DT = 1 / 60

const COLUMNS = 50
const PITCH_PX = 24
const WIDTH_PX = (COLUMNS + 1) * PITCH_PX

interface Place {
  readonly x: number
  readonly y: number
}

/** The top of the floor is at y = 0. */
export const walls: readonly (Place & { readonly width: number; readonly height: number })[] = [
  { x: WIDTH_PX / 2, y: 100, width: WIDTH_PX + 400, height: 200 },
  { x: -100, y: -500, width: 200, height: 1000 },
  { x: WIDTH_PX + 100, y: -500, width: 200, height: 1000 },
]

/** Laid like bricks, so that they land as one pile and not as separate towers. */
export const boxes: readonly Place[] = Array.from({ length: BOXES }, (_, index) => {
  const row = Math.floor(index / COLUMNS)
  return { x: ((index % COLUMNS) + 0.75 + (row % 2) / 2) * PITCH_PX, y: -(row + 0.5) * (BOX_PX + 1) }
})

/** The pile on one engine. */
export interface Pile {
  tick(): void
  /** The mean height of the boxes, which shows that two piles are alike. */
  height(): number
  dispose(): void
}

export function meanHeight<Box>(all: readonly Box[], yOf: (box: Box) => number): number {
  return all.reduce((sum, box) => sum - yOf(box), 0) / all.length
}
