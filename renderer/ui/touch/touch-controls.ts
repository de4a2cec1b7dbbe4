import type { InputLatch } from '../../sim/input/latch.ts'
import { type TouchStick, touchLayout } from '../../sim/input/touch-layout.ts'
import { buttonLabel } from '../../sim/languages/touch-labels.ts'
import type { Translator } from '../../sim/languages/translator.ts'
import type { MenuSettings } from '../../sim/settings/check-menu.ts'
import { build } from '../build.ts'
import './touch.css'

/** As a part of the stick's radius: a thumb counts from the first, and tilts it fully at the second. */
const DEAD_ZONE = 0.15
const FULL_TILT = 0.7

export interface TouchOptions {
  readonly stage: HTMLElement
  readonly latch: InputLatch
  readonly words: Translator
  readonly menu: MenuSettings | false
  openMenu(): void
}

/** Sticks, buttons and a pause button on the screen. They appear with a touch, and go when a key or a pad is used. */
export class TouchControls {
  readonly #options: TouchOptions
  readonly #root: HTMLElement = build('div', { className: 'es-touch', hidden: true })
  /** For each control that a finger is on, what lets it go. */
  readonly #held: Set<() => void> = new Set()
  readonly #abort: AbortController = new AbortController()
  #isWanted: boolean = matchMedia('(pointer: coarse)').matches
  #isShown: boolean = false

  constructor(options: TouchOptions) {
    const onPointer = ({ pointerType }: PointerEvent): void => {
      this.#isWanted = pointerType === 'touch'
    }
    this.#options = options
    options.stage.append(this.#root)
    window.addEventListener('pointerdown', onPointer, { signal: this.#abort.signal, capture: true })
  }

  /** A key or a pad has been pressed. */
  dismiss(): void {
    this.#isWanted = false
  }

  /** Call each frame. They keep out of the way while a menu `isOpen`, be it ours or a view's. */
  poll(isOpen: boolean): void {
    this.#options.latch.usesTouch = this.#isWanted
    const isShown = this.#isWanted && !isOpen
    if (isShown === this.#isShown) return
    this.#isShown = isShown
    this.#root.hidden = !isShown
    for (const letGo of this.#held) letGo()
    if (isShown) this.#build()
  }

  dispose(): void {
    this.#abort.abort()
    this.#root.remove()
  }

  #build(): void {
    const { latch, words, menu, openMenu } = this.#options
    const labels = menu ? menu.labels : {}
    const { sticks, buttons } = touchLayout(latch.settings, labels)
    const pause = build('button', {
      className: 'es-pause',
      tabIndex: -1,
      ariaLabel: words.word('paused'),
      onclick: openMenu,
    })
    const pressable = buttons.map((control) => {
      const button = build('button', { tabIndex: -1 }, buttonLabel(control, words, labels))
      this.#track(
        button,
        () => latch.press(control),
        () => latch.release(control),
      )
      return button
    })
    this.#root.replaceChildren(
      ...(menu ? [pause] : []),
      ...sticks.map((stick) => this.#stick(stick)),
      build('div', { className: 'es-buttons' }, ...pressable),
    )
  }

  #stick({ side, x, y }: TouchStick): HTMLElement {
    const { latch } = this.#options
    const knob = build('div')
    const stick = build(
      'div',
      { className: `es-stick es-${side.toLowerCase()}`, tabIndex: -1, ariaHidden: 'true' },
      knob,
    )
    const tilt = (across: number, down: number): void => {
      const reach = Math.hypot(across, down)
      const scale = reach > DEAD_ZONE ? Math.min(1, (reach - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE)) / reach : 0
      const bounded = (value: number): number => Math.max(-1, Math.min(1, value * scale))
      if (x) latch.tilt(x.axis, x.sign * bounded(across))
      if (y) latch.tilt(y.axis, y.sign * bounded(down))
      knob.style.translate = `${60 * bounded(across)}% ${60 * bounded(down)}%`
    }
    const follow = ({ clientX, clientY }: PointerEvent): void => {
      const { left, top, width, height } = stick.getBoundingClientRect()
      tilt(x ? (2 * (clientX - left)) / width - 1 : 0, y ? (2 * (clientY - top)) / height - 1 : 0)
    }
    this.#track(stick, follow, () => tilt(0, 0))
    return stick
  }

  /** Follows the first finger that lands on an element, wherever it then goes. */
  #track(element: HTMLElement, onHeld: (event: PointerEvent) => void, onLetGo: () => void): void {
    let finger: number | undefined
    const letGo = (): void => {
      finger = undefined
      this.#held.delete(letGo)
      element.classList.remove('es-held')
      onLetGo()
    }
    element.onpointerdown = element.onpointermove = (event) => {
      if (event.type === 'pointerdown') finger ??= event.pointerId
      if (event.pointerId !== finger) return
      this.#held.add(letGo)
      element.classList.add('es-held')
      onHeld(event)
    }
    element.onpointerup = element.onpointercancel = ({ pointerId }) => pointerId === finger && letGo()
  }
}
