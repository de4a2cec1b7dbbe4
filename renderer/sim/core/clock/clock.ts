import type { Time } from '../../api/timing.ts'
import { RefreshGrid } from './refresh-grid.ts'

/** The most game time that one frame catches up, unless a single tick is longer. */
const MAX_CATCH_UP_SECONDS = 0.25
/** The share of its distance from real time that the clock makes up in a frame. */
const STEERING = 0.02
const STEERING_OFF_GRID = 0.05
/** Stamps that go on rising this far behind the last good one come from a clock that was set back. */
const SET_BACK_MS = 250
const SET_BACK_FRAMES = 3
const JUST_UNDER_ONE = 1 - Number.EPSILON

/** Turns a display's timestamps into ticks to run and the alpha to draw at. It reads no time of its own. */
export class Clock {
  tickRate: number
  /** The most frames a second. */
  frameCap: number = Number.POSITIVE_INFINITY
  /** Game seconds to a real one. 0 pauses. */
  scale: number = 1

  /** How many ticks the last stamp made due. */
  ticks: number = 0
  /** How far the frame lies from the last tick but one to the last, in [0, 1). */
  alpha: number = 0
  /** The game time of the last frame, in ticks: `ticks` on average. */
  pace: number = 0
  /** The display's rate, or 0 while it is variable or unknown. */
  refreshHz: number = 0

  private readonly grid: RefreshGrid = new RefreshGrid()
  private lastStampMs: number = Number.NaN
  /** When the last stamp's frame is really shown, as far as can be told. */
  private shownMs: number = 0
  private drawnMs: number = 0
  /** Frames that the cap allows and that have not been drawn. */
  private credit: number = 0
  private framesSetBack: number = 0

  constructor(tickRate: number) {
    this.tickRate = tickRate
  }

  /** Takes the rates that a game has set. `scale` multiplies the game's own. */
  follow(time: Pick<Time, 'tickRate' | 'frameCap' | 'scale'>, scale: number): void {
    this.tickRate = time.tickRate
    this.frameCap = time.frameCap ?? Number.POSITIVE_INFINITY
    this.scale = time.scale * scale
  }

  /** Takes a frame's timestamp, and says whether the frame cap lets it be drawn. */
  advance(stampMs: number): boolean {
    this.ticks = 0
    if (!Number.isFinite(stampMs)) return true
    if (!(stampMs > this.lastStampMs)) {
      this.framesSetBack = stampMs < this.lastStampMs - SET_BACK_MS ? this.framesSetBack + 1 : 0
      if (Number.isNaN(this.lastStampMs) || this.framesSetBack >= SET_BACK_FRAMES) this.restart(stampMs)
      return true
    }
    this.framesSetBack = 0

    const { grid } = this
    grid.stampMs = stampMs
    grid.add()
    this.refreshHz = grid.locked ? 1000 / grid.intervalMs : 0
    const stepMs = grid.locked ? grid.intervals * grid.intervalMs : stampMs - this.lastStampMs
    const expectedMs = this.shownMs + stepMs
    const behindMs = grid.locked ? grid.fittedMs - expectedMs : stampMs - expectedMs
    // A young line moves as stamps join it, and is followed closely. An old one is followed too slowly to be seen.
    const steering = Math.max(grid.locked ? STEERING : STEERING_OFF_GRID, grid.locked ? 3 / grid.size : 0)
    const elapsedMs = Math.max(0, stepMs + steering * behindMs)
    this.shownMs += elapsedMs
    this.lastStampMs = stampMs

    if (this.frameCap !== Number.POSITIVE_INFINITY) {
      // What is left over is kept, or a cap of 60 would draw every third frame of 144, which is 48.
      const earned = (elapsedMs * this.frameCap) / 1000
      this.credit += earned
      if (this.credit + earned / 2 < 1) return false
      this.credit = Math.min(this.credit - 1, 0.5)
    }

    const due = ((this.shownMs - this.drawnMs) / 1000) * this.scale * this.tickRate
    this.drawnMs = this.shownMs
    this.pace = Math.min(due, Math.max(1, MAX_CATCH_UP_SECONDS * this.tickRate))
    const phase = this.alpha + this.pace
    this.ticks = Math.floor(phase)
    this.alpha = phase - this.ticks
    return true
  }

  /** Where the last tick is shown whole, as after a single step: time goes on from there, not from part of the way. */
  finishTick(): void {
    this.alpha = JUST_UNDER_ONE
  }

  private restart(stampMs: number): void {
    this.grid.forget()
    this.grid.stampMs = stampMs
    this.grid.add()
    this.lastStampMs = stampMs
    this.shownMs = stampMs
    this.drawnMs = stampMs
    this.framesSetBack = 0
  }
}
