import { CODES, FIRST_STICK_CODE, PAD_CODE_COUNT } from '../sim/api/codes.ts'
import type { InputLatch } from '../sim/input/latch.ts'
import { DOWN_LEVEL, UP_LEVEL } from '../sim/input/player-latch.ts'
import type { CodeListener } from './keyboard.ts'

/** `getGamepads` allocates, so while no pad is connected it is called only this often. */
const FRAMES_BETWEEN_SEARCHES = 30
const NO_PAD = -1
const NO_PADS: readonly (Gamepad | null)[] = []

/** Reads the gamepads each frame. Each one plugged in goes to the first player who has none. */
export class Gamepads {
  readonly #listener: CodeListener
  readonly #onUnplugged: () => void
  /** The index of each player's pad. A lone player may use any pad. */
  readonly #assigned: Int32Array
  readonly #levels: Float32Array = new Float32Array(PAD_CODE_COUNT)
  /** By code: down on any pad, and kept from the game until it is let go. */
  readonly #down: Uint8Array = new Uint8Array(PAD_CODE_COUNT)
  readonly #suppressed: Uint8Array = new Uint8Array(PAD_CODE_COUNT)
  #pads: readonly (Gamepad | null)[] = NO_PADS
  #framesToSearch: number = 0

  /** `listener` gets the buttons of all pads merged, for menus. */
  constructor(players: number, listener: CodeListener, onUnplugged: () => void) {
    this.#assigned = new Int32Array(players).fill(NO_PAD)
    this.#listener = listener
    this.#onUnplugged = onUnplugged
  }

  poll(): void {
    if (this.#framesToSearch-- > 0) return
    this.#pads = connectedPads()
    this.#assign()
    this.#framesToSearch = this.#pads.some(Boolean) ? 0 : FRAMES_BETWEEN_SEARCHES
    this.#readAll()
    for (let code = 0; code < PAD_CODE_COUNT; code++) {
      const down = this.#levels[code] > (this.#down[code] ? UP_LEVEL : DOWN_LEVEL) ? 1 : 0
      if (down === this.#down[code]) continue
      this.#down[code] = down
      this.#suppressed[code] = 0
      this.#listener(CODES[code], down === 1, false)
    }
  }

  /** Keeps the buttons that are down now from the game, so that the one which closes a menu does not also jump. */
  suppressHeld(): void {
    for (let code = 0; code < FIRST_STICK_CODE; code++) this.#suppressed[code] = this.#down[code]
  }

  /** Gives each player's pad to the latch: as it is, or at rest while muted. */
  feed(latch: Pick<InputLatch, 'setPad'>, muted: boolean): void {
    for (let player = 0; player < this.#assigned.length; player++) {
      const index = this.#assigned[player]
      this.#levels.fill(0)
      if (index !== NO_PAD && !muted) {
        if (this.#assigned.length === 1) this.#readAll()
        else this.#read(this.#pads[index])
        for (let code = 0; code < FIRST_STICK_CODE; code++) if (this.#suppressed[code]) this.#levels[code] = 0
      }
      latch.setPad(player, index === NO_PAD ? undefined : this.#levels)
    }
  }

  #assign(): void {
    const assigned = this.#assigned
    for (let player = 0; player < assigned.length; player++) {
      if (assigned[player] === NO_PAD || this.#pads[assigned[player]]?.connected) continue
      assigned[player] = NO_PAD
      this.#onUnplugged()
    }
    for (let index = 0; index < this.#pads.length; index++)
      if (this.#pads[index]?.connected && !assigned.includes(index) && assigned.includes(NO_PAD))
        assigned[assigned.indexOf(NO_PAD)] = index
  }

  #readAll(): void {
    this.#levels.fill(0)
    for (let index = 0; index < this.#pads.length; index++) this.#read(this.#pads[index])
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

function connectedPads(): readonly (Gamepad | null)[] {
  try {
    return navigator.getGamepads()
  } catch {
    // A page that is not secure, or is in an iframe without permission, has no pads.
    return NO_PADS
  }
}
