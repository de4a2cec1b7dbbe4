import type { Code } from '../api/codes.ts'
import type { MenuOptions } from '../api/menu.ts'
import { OWN_PREFIX, type Translator } from './translator.ts'

const ARROWS: Readonly<Record<string, string>> = { Left: '←', Right: '→', Up: '↑', Down: '↓' }

/** A code as a player knows it: 'KeyW' is W, or Z on a keyboard where `printed` is that. */
export function codeLabel(code: Code, printed: string | undefined, words: Translator): string {
  const translated = words.find(OWN_PREFIX + code)
  if (translated) return translated
  // The capital of ß is two letters.
  if (printed?.trim() && !code.startsWith('Digit'))
    return printed.toUpperCase().length > 1 ? printed : printed.toUpperCase()
  const [, key, side] = /^(Shift|Control|Alt|Meta)(Left|Right)$/.exec(code) ?? []
  if (side) return `${side} ${key.toLowerCase()}`
  const [, part, direction] = /^(Arrow|Pad|\w+Stick)(Left|Right|Up|Down)$/.exec(code) ?? []
  if (!direction) return inWords(code.replace(/^(Key|Digit|Pad)/, ''))
  if (part === 'Arrow') return ARROWS[direction]
  return `${words.word(part === 'Pad' ? 'dPad' : part === 'LeftStick' ? 'leftStick' : 'rightStick')} ${ARROWS[direction]}`
}

/** A name of the game's as a player reads it: its message if it has one, or else 'quickSave' as Quick save. */
export function nameLabel(name: string, words: Translator): string {
  return words.find(name) ?? inWords(name)
}

/** What the menu's `labels` call a control, or '' if they hide it. Otherwise as `nameLabel`, and 'moveX-' is Move left. */
export function controlLabel(control: string, words: Translator, labels: MenuOptions['labels'] = {}): string {
  if (Object.hasOwn(labels, control)) return labels[control] ? (words.find(labels[control]) ?? labels[control]) : ''
  const [, name, axis, end] = /^(.*?)(?:([XY]|^[xy])?([-+]))?$/s.exec(control) ?? []
  if (!end || words.find(control)) return nameLabel(control, words)
  const directions = /x/i.test(axis) ? (['left', 'right'] as const) : (['up', 'down'] as const)
  const [negative, positive] = axis ? directions.map((direction) => words.word(direction)) : '−+'
  return capitalised(`${nameLabel(name, words)} ${end === '-' ? negative : positive}`.trim())
}

function inWords(name: string): string {
  return capitalised(name.replace(/(?<=[a-z])[A-Z\d]/g, (start) => ` ${start.toLowerCase()}`).replaceAll('_', ' '))
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}
