import type { MenuItem, MenuOptions } from '../api/menu.ts'
import { flag, list, oneOf, options, record, refuse, text } from '../errors/check.ts'
import type { InputSettings } from '../input/declaration.ts'
import type { Rgba } from '../picture/colour.ts'
import { parseColour } from '../picture/colour.ts'

const CALL = 'defineGame'
const DEFAULT_ACCENT = '#5be08a'

/** A game's `menu`, checked and with the defaults filled in. */
export interface MenuSettings {
  readonly accent: Rgba
  readonly pauseOnBlur: boolean
  readonly items: readonly MenuItem[]
  readonly labels: Readonly<Record<string, string | false>>
}

/** Checks a game's `menu`, and the names in it against its input. `false` is a game with no built-in menu. */
export function checkMenu(value: unknown, input: InputSettings): MenuSettings | false {
  if (value === false) return false
  if (value === true) refuse(CALL, 'menu', 'false or an object', value)
  options(CALL, 'menu', value ?? {}, ['accent', 'pauseOnBlur', 'items', 'labels'])
  const menu = (value ?? {}) as MenuOptions
  const labels = record(CALL, 'menu.labels', menu.labels ?? {})
  for (const [control, label] of Object.entries(labels)) {
    oneOf(`${CALL} menu.labels`, 'control', control, input.controls)
    if (label !== false) text(CALL, `menu.labels.${control}`, label)
  }
  return {
    accent: parseColour(CALL, 'menu.accent', menu.accent ?? DEFAULT_ACCENT),
    pauseOnBlur: flag(CALL, 'menu.pauseOnBlur', menu.pauseOnBlur ?? true),
    items: Array.from(list(CALL, 'menu.items', menu.items ?? []), (item, index) => {
      const field = `menu.items[${index}]`
      options(CALL, field, item, ['label', 'action'])
      const { label, action } = item as MenuItem
      return {
        label: text(CALL, `${field}.label`, label),
        action: oneOf(`${CALL} ${field}`, 'action', action, input.actions),
      }
    }),
    labels: { ...menu.labels },
  }
}
