import type { LastWritesTarget } from '../../sim/hosting/host.ts'
import { Journal } from './journal.ts'

/** A worker's own way to the saves, for when its page is unloading and can no longer pass them on. */
export function openLastWrites(
  first: LastWritesTarget,
): (target: LastWritesTarget, slot: string, text?: string) => void {
  const journal = new Journal(first.game)
  if (first.kind === 'journal') journal.prepare()
  return (target, slot, text) => {
    if (target.kind === 'journal') {
      return journal.add({ namespace: 'saves', slot, text, replaces: target.known[`saves/${slot}`] ?? [] })
    }
    const args = [target.game, 'saves', slot, ...(text === undefined ? [] : [text])]
    // Synchronous, as the worker may be ended after this task.
    const request = new XMLHttpRequest()
    request.open('POST', target.url, false)
    request.send(JSON.stringify({ service: 'storage', method: text === undefined ? 'remove' : 'write', args }))
  }
}
