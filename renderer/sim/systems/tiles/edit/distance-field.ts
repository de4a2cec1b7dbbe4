// Paths over a layer, by Dijkstra's method from the goal. The search is kept and goes only as far as it has been asked,
// so a crowd that chases one goal shares one. What has been kept never changes an answer.
import type { Pair } from '../../../errors/check.ts'
import type { Box } from '../model/map-data.ts'
import { indexOf, keyOf } from './cell-changes.ts'

/** The costs of a straight step and of a diagonal one, whose ratio is within a hundredth of √2. */
export const STRAIGHT = 5
const DIAGONAL = 7
/** Straight ones first. */
const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
] as const
/** What a cell holds in place of its cost from the goal plus one. */
const [UNSEEN, BLOCKED, FREE] = [0, -1, 0x7fffffff]

export class DistanceField {
  private readonly squares: Map<number, Int32Array> = new Map()
  /** The cells that wait, as column and row, under their cost modulo the length of this list. */
  private readonly waiting: number[][] = Array.from({ length: DIAGONAL + 1 }, () => [])
  private waitingCount: number = 1
  /** Every cell of a lesser cost than this is settled. */
  private cost: number = 1
  private lastKey: number = Number.NaN
  private lastSquare: Int32Array = new Int32Array(0)
  private readonly isSolid: (column: number, row: number) => boolean
  private readonly bounds: Box
  private readonly steps: number

  constructor([column, row]: Pair, isSolid: (column: number, row: number) => boolean, bounds: Box, diagonal: boolean) {
    this.isSolid = isSolid
    this.bounds = bounds
    this.steps = diagonal ? 8 : 4
    if (this.read(column, row) === BLOCKED) this.waitingCount = 0
    else {
      this.lastSquare[indexOf(column, row)] = 1
      this.waiting[1].push(column, row)
    }
  }

  /** The cells after the start, up to the goal, if they cost no more than that. The start itself may be solid. */
  pathFrom([startColumn, startRow]: Pair, maxCost: number): Pair[] | undefined {
    const cells: Pair[] = []
    let [column, row] = [startColumn, startRow]
    // A step into a settled cell bounds the cost, and then all that could be a better one is settled too.
    while (this.waitingCount > 0 && this.cost <= maxCost + 1 && this.cost <= this.bestStep(column, row)[0])
      this.settleNext()
    while (this.read(column, row) !== 1) {
      const [cost, step] = this.bestStep(column, row)
      if (cost > maxCost + 1) return undefined
      column += STEPS[step][0]
      row += STEPS[step][1]
      cells.push([column, row])
    }
    return cells
  }

  /** The least cost of going on by a settled neighbour, and the step to it. */
  private bestStep(column: number, row: number): [cost: number, step: number] {
    let [least, best] = [Number.POSITIVE_INFINITY, -1]
    for (let step = 0; step < this.steps; step++) {
      const beyond = this.canStep(column, row, step) ? this.read(column + STEPS[step][0], row + STEPS[step][1]) : FREE
      const cost = beyond + (step < 4 ? STRAIGHT : DIAGONAL)
      if (beyond >= this.cost || cost >= least) continue
      least = cost
      best = step
    }
    return [least, best]
  }

  private settleNext(): void {
    const { cost, waiting } = this
    const cells = waiting[cost % waiting.length]
    for (let at = 0; at < cells.length; at += 2) {
      if (this.read(cells[at], cells[at + 1]) !== cost) continue
      for (let step = 0; step < this.steps; step++) {
        const column = cells[at] + STEPS[step][0]
        const row = cells[at + 1] + STEPS[step][1]
        const further = cost + (step < 4 ? STRAIGHT : DIAGONAL)
        if (this.read(column, row) <= further || !this.canStep(cells[at], cells[at + 1], step)) continue
        this.squareOf(column, row)[indexOf(column, row)] = further
        waiting[further % waiting.length].push(column, row)
        this.waitingCount++
      }
    }
    this.waitingCount -= cells.length / 2
    cells.length = 0
    this.cost++
  }

  private canStep(column: number, row: number, step: number): boolean {
    const across = column + STEPS[step][0]
    const down = row + STEPS[step][1]
    return (
      this.read(across, down) !== BLOCKED &&
      (step < 4 || (this.read(across, row) !== BLOCKED && this.read(column, down) !== BLOCKED))
    )
  }

  private read(column: number, row: number): number {
    const { bounds } = this
    if (column < bounds[0] || row < bounds[1] || column >= bounds[2] || row >= bounds[3]) return BLOCKED
    const square = this.squareOf(column, row)
    const at = indexOf(column, row)
    if (square[at] === UNSEEN) square[at] = this.isSolid(column, row) ? BLOCKED : FREE
    return square[at]
  }

  private squareOf(column: number, row: number): Int32Array {
    const key = keyOf(column, row)
    if (key === this.lastKey) return this.lastSquare
    this.lastKey = key
    this.lastSquare = this.squares.get(key) ?? new Int32Array(1024)
    this.squares.set(key, this.lastSquare)
    return this.lastSquare
  }
}
