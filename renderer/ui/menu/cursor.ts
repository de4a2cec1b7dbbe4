const REPEAT_DELAY_MS = 400
const REPEAT_INTERVAL_MS = 90
const DIRECTION = /^(?:Arrow|Pad|LeftStick)(Left|Right|Up|Down)$/
const LETTER_DIRECTIONS: Readonly<Record<string, string>> = { KeyA: 'Left', KeyD: 'Right', KeyW: 'Up', KeyS: 'Down' }
const ENTRIES = 'button, input'

/** The chosen entry of a menu, moved alike by keys, a pad and the mouse. Entries of one `.es-row` lie side by side. */
export class Cursor {
  readonly #root: HTMLElement
  #chosen: HTMLElement | undefined
  /** A pad sends no repeats of its own. */
  #heldOnPad: string | undefined
  #repeatAtMs: number = 0

  constructor(root: HTMLElement) {
    this.#root = root
    const chooseTarget = ({ target }: Event): void => {
      const entry = (target as Element).closest('label')?.control ?? (target as Element).closest<HTMLElement>(ENTRIES)
      if (entry && entry !== this.#chosen) this.choose(entry, false)
    }
    root.addEventListener('pointermove', chooseTarget)
    root.addEventListener('focusin', chooseTarget)
  }

  choose(entry: HTMLElement | undefined = this.#entries()[0], scroll: boolean = true): void {
    // A class, as `:focus` shows nothing in a window that has lost it, where a pad may still be in use.
    this.#chosen?.classList.remove('es-chosen')
    this.#chosen = entry
    entry?.classList.add('es-chosen')
    entry?.focus({ preventScroll: true })
    if (scroll) entry?.scrollIntoView({ block: 'nearest' })
  }

  /** Acts on a code, and says whether it was one for a menu. */
  handle(code: string, down: boolean, repeat: boolean): boolean {
    const direction = LETTER_DIRECTIONS[code] ?? DIRECTION.exec(code)?.[1]
    const accepts = ['Enter', 'NumpadEnter', 'Space', 'PadA'].includes(code)
    if (!down) {
      if (code === this.#heldOnPad) this.rest()
    } else if (direction) {
      this.#move(direction)
      if (/^(Pad|Left)/.test(code)) {
        this.#heldOnPad = code
        this.#repeatAtMs = performance.now() + (repeat ? REPEAT_INTERVAL_MS : REPEAT_DELAY_MS)
      }
    } else if (accepts && !repeat) this.#chosen?.click()
    return accepts || direction !== undefined
  }

  /** Call each frame. */
  poll(): void {
    if (this.#heldOnPad && performance.now() >= this.#repeatAtMs) this.handle(this.#heldOnPad, true, true)
  }

  /** Stops repeating. */
  rest(): void {
    this.#heldOnPad = undefined
  }

  #move(direction: string): void {
    const chosen = this.#chosen
    if (!chosen) return
    const step = direction === 'Left' || direction === 'Up' ? -1 : 1
    const rowOf = (entry: Element): Element => entry.closest('.es-row') ?? entry
    const entries = this.#entries()
    const entriesIn = (row: Element): HTMLElement[] => entries.filter((entry) => rowOf(entry) === row)
    const beside = entriesIn(rowOf(chosen))
    const column = beside.indexOf(chosen)
    if (direction === 'Up' || direction === 'Down') {
      const rows = [...new Set(entries.map(rowOf))]
      const next = entriesIn(rows[(rows.indexOf(rowOf(chosen)) + step + rows.length) % rows.length])
      this.choose(next[column] ?? next[0])
    } else if (chosen instanceof HTMLInputElement) {
      chosen.stepUp(step)
      chosen.dispatchEvent(new Event('input'))
    } else this.choose(beside[column + step] ?? chosen)
  }

  #entries(): HTMLElement[] {
    return [...this.#root.querySelectorAll<HTMLElement>(ENTRIES)]
  }
}
