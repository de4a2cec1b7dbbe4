import type { EmitterOptions, Pair } from 'evenstep'

const drift = { life: 7, speed: [8, 26], figure: 'square', gravityScale: 0, spread: 0.9 } as const

/** The levels, in order. `weather` is what drifts through the air. */
export const STAGES = [
  {
    map: 'meadow',
    music: 'meadowMusic',
    weather: { ...drift, rate: 8, direction: 2.7, size: [0, 2, 2, 0], colour: '#ffe3ee' },
  },
  {
    map: 'caverns',
    music: 'cavernsMusic',
    weather: { ...drift, rate: 20, direction: -1.4, size: [0, 1, 2, 0], colour: '#ffb63c' },
  },
  {
    map: 'summit',
    music: 'summitMusic',
    weather: { ...drift, rate: 70, direction: 2.1, size: [0, 2, 1, 0], colour: '#ffffff' },
  },
] as const satisfies readonly { map: string; music: string; weather: EmitterOptions }[]

/** Each list holds the ids that its things have in the map. */
export interface Loot {
  gears: number[]
  beetles: number[]
  jewels: number[]
}

/** How a level went. */
export interface Result {
  title: string
  gears: number
  beetles: number
  jewels: number
  seconds: number
}

/** The game's own state, which its scenes share. */
export interface Journey {
  best: number
  /** What `best` was when this journey began. */
  toBeat: number
  /** One for each level that is finished. */
  results: Result[]
  /** The last lantern that was lit in this level, and what the fox had by then. */
  lantern: { at: Pair; loot: Loot } | undefined
  /** Spent on this level in earlier tries. */
  seconds: number
  /** The name of each control's key or button, for prompts. */
  keyNames: Record<string, string>
}

const PAR_SECONDS = 150

export function startJourney(best: number): Journey {
  return { best, toBeat: best, results: [], lantern: undefined, seconds: 0, keyNames: {} }
}

export function pointsOf({ gears, beetles, jewels, seconds }: Result) {
  const time = 10 * Math.max(0, PAR_SECONDS - Math.floor(seconds))
  return { gears: 50 * gears, beetles: 100 * beetles, jewels: 1000 * jewels, time }
}

export function scoreOf(results: readonly Result[]): number {
  return results.flatMap((result) => Object.values(pointsOf(result))).reduce((sum, points) => sum + points, 0)
}
