// The scenes on which engines are timed, as plain data in pixels, with y down. No body may sleep, so that every engine
// solves all of them in every tick.

export const GRAVITY = 1000
export const FRICTION = 0.5
export const DT = 1 / 60
/** The scale at which an engine that works in metres is run. */
export const PX_PER_METRE = 50

export interface Box {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
  readonly angle: number
}

/** Joins two boxes, by their indexes, at a point of the world. `a` is −1 for the ground. They do not collide. */
export interface Pin {
  readonly a: number
  readonly b: number
  readonly x: number
  readonly y: number
}

export interface Scene {
  readonly name: string
  /** The parts of one body at the origin. It is static, or kinematic if it has a spin, in rad/s. */
  readonly walls: readonly Box[]
  readonly spin: number
  readonly boxes: readonly Box[]
  readonly pins: readonly Pin[]
}

/** A scene on one engine. */
export interface Contender {
  tick(): void
  /** The y of each box, which shows whether two contenders did the same job. */
  depths(): number[]
  dispose(): void
}

const BOX_PX = 20
const PITCH_PX = 24
const WALL_PX = 200
const DRUM_SPIN = 0.3
const LINKS = 10
/** Each chain is let go at this many radians from the vertical. */
const SWING = 0.5

const box = (x: number, y: number, width = BOX_PX, height = BOX_PX, angle = 0): Box => ({ x, y, width, height, angle })

/** Laid like bricks from `floor` up, so that they land as one pile and not as separate towers. */
function bricks(count: number, columns: number, floor: number): Box[] {
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns)
    return box(((index % columns) - columns / 2 + 0.25 + (row % 2) / 2) * PITCH_PX, floor - (row + 0.5) * (BOX_PX + 1))
  })
}

function bin(width: number): Box[] {
  const side = (width + WALL_PX) / 2
  const walls = [-side, side].map((x) => box(x, -width / 2, WALL_PX, width))
  return [box(0, WALL_PX / 2, width + 2 * WALL_PX, WALL_PX), ...walls]
}

function pile(count: number): Scene {
  const columns = Math.round(Math.sqrt(2.5 * count))
  return { name: 'pile', walls: bin((columns + 1) * PITCH_PX), spin: 0, boxes: bricks(count, columns, 0), pins: [] }
}

/** Its top is cut off at the count. */
function pyramid(count: number): Scene {
  const rows = Math.ceil(Math.sqrt(2 * count))
  const boxes = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: rows - row }, (_, index) =>
      box((index - (rows - 1 - row) / 2) * (BOX_PX + 1), -(row + 0.5) * BOX_PX),
    ),
  )
  return {
    name: 'pyramid',
    walls: bin(2 * rows * BOX_PX).slice(0, 1),
    spin: 0,
    boxes: boxes.flat().slice(0, count),
    pins: [],
  }
}

function tumbler(count: number): Scene {
  const columns = Math.round(Math.sqrt(2.5 * count))
  const width = (columns + 1) * PITCH_PX
  const walls = [-1, 1].flatMap((side) => [
    box(0, (side * (width + WALL_PX)) / 2, width + 2 * WALL_PX, WALL_PX),
    box((side * (width + WALL_PX)) / 2, 0, WALL_PX, width),
  ])
  return { name: 'tumbler', walls, spin: DRUM_SPIN, boxes: bricks(count, columns, width / 2), pins: [] }
}

/** Rows of swinging chains, which never meet. */
function joints(count: number): Scene {
  const [boxes, pins]: [Box[], Pin[]] = [[], []]
  const [x, y] = [Math.sin(SWING) * BOX_PX, Math.cos(SWING) * BOX_PX]
  for (let index = 0; index < count; index++) {
    const [chain, link] = [Math.floor(index / LINKS), index % LINKS]
    const pin = {
      x: (chain % 25) * 2 * BOX_PX + link * x,
      y: -(Math.floor(chain / 25) + 1) * 1.2 * LINKS * BOX_PX + link * y,
    }
    boxes.push(box(pin.x + x / 2, pin.y + y / 2, 6, BOX_PX, -SWING))
    pins.push({ ...pin, a: link === 0 ? -1 : index - 1, b: index })
  }
  return { name: 'field of joints', walls: [], spin: 0, boxes, pins }
}

/** Each makes its scene with that many boxes. */
export const scenes = { pile, pyramid, tumbler, joints }

/** Where a pin is on one of its bodies, in that body's own coordinates. */
export function anchorOf({ boxes }: Scene, pin: Pin, end: 'a' | 'b'): { x: number; y: number } {
  const { x, y, angle } = boxes[pin[end]] ?? box(0, 0)
  const [cosine, sine] = [Math.cos(angle), Math.sin(angle)]
  return { x: cosine * (pin.x - x) + sine * (pin.y - y), y: cosine * (pin.y - y) - sine * (pin.x - x) }
}
