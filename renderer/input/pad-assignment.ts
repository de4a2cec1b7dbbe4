export const NO_PAD = -1

export type Pads = readonly (Gamepad | null)[]

/**
 * Gives each pad to the first player who has none. Headsets and keyboards list themselves as pads too, with no standard
 * mapping. So an unmapped device is confirmed only once it has a stick and a button of it has been pressed, and until
 * then it gives way to any pad that is confirmed.
 */
export class PadAssignment {
  /** The index of each player's pad. A lone player may use any pad, and has the one that was pressed last. */
  readonly byPlayer: Int32Array
  readonly #confirmed: Set<number> = new Set()
  readonly #onUnplugged: () => void

  constructor(players: number, onUnplugged: () => void) {
    this.byPlayer = new Int32Array(players).fill(NO_PAD)
    this.#onUnplugged = onUnplugged
  }

  isInUse(index: number): boolean {
    return this.#confirmed.has(index) || this.byPlayer.includes(index)
  }

  update(pads: Pads): void {
    const { byPlayer } = this
    for (let player = 0; player < byPlayer.length; player++) {
      const index = byPlayer[player]
      if (index === NO_PAD || pads[index]?.connected) continue
      byPlayer[player] = NO_PAD
      this.#confirmed.delete(index)
      this.#onUnplugged()
    }
    for (let index = 0; index < pads.length; index++) {
      const pad = pads[index]
      if (!pad?.connected) this.#confirmed.delete(index)
      else if (pad.mapping === 'standard' || pad.axes.length >= 2) this.#assign(index, pad)
    }
  }

  #assign(index: number, pad: Gamepad): void {
    const { byPlayer } = this
    const confirmed = this.#confirmed
    let isPressed = false
    for (let button = 0; button < pad.buttons.length; button++) isPressed ||= pad.buttons[button].pressed
    const isNew = (isPressed || pad.mapping === 'standard') && !confirmed.has(index)
    if (isNew) confirmed.add(index)
    if (isPressed && byPlayer.length === 1) byPlayer[0] = index
    const owner = byPlayer.indexOf(index)
    if (owner >= 0 && !isNew) return
    for (let player = 0; player < byPlayer.length && player !== owner; player++) {
      const other = byPlayer[player]
      if (other !== NO_PAD && (confirmed.has(other) || !confirmed.has(index))) continue
      if (owner >= 0) byPlayer[owner] = NO_PAD
      byPlayer[player] = index
      return
    }
  }
}
