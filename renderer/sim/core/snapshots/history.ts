import type { HistoryLimits } from '../../settings/settings.ts'
import type { RewindRange } from '../clock/game-time.ts'
import type { Snapshot } from './snapshot.ts'

/** A kept tick. One from before the start of a replay has no snapshot, and only counts toward `time.rewindable`. */
export interface HistoryEntry {
  readonly tick: number
  readonly seconds: number
  readonly bytes: number
  readonly snapshot?: Snapshot
}

/** A snapshot of each of the last ticks, within a length and a size. */
export class History implements RewindRange {
  /** The tick that the game is at. After a rewind, later ones are kept until it goes on. */
  now: number = 0
  refusal: string | undefined
  /** Whether the limit on size has ever cut it shorter than its seconds. */
  isCutShort: boolean = false
  readonly limits: HistoryLimits
  readonly entries: HistoryEntry[] = []
  private bytes: number = 0

  constructor(limits: HistoryLimits) {
    this.limits = limits
  }

  get first(): number {
    return this.entries[0]?.tick ?? this.now
  }

  get last(): number {
    return this.entries.at(-1)?.tick ?? this.now
  }

  at(tick: number): Snapshot | undefined {
    return this.entries[tick - this.first]?.snapshot
  }

  /** It replaces what was kept of its own tick and of later ones. `dt` is the length of a tick. */
  add(entry: HistoryEntry, dt: number): void {
    const { entries, limits } = this
    this.now = entry.tick
    while (entries.length > 0 && this.last >= this.now) this.bytes -= (entries.pop() as HistoryEntry).bytes
    entries.push(entry)
    this.bytes += entry.bytes
    const earliest = entry.seconds - limits.seconds - dt / 2
    while (entries.length > 1 && (this.bytes > limits.megabytes * 2 ** 20 || entries[0].seconds < earliest)) {
      const dropped = entries.shift() as HistoryEntry
      this.bytes -= dropped.bytes
      // The first snapshot holds all that later ones share with it, so losing that one says little.
      this.isCutShort ||= dropped.seconds >= earliest && this.bytes + entry.bytes > limits.megabytes * 2 ** 20
    }
  }

  clear(): void {
    this.entries.length = 0
    this.bytes = 0
  }
}
