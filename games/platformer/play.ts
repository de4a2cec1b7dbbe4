import type { Entity } from 'evenstep'
import type { Course } from './scenery.ts'

/** What a rewind leaves as it is. Like all state, it is plain data. */
export interface Timeless {
  /** The clock does not go back, so a rewind costs points. */
  seconds: number
  /** How far the fox can rewind, in seconds. */
  wind: number
  /** For how many ticks the rewind has gone on, or 0. */
  rewinding: number
  /** The ids of the jewels that are taken. */
  jewels: number[]
}

/** The state of a level while it is played. */
export interface Play {
  course: Course
  hero: Entity
  phase: 'running' | 'hurt' | 'won'
  /** Since the phase began. */
  ticks: number
  gears: number[]
  beetles: number[]
  /** The words of the sign that the fox stands by. */
  sign: string | undefined
  timeless: Timeless
}

export function enterPhase(play: Play, phase: Play['phase']): void {
  play.phase = phase
  play.ticks = 0
  play.sign = undefined
}
