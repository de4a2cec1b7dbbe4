import { CODES, FIRST_STICK_CODE, PAD_CODE_COUNT } from '../sim/api/codes.ts'
import type { RumbleCommand } from '../sim/api/input.ts'
import type { InputLatch } from '../sim/input/latch.ts'
import { DOWN_LEVEL, UP_LEVEL } from '../sim/input/player-latch.ts'
import type { CodeListener } from './keyboard.ts'
import { NO_PAD, PadAssignment, type Pads } from './pad-assignment.ts'

/** `getGamepads` allocates, so while no pad is connected it is called only this often. */
const FRAMES_BETWEEN_SEARCHES = 30
const NO_PADS: Pads = []
const FIRST_RIGHT_STICK_CODE = CODES.indexOf('RightStickLeft')

/** Reads the gamepads each frame, and rumbles them. */
export class Gamepads {
  readonly #listener: CodeListener
  readonly #assignment: PadAssignment
  readonly #levels: Float32Array = new Float32Array(PAD_CODE_COUNT)
  /** By code: down on any pad, and kept from the game until it is let go. */
  readonly #down: Uint8Array = new Uint8Array(PAD_CODE_COUNT)
  readonly #suppressed: Uint8Array = new Uint8Array(PAD_CODE_COUNT)
  #pads: Pads = NO_PADS
  #framesToSearch: number = 0

  /** `listener` gets the buttons of all pads merged, for menus. A button that it handles does not reach the game. */
  constructor(players: number, listener: CodeListener, onUnplugged: () => void) {
    this.#assignment = new PadAssignment(players, onUnplugged)
    this.#listener = listener
  }

  poll(): void {
    if (this.#framesToSearch-- > 0) return
    this.#pads = connectedPads()
    this.#assignment.update(this.#pads)
    this.#framesToSearch = this.#pads.some(Boolean) ? 0 : FRAMES_BETWEEN_SEARCHES
    this.#readAll()
    for (let code = 0; code < PAD_CODE_COUNT; code++) {
      const down = this.#levels[code] > (this.#down[code] ? UP_LEVEL : DOWN_LEVEL) ? 1 : 0
      if (down === this.#down[code]) continue
      this.#down[code] = down
      this.#suppressed[code] = this.#listener(CODES[code], down === 1, false) ? down : 0
    }
  }

  /** Keeps the buttons that are down now from the game, so that the one which closes a menu does not also jump. */
  suppressHeld(): void {
    for (let code = 0; code < FIRST_STICK_CODE; code++) this.#suppressed[code] = this.#down[code]
  }

  /** Gives each player's pad to the latch: at rest while `muted`, and with no left stick while that moves a cursor. */
  feed(latch: Pick<InputLatch, 'setPad'>, muted: boolean, navigating: boolean): void {
    const { byPlayer } = this.#assignment
    for (let player = 0; player < byPlayer.length; player++) {
      const index = byPlayer[player]
      this.#levels.fill(0)
      if (index !== NO_PAD && !muted) {
        if (byPlayer.length === 1) this.#readAll()
        else this.#read(this.#pads[index])
        for (let code = 0; code < FIRST_STICK_CODE; code++) if (this.#suppressed[code]) this.#levels[code] = 0
        if (navigating) this.#levels.fill(0, FIRST_STICK_CODE, FIRST_RIGHT_STICK_CODE)
      }
      latch.setPad(player, index === NO_PAD ? undefined : this.#levels)
    }
  }

  /** Replaces what a player's pad is playing, or every player's. A pad or a browser with no motors does nothing. */
  rumble({ player, strong, weak, seconds }: RumbleCommand): void {
    const effect = { duration: seconds * 1000, strongMagnitude: strong, weakMagnitude: weak }
    for (const [owner, index] of this.#assignment.byPlayer.entries()) {
      if (index === NO_PAD || (player ?? owner) !== owner) continue
      this.#pads[index]?.vibrationActuator?.playEffect?.('dual-rumble', effect).catch(() => {})
    }
  }

  #readAll(): void {
    this.#levels.fill(0)
    for (let index = 0; index < this.#pads.length; index++)
      if (this.#assignment.isInUse(index)) this.#read(this.#pads[index])
  }

  /** Merges this pad into the levels: the greater value wins. */
  #read(pad: Gamepad | null): void {
    if (!pad?.connected) return
    const levels = this.#levels
    for (let code = 0; code < Math.min(pad.buttons.length, FIRST_STICK_CODE); code++) {
      const { value, pressed } = pad.buttons[code]
      levels[code] = Math.max(levels[code], value || (pressed ? 1 : 0))
    }
    // Beyond the first stick, an unknown pad's axes may be triggers that rest at −1.
    const axes = Math.min(pad.axes.length, pad.mapping === 'standard' ? 4 : 2)
    for (let axis = 0; axis < axes; axis++) {
      const code = FIRST_STICK_CODE + 2 * axis + (pad.axes[axis] > 0 ? 1 : 0)
      levels[code] = Math.max(levels[code], Math.abs(pad.axes[axis]) || 0)
    }
  }
}

function connectedPads(): Pads {
  try {
    return navigator.getGamepads()
  } catch {
    // A page that is not secure, or is in an iframe without permission, has no pads.
    return NO_PADS
  }
}
