import type { Entity, SequenceProgress } from 'evenstep'
import type { Particles } from './particles.ts'
import type { Run } from './run.ts'

export interface Hero {
  readonly entity: Entity
  readonly player: number
  /** The way that they last walked, in radians. */
  heading: number
  /** Seconds until they can throw, dash and be hurt again. */
  reload: number
  winded: number
  mercy: number
  /** The message for what they could use from where they stand. */
  prompt: string | undefined
}

export type Speaker = 'pedlar' | 'gloom'
export type StoryName = 'welcome' | 'trade' | 'awakening' | 'victory' | 'defeat'

/** The state of the dungeon's scene: plain data and entities, so all of it is saved. */
export interface Floor {
  readonly run: Run
  /** Two tile layers: the solid one, and what the minimap shows. */
  readonly walls: Entity
  readonly chart: Entity
  readonly heroes: Hero[]
  readonly particles: Particles
  seconds: number
  /** How many braziers are still to be lit. */
  unlit: number
  unhurt: boolean
  /** The cut-scene that is playing, and what it shows. */
  story: { readonly name: StoryName; readonly progress: SequenceProgress<Floor> } | undefined
  line: { readonly speaker: Speaker; readonly message: string; letters: number } | undefined
  shopping: boolean
  outcome: 'won' | 'lost' | undefined
  /** The share of its health that the boss has, once it is awake. */
  bossHealth: number | undefined
  /** The latest achievement, and the floor's `seconds` when it was earned. */
  trophy: { readonly name: string; readonly at: number } | undefined
}

export function standing({ heroes, run }: Floor): Hero[] {
  return heroes.filter(({ player }) => run.hearts[player] > 0)
}
