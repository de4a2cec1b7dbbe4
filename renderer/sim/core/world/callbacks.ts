import type { App } from '../../api/context.ts'

/** What a running game asks of whoever runs it. Nothing comes back, so none of it can change the run. */
export interface Callbacks {
  /** With no text, empties the slot. */
  store(slot: string, text?: string): void
  request(what: keyof App): void
  warn(message: string): void
  /** Any other effect on the outside, as plain data. An answer comes back through `Simulation.post`. */
  send?(channel: string, data: unknown): void
}

/** For a run that must have no effect on the outside, such as a replay. */
export function mutedCallbacks(warn: Callbacks['warn']): Callbacks {
  return { store: () => {}, request: () => {}, warn }
}
