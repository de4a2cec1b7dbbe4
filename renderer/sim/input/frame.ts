// An input frame is one tick's whole input: a header; for each player a status, a number for each control and one for
// each axis; for each player and control, the character printed on its first key; and a number for each of the game's
// own settings. It is all zeros while nobody has touched or changed anything.
// Every set of bits fits a float exactly.

export const POINTER_X = 0
export const POINTER_Y = 1
/** The pointer's button bits, with LOST_FOCUS, LISTENING and USES_TOUCH. */
export const FLAGS = 2
/** For each volume group, how many per cent it is turned down. */
export const FIRST_VOLUME = 3
export const HEADER_SIZE = 6

/** The bits of a button. */
export const HELD = 1
export const PRESSED = 2
export const RELEASED = 4

export const LOST_FOCUS = 8
export const LISTENING = 16
export const USES_TOUCH = 32

/** The bits of a player's status. */
export const HAS_PAD = 1
export const USES_PAD = 2

/** Above a control's button bits, a byte for each device holds 1 + the index of the code to which it was rebound. */
export const REBOUND_SHIFT = { keys: 3, pad: 11 } as const

/** The numbers that each player has in a frame. */
export function playerSize(controlCount: number, axisCount: number): number {
  return 1 + controlCount + axisCount
}
