import type { Code } from '../api/codes.ts'
import type { MenuOptions } from '../api/menu.ts'
import type { InputSettings } from './declaration.ts'

/** More would cover the picture. A game with more controls says which it wants in `touch`. */
const MAX_BUTTONS = 8
const STICK_CODE = /^(Left|Right)Stick(Left|Right|Up|Down)$/
const KEY_DIRECTIONS: Readonly<Record<string, string>> = { KeyA: 'Left', KeyD: 'Right', KeyW: 'Up', KeyS: 'Down' }

/** The game's axis that one direction of a stick works, and which way. */
export interface StickAxis {
  readonly axis: string
  readonly sign: number
}

export interface TouchStick {
  readonly side: 'Left' | 'Right'
  x?: StickAxis
  y?: StickAxis
}

/**
 * The on-screen controls for a game's input. An axis goes on the stick that a pad would use for it, or on the left one
 * if it has arrow keys and there is room. All else becomes a button, unless a touch already works it.
 */
export function touchLayout(
  input: InputSettings,
  labels: MenuOptions['labels'] = {},
): { sticks: TouchStick[]; buttons: string[] } {
  const { actions, axes, controls, bindings, touch } = input
  const codesOf = (control: string): readonly Code[] => bindings[0][controls.indexOf(control)]
  const sticks: TouchStick[] = [{ side: 'Left' }, { side: 'Right' }]

  function place(axis: string, side: string | undefined, direction: string | undefined): boolean {
    const stick = sticks.find((stick) => stick.side === side)
    const along = direction === 'Left' || direction === 'Right' ? 'x' : 'y'
    if (!stick || !direction || stick[along]) return false
    stick[along] = { axis, sign: direction === 'Left' || direction === 'Up' ? -1 : 1 }
    return true
  }
  const onItsStick = (axis: string): boolean =>
    codesOf(`${axis}+`).some((code) => {
      const [, side, direction] = STICK_CODE.exec(code) ?? []
      return place(axis, side, direction)
    })
  const byItsKeys = (axis: string): boolean =>
    codesOf(`${axis}+`).some((code) =>
      place(axis, 'Left', KEY_DIRECTIONS[code] ?? /^(?:Arrow|Pad)(Left|Right|Up|Down)$/.exec(code)?.[1]),
    )

  const ends = axes
    .filter((axis) => touch?.includes(axis) ?? true)
    .filter((axis) => !onItsStick(axis))
    .filter((axis) => !byItsKeys(axis))
    .flatMap((axis) => [`${axis}+`, `${axis}-`])
  const needsButton = (control: string): boolean =>
    codesOf(control).length > 0 && !codesOf(control).includes('Touch') && labels[control] !== false
  const buttons = touch
    ? [...ends, ...touch.filter((name) => actions.includes(name))]
    : [...ends, ...actions].filter(needsButton).slice(0, MAX_BUTTONS)
  return { sticks: sticks.filter(({ x, y }) => x ?? y), buttons }
}
