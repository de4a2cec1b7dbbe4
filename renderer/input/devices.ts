import { type Code, deviceOf } from '../sim/api/codes.ts'
import type { RumbleCommand } from '../sim/api/input.ts'
import type { Pair } from '../sim/errors/check.ts'
import type { InputLatch } from '../sim/input/latch.ts'
import { Gamepads } from './gamepads.ts'
import { type CodeListener, watchKeyboard } from './keyboard.ts'
import { watchPointer } from './pointer.ts'

/** Keys with which a browser would scroll the page around a game. */
const SCROLLING_KEYS = /^(Arrow|Space|Page)/
const NO_RUMBLE: RumbleCommand = { player: undefined, strong: 0, weak: 0, seconds: 0 }

/** The part of a latch that devices feed. */
export type DeviceLatch = Pick<
  InputLatch,
  'settings' | 'codesOf' | 'setKey' | 'setPad' | 'point' | 'releaseAll' | 'loseFocus'
>

export interface DeviceOptions {
  /** Presses of the mouse and touches count within this. */
  readonly stage: HTMLElement
  /** The element that the picture covers, where that is not the stage. */
  readonly picture?: () => HTMLElement
  readonly size: Pair
  readonly latch: DeviceLatch
  /** Sees every code first. A code that it handles does not reach the game. */
  readonly intercept?: CodeListener
  readonly onUnplugged?: () => void
  readonly onLostFocus?: () => void
}

/** Feeds a latch from the keyboard, the mouse, the touch screen and the gamepads. */
export class Devices {
  readonly #latch: DeviceLatch
  readonly #pads: Gamepads
  readonly #abort: AbortController = new AbortController()
  #muted: boolean = false

  constructor({ stage, picture = () => stage, size, latch, intercept, onUnplugged, onLostFocus }: DeviceOptions) {
    const { signal } = this.#abort
    this.#latch = latch

    const listener: CodeListener = (code, down, repeat) => {
      const muted = this.#muted
      const intercepted = intercept?.(code, down, repeat) ?? false
      if (deviceOf(code) === 'pad') return intercepted
      // A repeat is never a press, so a key that is still down from a menu stays out of the game.
      if (!down || !(repeat || muted || intercepted)) latch.setKey(code, down)
      return intercepted || (!muted && (this.binds(code) || SCROLLING_KEYS.test(code)))
    }
    const point = ({ clientX, clientY }: MouseEvent): void => {
      const { left, top, width, height } = picture().getBoundingClientRect()
      if (this.#muted || width === 0 || height === 0) return
      latch.point(((clientX - left) / width) * size[0], ((clientY - top) / height) * size[1])
    }
    const loseFocus = (): void => {
      latch.loseFocus()
      onLostFocus?.()
    }

    watchKeyboard(stage, listener, (code) => this.binds(code), signal)
    watchPointer(stage, point, listener, signal)
    this.#pads = new Gamepads(latch.settings.bindings.length, listener, () => onUnplugged?.())
    // Only a window that has had the focus can lose it, so one that starts without it runs on.
    window.addEventListener('blur', loseFocus, { signal })
  }

  /** While muted, every control is released and the game gets no input. */
  mute(muted: boolean): void {
    if (muted === this.#muted) return
    this.#muted = muted
    if (muted) {
      this.#latch.releaseAll()
      this.#pads.rumble(NO_RUMBLE)
    } else this.#pads.suppressHeld()
  }

  /** Whether any player's control has this code. */
  binds(code: Code): boolean {
    const latch = this.#latch
    return latch.settings.bindings.some((_, player) => latch.codesOf(player).some((codes) => codes.includes(code)))
  }

  rumble(command: RumbleCommand): void {
    if (!this.#muted) this.#pads.rumble(command)
  }

  /** Call each frame, before its ticks. While `navigating`, the left stick moves a view's cursor and not the game. */
  poll(navigating: boolean = false): void {
    this.#pads.poll()
    this.#pads.feed(this.#latch, this.#muted, navigating)
  }

  dispose(): void {
    this.#pads.rumble(NO_RUMBLE)
    this.#abort.abort()
  }
}
