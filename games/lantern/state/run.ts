export const LAST_DEPTH = 5
export const MAX_NAME_LENGTH = 14
const FIRST_HEARTS = 5
const FIRST_BOMBS = 3

export type Upgrade = 'flame' | 'wick' | 'lens' | 'heart'

/** One attempt to reach the bottom. It outlasts the floors. */
export interface Run {
  readonly slot: string
  readonly name: string
  /** How many of each have been bought. They are kept after a defeat. */
  readonly upgrades: Record<Upgrade, number>
  readonly attempt: number
  /** Those of each player. */
  readonly hearts: number[]
  /** The floor, counted from 1. */
  depth: number
  coins: number
  bombs: number
  kills: number
  seconds: number
}

export type KeyLabels = Record<'walk' | 'throw' | 'dash' | 'bomb' | 'use' | 'pause', string[]>

/** The game's own state, which its scenes share. */
export interface Shared {
  run: Run | undefined
  /** For each player's prompts. */
  keys: KeyLabels[]
}

export function maxHearts({ upgrades }: Pick<Run, 'upgrades'>): number {
  return FIRST_HEARTS + upgrades.heart
}

export function newRun(slot: string, name: string, players: number, last?: Run): Run {
  const upgrades = last?.upgrades ?? { flame: 0, wick: 0, lens: 0, heart: 0 }
  const hearts = Array<number>(players).fill(maxHearts({ upgrades }))
  const attempt = (last?.attempt ?? 0) + 1
  return { slot, name, upgrades, attempt, hearts, depth: 1, coins: 0, bombs: FIRST_BOMBS, kills: 0, seconds: 0 }
}
