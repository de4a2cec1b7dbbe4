// A display shows frames on a regular grid, but the timestamps that a page is given wobble around it. This finds the
// grid: it numbers each stamp by whole refresh intervals and fits a line through them by least squares.

/** How many stamps the line is fitted to, at most. */
const WINDOW = 256
/** How many stamps must lie on a grid before it is believed, and how many where none has been found for a while. */
const EVIDENCE = 24
const EVIDENCE_IF_VARIABLE = 72
/** No grid is believed whose stamps lie further from it than this, by their root mean square. */
const MAX_WOBBLE_MS = 1.5
const MAX_WOBBLE_INTERVALS = 0.2
/** A stamp may miss the grid now and then. Misses count this much, fits take one off, and at the limit it is lost. */
const MISS = 3
const MISS_LIMIT = 8
/** After this many frames that each took several intervals, the display has slowed to a fraction of its rate. */
const SLOWED_FRAMES = 32
const LONGEST_GAP_INTERVALS = 128

export class RefreshGrid {
  /** What `add` takes. As an argument it would be boxed in every frame. */
  stampMs: number = 0.5
  /** Whether the stamps fit a grid. Where they do not, the display has a variable rate. */
  locked: boolean = false
  intervalMs: number = 0.5
  /** While locked: whole intervals between the last two stamps, and where the line puts the last. */
  intervals: number = 0
  fittedMs: number = 0.5
  /** How many stamps the line rests on. */
  size: number = 0

  private readonly stamps: Float64Array = new Float64Array(WINDOW)
  private readonly numbers: Float64Array = new Float64Array(WINDOW)
  private readonly gaps: Float64Array = new Float64Array(EVIDENCE - 1)
  private newest: number = 0
  private wobbleMs: number = 0.5
  private misses: number = 0
  private slowFrames: number = 0
  private unlockedFrames: number = 0

  /** Takes `stampMs`, which is later than the last one. */
  add(): void {
    const before = this.newest
    this.newest = (before + 1) % WINDOW
    this.stamps[this.newest] = this.stampMs
    this.size = Math.min(this.size + 1, WINDOW)
    if (this.locked) this.extend(before)
    else this.search()
  }

  forget(): void {
    this.locked = false
    this.size = 0
  }

  private extend(before: number): void {
    const stampMs = this.stamps[this.newest]
    this.intervals = Math.max(1, Math.round((stampMs - this.fittedMs) / this.intervalMs))
    const expectedMs = this.fittedMs + this.intervals * this.intervalMs
    const missed = Math.abs(stampMs - expectedMs) > 4 * this.wobbleMs + 0.2
    this.misses = missed ? this.misses + MISS : Math.max(0, this.misses - 1)
    this.slowFrames = this.intervals > 1 ? this.slowFrames + 1 : 0
    this.numbers[this.newest] = this.numbers[before] + this.intervals
    // A stamp that misses by far is a late callback, and would bend the line.
    if (Math.abs(stampMs - expectedMs) > 4 * this.wobbleMs + 1) this.stamps[this.newest] = expectedMs
    // A grid that is soon lost was chance, and is no reason to believe the next one sooner.
    if (this.size > 2 * EVIDENCE_IF_VARIABLE) this.unlockedFrames = 0
    const lost = this.misses >= MISS_LIMIT || this.slowFrames >= SLOWED_FRAMES || this.intervals > LONGEST_GAP_INTERVALS
    if (lost || !this.fit()) this.forget()
  }

  private search(): void {
    const evidence = ++this.unlockedFrames > EVIDENCE_IF_VARIABLE ? EVIDENCE_IF_VARIABLE : EVIDENCE
    this.size = Math.min(this.size, evidence)
    if (this.size < evidence) return
    this.guessInterval()
    this.numbers[this.at(this.size - 1)] = 0
    for (let age = this.size - 2; age >= 0; age--) {
      const gapMs = this.stamps[this.at(age)] - this.stamps[this.at(age + 1)]
      this.intervals = Math.max(1, Math.round(gapMs / this.intervalMs))
      this.numbers[this.at(age)] = this.numbers[this.at(age + 1)] + this.intervals
    }
    this.locked = this.fit()
    if (!this.locked) return
    this.misses = 0
    this.slowFrames = 0
  }

  /** The mean of the recent gaps that hold no dropped frame. */
  private guessInterval(): void {
    const { gaps } = this
    for (let age = 0; age < gaps.length; age++) gaps[age] = this.stamps[this.at(age)] - this.stamps[this.at(age + 1)]
    const usualMs = gaps.sort()[Math.floor(gaps.length / 3)]
    let sumMs = 0
    let count = 0
    while (count < gaps.length && gaps[count] < 1.6 * usualMs) sumMs += gaps[count++]
    this.intervalMs = sumMs / count
  }

  /** Fits the line, and says whether what is left over looks like wobble. */
  private fit(): boolean {
    const { stamps, numbers, size, newest } = this
    let sumX = 0
    let sumY = 0
    let sumXX = 0
    let sumXY = 0
    for (let age = 0; age < size; age++) {
      const x = numbers[this.at(age)] - numbers[newest]
      const y = stamps[this.at(age)] - stamps[newest]
      sumX += x
      sumY += y
      sumXX += x * x
      sumXY += x * y
    }
    this.intervalMs = (size * sumXY - sumX * sumY) / (size * sumXX - sumX * sumX)
    this.fittedMs = stamps[newest] + (sumY - this.intervalMs * sumX) / size

    let squares = 0
    let squaredChanges = 0
    let last = stamps[newest] - this.fittedMs
    let wholeGaps = 0
    for (let age = 0; age < size; age++) {
      const at = this.at(age)
      const off = stamps[at] - this.fittedMs - this.intervalMs * (numbers[at] - numbers[newest])
      squares += off * off
      squaredChanges += (off - last) * (off - last)
      last = off
      const sinceMs = stamps[newest] - stamps[at]
      if (Math.abs(sinceMs - Math.round(sinceMs)) < 1e-3) wholeGaps++
    }
    this.wobbleMs = Math.sqrt(squares / size)
    if (this.wobbleMs > Math.min(MAX_WOBBLE_MS, MAX_WOBBLE_INTERVALS * this.intervalMs)) return false
    // Browsers round stamps to 0.1 ms or to 1 ms, which leaves 0.29 of that as wobble.
    if (this.wobbleMs < (wholeGaps === size ? 0.4 : 0.05)) return true
    // Wobble is new in each frame, while a variable rate wanders. Durbin and Watson's ratio is near 2 and near 0.
    return squaredChanges / squares > (this.locked ? 0.5 : 1 + 10 / size)
  }

  private at(age: number): number {
    return (this.newest + WINDOW - age) % WINDOW
  }
}
