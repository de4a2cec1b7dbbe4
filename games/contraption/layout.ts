import { LEGS, type Piece } from './legs.ts'

export type Point = readonly [number, number]

export const BRIDGE_SPAN = 520
const JUMP_SPAN = 220
/** How much lower the ground is after a jump. */
const JUMP_DROP = 50

/** Where everything is. A plain number is an x. */
interface Layout {
  /** Stretches of land with gaps between them, each given by its crests and dips. */
  lands: Point[][]
  /** Where the car starts, and starts again once it has passed them, with the name of the leg. */
  flags: { x: number; leg: string }[]
  hay: { x: number; rows: number }[]
  /** The middle of each row, and how high it is above the ground. */
  cogs: { x: number; height: number }[]
  bridges: number[]
  seesaws: number[]
  ramps: number[]
  finish: number
}

/** Lays the pieces end to end, between two slopes that are too steep to climb. */
function layOut(): Layout {
  const start: Point[] = [
    [-700, -500],
    [-200, 0],
    [0, 0],
  ]
  const layout: Layout = {
    lands: [start],
    flags: [],
    hay: [],
    cogs: [],
    bridges: [],
    seesaws: [],
    ramps: [],
    finish: 0,
  }
  let [x, y] = [0, 0]

  function slope(length: number, endY: number = y): void {
    x += length
    y = endY
    layout.lands[layout.lands.length - 1].push([x, y])
  }

  function gap(length: number, drop: number): void {
    layout.lands.push([])
    slope(length, y + drop)
  }

  function add(piece: Piece, leg: string): void {
    if (typeof piece !== 'string') slope(...piece)
    else if (piece === 'cogs') layout.cogs.push({ x, height: 70 })
    else if (piece === 'flag') {
      layout.flags.push({ x: x + 100, leg })
      slope(200)
    } else if (piece === 'bridge') {
      slope(100)
      layout.bridges.push(x)
      layout.cogs.push({ x: x + BRIDGE_SPAN / 2, height: 30 })
      gap(BRIDGE_SPAN, 0)
      slope(100)
    } else if (piece === 'seesaw') {
      layout.seesaws.push(x + 400)
      layout.cogs.push({ x: x + 560, height: 130 })
      slope(800)
    } else if (piece === 'jump') {
      slope(600)
      layout.ramps.push(x)
      layout.cogs.push({ x: x + 140, height: 170 })
      gap(JUMP_SPAN, JUMP_DROP)
      slope(580)
    } else {
      layout.hay.push({ x: x + 200, rows: piece === 'hay' ? 3 : 6 })
      slope(400)
    }
  }

  for (const { name, pieces } of LEGS) for (const piece of pieces) add(piece, name)
  layout.finish = x + 150
  slope(860)
  slope(500, -500)
  return layout
}

export const LAYOUT: Readonly<Layout> = layOut()

/** The height of the ground, or of the last brink where there is none. */
export function groundAt(x: number): number {
  const land = LAYOUT.lands.findLast(([[start]]) => start <= x) ?? LAYOUT.lands[0]
  const next = land.findIndex(([at]) => at > x)
  if (next <= 0) return land[next === 0 ? 0 : land.length - 1][1]
  const [[fromX, fromY], [toX, toY]] = [land[next - 1], land[next]]
  const share = (x - fromX) / (toX - fromX)
  return fromY + (toY - fromY) * share * share * (3 - 2 * share)
}
