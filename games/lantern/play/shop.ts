import { maxHearts, type Run } from '../state/run.ts'

const MAX_LEVEL = 4
/** In coins. An upgrade costs half as much again for each one that has been bought. */
const PRICES = { flame: 30, wick: 24, lens: 14, heart: 22, tonic: 10, bombs: 8 }

export type Ware = keyof typeof PRICES
export const WARES = Object.keys(PRICES) as Ware[]

/** Undefined if it would do nothing. */
export function priceOf(run: Run, ware: Ware): number | undefined {
  if (ware === 'bombs') return PRICES.bombs
  if (ware === 'tonic') return run.hearts.some((hearts) => hearts < maxHearts(run)) ? PRICES.tonic : undefined
  const level = run.upgrades[ware]
  return level < MAX_LEVEL ? PRICES[ware] * (1 + level / 2) : undefined
}

/** Says whether it was sold. */
export function buy(run: Run, ware: Ware): boolean {
  const price = WARES.includes(ware) ? priceOf(run, ware) : undefined
  if (price === undefined || price > run.coins) return false
  run.coins -= price
  if (ware === 'bombs') run.bombs += 3
  else if (ware === 'tonic') run.hearts.fill(maxHearts(run))
  else run.upgrades[ware]++
  if (ware === 'heart') for (const player of run.hearts.keys()) run.hearts[player]++
  return true
}
