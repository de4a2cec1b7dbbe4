import { isTextField } from './elements.ts'
import { type Direction, nearestElement } from './nearest-element.ts'

const REPEAT_DELAY_MS = 400
const REPEAT_INTERVAL_MS = 90
const DIRECTION = /^(?:Arrow|Pad|LeftStick)(Left|Right|Up|Down)$/
const LETTER_DIRECTIONS: Readonly<Record<string, string>> = { KeyA: 'Left', KeyD: 'Right', KeyW: 'Up', KeyS: 'Down' }
const ACCEPT_CODES: readonly string[] = ['Enter', 'NumpadEnter', 'Space', 'PadA']

export interface CursorOptions {
  /** What can be chosen now, in the order of the document. */
  entries(): HTMLElement[]
  /** Shows which is chosen. `:focus` shows nothing in a window that has lost it, where a pad may still be in use. */
  mark(entry: HTMLElement, isChosen: boolean): void
}

/** The chosen entry of a menu or a view, moved alike by keys, a pad and the mouse. */
export class Cursor {
  chosen: HTMLElement | undefined
  readonly #options: CursorOptions
  /** A pad sends no repeats of its own. */
  #heldOnPad: string | undefined
  #repeatAtMs: number = 0

  constructor(options: CursorOptions) {
    this.#options = options
  }

  /** Follows the mouse and the focus within an element. */
  follow(root: HTMLElement): void {
    const chooseTarget = (event: Event): void => {
      // A mouse that drifts must not interrupt typing.
      if (event.type === 'pointermove' && isTextField(document.activeElement)) return
      const target = (event.target as Element).closest('label')?.control ?? (event.target as Element)
      if (this.chosen?.contains(target)) return
      const entry = this.#options.entries().findLast((entry) => entry.contains(target))
      if (entry && (event.type === 'focusin' || !isTextField(entry))) this.choose(entry, false)
    }
    root.addEventListener('pointermove', chooseTarget)
    root.addEventListener('focusin', chooseTarget)
  }

  choose(entry: HTMLElement | undefined = this.#options.entries()[0], scroll: boolean = true): void {
    if (this.chosen) this.#options.mark(this.chosen, false)
    this.chosen = entry
    if (!entry) return
    this.#options.mark(entry, true)
    entry.focus({ preventScroll: true })
    if (scroll) entry.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  }

  /** Acts on a code, and returns whether it is one that works a menu. */
  handle(code: string, down: boolean, repeat: boolean): boolean {
    const direction = (LETTER_DIRECTIONS[code] ?? DIRECTION.exec(code)?.[1]) as Direction | undefined
    const accepts = ACCEPT_CODES.includes(code)
    if (!down) {
      if (code === this.#heldOnPad) this.stopRepeating()
    } else if (direction) {
      this.#move(direction)
      if (/^(Pad|Left)/.test(code)) {
        this.#heldOnPad = code
        this.#repeatAtMs = performance.now() + (repeat ? REPEAT_INTERVAL_MS : REPEAT_DELAY_MS)
      }
    } else if (accepts && !repeat) this.#accept()
    return accepts || direction !== undefined
  }

  /** Call each frame. */
  poll(): void {
    if (this.#heldOnPad && performance.now() >= this.#repeatAtMs) this.handle(this.#heldOnPad, true, true)
  }

  stopRepeating(): void {
    this.#heldOnPad = undefined
  }

  #accept(): void {
    const { chosen } = this
    if (chosen instanceof HTMLSelectElement) adjust(chosen, 1)
    else if (isTextField(chosen)) chosen.focus()
    else (chosen as HTMLElement | undefined)?.click()
  }

  #move(direction: Direction): void {
    const { chosen } = this
    const isVertical = direction === 'Up' || direction === 'Down'
    if (!chosen || (!isVertical && adjust(chosen, direction === 'Left' ? -1 : 1))) return
    const entries = this.#options.entries()
    // A list that scrolls is gone through first, since its hidden rows lie behind whatever follows it.
    let next: HTMLElement | undefined
    for (let list = chosen.parentElement; list && !next; list = list.parentElement) {
      if (list.scrollHeight <= list.clientHeight && list.scrollWidth <= list.clientWidth) continue
      if (getComputedStyle(list).overflow === 'visible') continue
      const inside = entries.filter((entry) => list.contains(entry))
      next = nearestElement(chosen, inside, direction, false)
    }
    next ??= nearestElement(chosen, entries, direction, false)
    if (isVertical) next ??= nearestElement(chosen, entries, direction, true)
    this.choose(next ?? chosen)
  }
}

/** Steps a slider, a number or a list of options as the player's own change would. False for any other entry. */
function adjust(entry: HTMLElement, step: number): boolean {
  if (entry instanceof HTMLSelectElement) {
    const options = [...entry.options].filter((option) => option.selected || !option.disabled)
    const next = options.at((options.findIndex((option) => option.selected) + step) % options.length)
    if (next) next.selected = true
  } else if (entry instanceof HTMLInputElement && /^(range|number)$/.test(entry.type)) {
    if (entry.step === 'any') entry.valueAsNumber += (step * (Number(entry.max || 100) - Number(entry.min))) / 100
    else entry.stepUp(step)
  } else return false
  for (const type of ['input', 'change']) entry.dispatchEvent(new Event(type, { bubbles: true }))
  return true
}
