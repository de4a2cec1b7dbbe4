import type { Host } from '../sim/host.ts'

/** A host, and the one thing more that the page's entry needs of it. */
export interface PageHost extends Host {
  /** Where a closing window can wait: it does so, for a moment, until `finish` has resolved. */
  beforeClosing?(finish: () => Promise<void>): void
}
