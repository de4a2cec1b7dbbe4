// Replays hold indexes into CODES, so a new code goes at the very end.

/** In the order of the standard gamepad's buttons, and then four directions for each stick. */
const PAD_CODES = [
  ...(['PadA', 'PadB', 'PadX', 'PadY', 'PadLB', 'PadRB', 'PadLT', 'PadRT', 'PadBack', 'PadStart'] as const),
  ...(['PadLS', 'PadRS', 'PadUp', 'PadDown', 'PadLeft', 'PadRight', 'PadHome'] as const),
  ...(['LeftStickLeft', 'LeftStickRight', 'LeftStickUp', 'LeftStickDown'] as const),
  ...(['RightStickLeft', 'RightStickRight', 'RightStickUp', 'RightStickDown'] as const),
]

/** In the order of a mouse event's `button`. */
export const MOUSE_CODES = ['MouseLeft', 'MouseMiddle', 'MouseRight', 'MouseBack', 'MouseForward'] as const

const NAMED_CODES = [
  ...(['Touch', 'WheelUp', 'WheelDown', 'ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Space', 'Enter'] as const),
  ...(['Escape', 'Tab', 'Backspace', 'Insert', 'Delete', 'Home', 'End', 'PageUp', 'PageDown', 'Pause'] as const),
  ...(['ShiftLeft', 'ShiftRight', 'ControlLeft', 'ControlRight', 'AltLeft', 'AltRight', 'MetaLeft'] as const),
  ...(['MetaRight', 'CapsLock', 'NumLock', 'ScrollLock', 'ContextMenu', 'Backquote', 'Minus', 'Equal'] as const),
  ...(['BracketLeft', 'BracketRight', 'Backslash', 'Semicolon', 'Quote', 'Comma', 'Period', 'Slash'] as const),
  ...(['IntlBackslash', 'IntlRo', 'IntlYen', 'NumpadAdd', 'NumpadSubtract', 'NumpadMultiply'] as const),
  ...(['NumpadDivide', 'NumpadDecimal', 'NumpadEnter', 'NumpadEqual', 'NumpadComma'] as const),
]

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'
const DIGITS = '0123456789'

type Each<Text extends string> = Text extends `${infer First}${infer Rest}` ? First | Each<Rest> : never

/** A physical key as `KeyboardEvent.code` names it, a mouse button, the wheel, a touch, or a part of a gamepad. */
export type Code =
  | (typeof PAD_CODES | typeof MOUSE_CODES | typeof NAMED_CODES)[number]
  | `Key${Each<typeof LETTERS>}`
  | `${'Digit' | 'Numpad'}${Each<typeof DIGITS>}`
  | `F${Each<'123456789'> | 10 | 11 | 12}`

/** 'keys' is the keyboard with the mouse and the touch screen. */
export type Device = 'keys' | 'pad'
export const DEVICES: readonly Device[] = ['keys', 'pad']

export const CODES = [
  ...PAD_CODES,
  ...MOUSE_CODES,
  ...NAMED_CODES,
  ...[...LETTERS].map((letter) => `Key${letter}`),
  ...[...DIGITS].flatMap((digit) => [`Digit${digit}`, `Numpad${digit}`]),
  ...Array.from({ length: 12 }, (_, index) => `F${index + 1}`),
] as readonly Code[]

/** The codes below this index are a pad's. */
export const PAD_CODE_COUNT = PAD_CODES.length
/** The index of the first stick direction, and so the number of a pad's buttons. */
export const FIRST_STICK_CODE = PAD_CODES.indexOf('LeftStickLeft')

/** The index in `CODES`, or −1. */
export function indexOfCode(code: string): number {
  return CODES.indexOf(code as Code)
}

export function deviceOf(code: Code): Device {
  return indexOfCode(code) < PAD_CODE_COUNT ? 'pad' : 'keys'
}

/** What opens the menu. No player can change these. */
export const MENU_CODES: Readonly<Record<Device, Code>> = { keys: 'Escape', pad: 'PadStart' }
