import type { Snapshot } from './snapshot.ts'

export interface HistoryLimits {
  readonly seconds: number
  readonly megabytes: number
}

/** A snapshot of each of the last ticks, within a length and a size. */
export class History {
  /** The tick that the game is at. After a rewind, later ones are kept until it goes on. */
  now: number = 0
  private readonly kept: Snapshot[] = []
  private readonly limits: HistoryLimits
  private bytes: number = 0

  constructor(limits: HistoryLimits) {
    this.limits = limits
  }

  get first(): number {
    return this.kept[0]?.world.tick ?? this.now
  }

  get last(): number {
    return this.kept.at(-1)?.world.tick ?? this.now
  }

  at(tick: number): Snapshot | undefined {
    return this.kept[tick - this.first]
  }

  /** It replaces what was kept of its own tick and of later ones. */
  add(snapshot: Snapshot): void {
    const { kept, limits } = this
    this.now = snapshot.world.tick
    while (kept.length > 0 && this.last >= this.now) this.bytes -= (kept.pop() as Snapshot).bytes
    kept.push(snapshot)
    this.bytes += snapshot.bytes
    const earliest = snapshot.time.seconds - limits.seconds - 0.5 / snapshot.time.tickRate
    while (kept.length > 1 && (this.bytes > limits.megabytes * 2 ** 20 || kept[0].time.seconds < earliest)) {
      this.bytes -= (kept.shift() as Snapshot).bytes
    }
  }

  clear(): void {
    this.kept.length = 0
    this.bytes = 0
  }
}
