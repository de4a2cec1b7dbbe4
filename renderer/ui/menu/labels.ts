import type { Code } from '../../sim/api/codes.ts'

/** What each key prints on this player's keyboard, by code. */
export type KeyLayout = ReadonlyMap<string, string>

const ARROWS: Readonly<Record<string, string>> = { Left: '←', Right: '→', Up: '↑', Down: '↓' }

/** Empty where the browser will not say. */
export async function readKeyLayout(): Promise<KeyLayout> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<KeyLayout> } }
  return (await keyboard?.getLayoutMap().catch(() => undefined)) ?? new Map()
}

/** A code as a player knows it: 'KeyW' is W, or Z on a French keyboard. */
export function codeLabel(code: Code, layout: KeyLayout): string {
  const printed = layout.get(code)?.trim()
  // The capital of ß is two letters.
  if (printed && !code.startsWith('Digit')) return printed.toUpperCase().length > 1 ? printed : printed.toUpperCase()
  const [, key, side] = /^(Mouse|Shift|Control|Alt|Meta)(Left|Middle|Right)$/.exec(code) ?? []
  if (side) return `${side} ${key === 'Mouse' ? 'click' : key.toLowerCase()}`
  const [, part, direction] = /^(Arrow|Pad|\w+Stick)(Left|Right|Up|Down)$/.exec(code) ?? []
  if (!direction) return words(code.replace(/^(Key|Digit|Pad)/, ''))
  return part === 'Arrow' ? ARROWS[direction] : `${part === 'Pad' ? 'D-pad' : words(part)} ${ARROWS[direction]}`
}

/** A control's name as a player reads it: 'quickSave' is Quick save, and 'moveX-' is Move left. */
export function controlLabel(control: string): string {
  const [, name, axis, end] = /^(.*?)(?:([XY]|^[xy])?([-+]))?$/s.exec(control) ?? []
  if (!end) return words(name)
  const [negative, positive] = !axis ? '−+' : /x/i.test(axis) ? ['left', 'right'] : ['up', 'down']
  return words(`${name} ${end === '-' ? negative : positive}`.trim())
}

function words(name: string): string {
  const spaced = name.replace(/(?<=[a-z])[A-Z\d]/g, (start) => ` ${start.toLowerCase()}`).replaceAll('_', ' ')
  return spaced.charAt(0).toUpperCase() + spaced.slice(1)
}
