import { CODES, type Code, deviceOf, FIRST_STICK_CODE, indexOfCode, PAD_CODE_COUNT } from '../api/codes.ts'
import { type InputSettings, replaceCodes } from './declaration.ts'
import { HAS_PAD, HELD, PRESSED, REBOUND_SHIFT, RELEASED, USES_PAD } from './frame.ts'

/** A stick or trigger is down as a button past the first level and up below the second, so that it cannot chatter. */
export const DOWN_LEVEL = 0.5
export const UP_LEVEL = 0.35

/** A button's bits after it is found down or up. */
export function withEdges(bits: number, down: boolean): number {
  if (down === ((bits & HELD) !== 0)) return bits
  return down ? bits | HELD | PRESSED : (bits & ~HELD) | RELEASED
}

/** A button's bits as a tick sees them: a tap that is already over is held for that tick. */
export function asLatched(bits: number): number {
  return bits & PRESSED ? bits | HELD : bits
}

/** One player's controls between two ticks. */
export class PlayerLatch {
  /** HAS_PAD and USES_PAD. */
  status: number = 0
  /** The codes of each control, after rebinding. */
  codes: readonly (readonly Code[])[] = []
  readonly #settings: InputSettings
  readonly #declared: readonly (readonly Code[])[]
  #indexes: readonly (readonly number[])[] = []
  /** By code: how far it is pushed, whether that counts as down, and whether a key went down since the last tick. */
  readonly #levels: Float32Array = new Float32Array(CODES.length)
  readonly #down: Uint8Array = new Uint8Array(CODES.length)
  readonly #tapped: Uint8Array = new Uint8Array(CODES.length)
  /** By control. */
  readonly #scripted: Float32Array
  readonly #buttons: Uint8Array
  readonly #rebound: Int32Array

  constructor(settings: InputSettings, player: number) {
    this.#settings = settings
    this.#declared = settings.bindings[player]
    this.#scripted = new Float32Array(settings.controls.length)
    this.#buttons = new Uint8Array(settings.controls.length)
    this.#rebound = new Int32Array(settings.controls.length)
    this.rebind([])
  }

  rebind(changes: readonly { readonly control: string; readonly code: Code }[]): void {
    this.#rebound.fill(0)
    this.codes = this.#declared.map((declared, control) => {
      let codes = declared
      for (const { control: name, code } of changes) {
        if (name !== this.#settings.controls[control]) continue
        const shift = REBOUND_SHIFT[deviceOf(code)]
        this.#rebound[control] = (this.#rebound[control] & ~(0xff << shift)) | ((indexOfCode(code) + 1) << shift)
        codes = replaceCodes(codes, [code])
      }
      return codes
    })
    this.#indexes = this.codes.map((codes) => codes.map(indexOfCode))
    this.#findEdges()
  }

  setCode(code: number, down: boolean): void {
    if (down && !this.#down[code]) this.#tapped[code] = 1
    this.#levels[code] = this.#down[code] = down ? 1 : 0
    if (down && this.#indexes.some((indexes) => indexes.includes(code)))
      this.status = code < PAD_CODE_COUNT ? this.status | USES_PAD : this.status & ~USES_PAD
    this.#findEdges()
  }

  setControl(control: number, level: number): void {
    this.#scripted[control] = level
    this.#findEdges()
  }

  setPad(levels: Float32Array | undefined): void {
    this.status = levels ? this.status | HAS_PAD : 0
    let changed = false
    for (let code = 0; code < PAD_CODE_COUNT; code++) {
      this.#levels[code] = levels ? levels[code] : 0
      const down = this.#levels[code] > (this.#down[code] ? UP_LEVEL : DOWN_LEVEL) ? 1 : 0
      if (down === this.#down[code]) continue
      this.#down[code] = down
      if (down) this.status |= USES_PAD
      changed = true
    }
    if (changed) this.#findEdges()
  }

  releaseAll(): void {
    this.#levels.fill(0)
    this.#down.fill(0)
    this.#scripted.fill(0)
    this.#findEdges()
  }

  /** Writes this player's part of a frame from index `at`, and clears the edges. */
  latch(frame: Float32Array, at: number): void {
    const { actions, axes, controls } = this.#settings
    frame[at] = this.status
    for (let control = 0; control < controls.length; control++) {
      frame[at + 1 + control] =
        this.#rebound[control] | (control < actions.length ? asLatched(this.#buttons[control]) : 0)
      this.#buttons[control] &= HELD
    }
    for (let axis = 0; axis < axes.length; axis++) this.#writeAxis(axis, frame, at + 1 + controls.length + axis)
    this.#tapped.fill(0)
  }

  #writeAxis(axis: number, frame: Float32Array, at: number): void {
    const levels = this.#levels
    const deadZone = this.#settings.deadZones[axis]
    let value = 0
    for (let end = 0; end < 2; end++) {
      const control = this.#settings.actions.length + 2 * axis + end
      const indexes = this.#indexes[control]
      let most = this.#scripted[control]
      for (let i = 0; i < indexes.length; i++) {
        const code = indexes[i]
        let reach = levels[code]
        if (code >= FIRST_STICK_CODE && code < PAD_CODE_COUNT) {
          // The dead zone is a circle, and the rest is stretched over 0 to 1, so a stick keeps its direction.
          const stick = code - ((code - FIRST_STICK_CODE) % 4)
          const x = levels[stick + 1] - levels[stick]
          const y = levels[stick + 3] - levels[stick + 2]
          reach = Math.sqrt(x * x + y * y)
        }
        if (this.#tapped[code]) most = 1
        else if (reach > deadZone)
          most = Math.max(most, (levels[code] / reach) * Math.min(1, (reach - deadZone) / (1 - deadZone)))
      }
      value += end ? most : -most
    }
    frame[at] = value
  }

  #findEdges(): void {
    for (let control = 0; control < this.#indexes.length; control++) {
      const indexes = this.#indexes[control]
      let down = this.#scripted[control] > 0
      for (let i = 0; i < indexes.length; i++) down ||= this.#down[indexes[i]] === 1
      this.#buttons[control] = withEdges(this.#buttons[control], down)
    }
  }
}
