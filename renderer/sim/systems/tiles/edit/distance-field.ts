// Paths over a layer, by Dijkstra's method from the goal. The search is kept and goes only as far as it has been asked,
// so a crowd that chases one goal shares one. What has been kept never changes an answer.
import type { Grid } from '../../../assets/tile-map.ts'
import type { Pair } from '../../../errors/check.ts'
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

/** The steps from a cell in axial coordinates, and how many of them are straight. Those come first. */
interface Moves {
  readonly steps: readonly Pair[]
  readonly straight: number
}

export function movesOn({ stagger }: Grid, diagonal: boolean): Moves {
  if (!stagger?.isHexagonal) return { steps: STEPS.slice(0, diagonal ? 8 : 4), straight: 4 }
  // A hexagon also shares a side with the cells before and after it in its line.
  const inLine = STEPS.filter(([first, second]) => first * second === (stagger.ofColumns ? 1 : -1))
  return { steps: [...STEPS.slice(0, 4), ...inLine], straight: 6 }
}

export class DistanceField {
  private readonly squares: Map<number, Int32Array> = new Map()
  /** The cells that wait, as column and row, under their cost modulo the length of this list. */
  private readonly waiting: number[][] = Array.from({ length: DIAGONAL + 1 }, () => [])
  private waitingCount: number = 1
  /** Every cell of a lesser cost than this is settled. */
  private cost: number = 1
  private lastKey: number = Number.NaN
  private lastSquare: Int32Array = new Int32Array(0)
  private readonly isBlocked: (column: number, row: number) => boolean
  private readonly steps: readonly Pair[]
  private readonly straight: number

  constructor([column, row]: Pair, isBlocked: (column: number, row: number) => boolean, { steps, straight }: Moves) {
    this.isBlocked = isBlocked
    this.steps = steps
    this.straight = straight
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
      column += this.steps[step][0]
      row += this.steps[step][1]
      cells.push([column, row])
    }
    return cells
  }

  /** The least cost of going on by a settled neighbour, and the step to it. */
  private bestStep(column: number, row: number): [cost: number, step: number] {
    let [least, best] = [Number.POSITIVE_INFINITY, -1]
    for (let step = 0; step < this.steps.length; step++) {
      const beyond = this.canStep(column, row, step)
        ? this.read(column + this.steps[step][0], row + this.steps[step][1])
        : FREE
      const cost = beyond + (step < this.straight ? STRAIGHT : DIAGONAL)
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
      for (let step = 0; step < this.steps.length; step++) {
        const column = cells[at] + this.steps[step][0]
        const row = cells[at + 1] + this.steps[step][1]
        const further = cost + (step < this.straight ? STRAIGHT : DIAGONAL)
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
    const across = column + this.steps[step][0]
    const down = row + this.steps[step][1]
    return (
      this.read(across, down) !== BLOCKED &&
      (step < this.straight || (this.read(across, row) !== BLOCKED && this.read(column, down) !== BLOCKED))
    )
  }

  private read(column: number, row: number): number {
    const square = this.squareOf(column, row)
    const at = indexOf(column, row)
    if (square[at] === UNSEEN) square[at] = this.isBlocked(column, row) ? BLOCKED : FREE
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
