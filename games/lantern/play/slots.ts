import type { Context } from 'evenstep'
import type { Run } from '../state/run.ts'

export const SLOTS = ['first', 'second', 'third']

/** What the title shows of a saved game. It has a small slot of its own, so the title need not restore the game. */
export interface Summary {
  readonly slot: string
  readonly name: string
  readonly depth: number
  readonly players: number
}

export function saveRun(context: Context, { slot, name, depth, hearts }: Run): void {
  context.saves.saveGame(slot)
  context.saves.write('summaries', [{ slot, name, depth, players: hearts.length }, ...allBut(context, slot)])
}

export function eraseRun(context: Context, slot: string): void {
  context.saves.remove(slot)
  context.saves.write('summaries', allBut(context, slot))
}

/** The one that was played last comes first. */
export function summaries({ saves }: Context): Summary[] {
  return saves.read<Summary[]>('summaries') ?? []
}

function allBut(context: Context, slot: string): Summary[] {
  return summaries(context).filter((summary) => summary.slot !== slot)
}
