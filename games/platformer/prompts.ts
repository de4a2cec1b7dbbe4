import type { Journey } from './journey.ts'
import type { Tick } from './names.ts'

/** Notes what the player's keys or buttons are called, so that prompts are right after a rebinding and on a pad. */
export function readKeyNames({ preferences }: Tick, { keyNames }: Journey): void {
  for (const action of ['jump', 'drop', 'rewind', 'retry'] as const) keyNames[action] = preferences.label(action)
  keyNames.left = preferences.label('run-')
  keyNames.right = preferences.label('run+')
  keyNames.pause = preferences.menuLabel()
}

/** Puts those names in place of `{jump}` and the like. */
export function prompt(text: string, { keyNames }: Journey): string {
  return text.replace(/\{(\w+)\}/g, (_, action) => keyNames[action] || '?')
}
