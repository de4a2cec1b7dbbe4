import { Cursor } from '../input/cursor.ts'
import { CONTROLS, isTextField } from '../input/elements.ts'
import type { Navigation } from '../input/navigation.ts'

const BACK_CODES: readonly string[] = ['Escape', 'PadB']

/** Moves a cursor through whatever a game's views show that can be pressed or typed in. */
export class ViewNavigation implements Navigation {
  readonly #roots: readonly HTMLElement[]
  readonly #observer: MutationObserver = new MutationObserver(() => {
    this.#isStale = true
  })
  readonly #cursor: Cursor = new Cursor({
    entries: () => this.#entries,
    // An attribute, as a framework rewrites the classes.
    mark: (entry, isChosen) => entry.toggleAttribute('data-chosen', isChosen),
  })
  /** The codes that went down while there was something to choose. A key that is still held from play moves nothing. */
  readonly #pressed: Set<string> = new Set()
  #entries: HTMLElement[] = []
  #isStale: boolean = true
  /** While the pause menu is open: the dialogs that were modal. */
  #demoted: HTMLDialogElement[] | undefined

  constructor(roots: readonly HTMLElement[]) {
    this.#roots = roots
    for (const root of roots) {
      this.#observer.observe(root, { subtree: true, childList: true, attributes: true })
      this.#cursor.follow(root)
      // A style sheet can show and hide with no change to the document.
      for (const type of ['transitionend', 'animationend', 'toggle'])
        root.addEventListener(type, () => this.#refresh(), true)
    }
  }

  get isActive(): boolean {
    return this.#entries.length > 0
  }

  poll(isCovered: boolean): void {
    if (isCovered !== (this.#demoted !== undefined)) isCovered ? this.#cover() : this.#uncover()
    if (isCovered) return
    if (this.#isStale) this.#refresh()
    this.#cursor.poll()
  }

  handle(code: string, down: boolean, repeat: boolean): boolean {
    if (!down) return this.#pressed.delete(code) && this.#cursor.handle(code, false, false)
    if (repeat && !this.#pressed.has(code)) return false
    this.#refresh()
    const dialog = BACK_CODES.includes(code) ? this.#dialog() : undefined
    if (dialog?.dispatchEvent(new Event('cancel', { cancelable: true }))) dialog.close()
    if (!dialog && !(this.isActive && this.#cursor.handle(code, true, repeat))) return false
    if (!dialog) this.#pressed.add(code)
    return true
  }

  /** A text field keeps its keys but for these: Esc leaves it, and up and down move on from a single line. */
  readonly onKeyDown = (event: KeyboardEvent): void => {
    const { target, code, defaultPrevented, isComposing } = event
    if (!isTextField(target) || defaultPrevented || isComposing) return
    if (!this.#roots.some((root) => root.contains(target))) return
    const movesOn = /^Arrow(Up|Down)$/.test(code) && target instanceof HTMLInputElement && !target.list
    if (code === 'Escape') target.blur()
    else if (movesOn && target === this.#cursor.chosen) this.#cursor.handle(code, true, false)
    else return
    event.preventDefault()
  }

  dispose(): void {
    this.#observer.disconnect()
  }

  #all<Found extends HTMLElement>(selector: string): Found[] {
    return this.#roots.flatMap((root) => [...root.querySelectorAll<Found>(selector)])
  }

  #dialog(): HTMLDialogElement | undefined {
    return this.#all<HTMLDialogElement>('dialog[open]').at(-1)
  }

  /** Finds the entries again, and keeps the cursor where the player would look for it. */
  #refresh(): void {
    if (this.#demoted) return
    const before = this.#entries
    const { chosen } = this.#cursor
    const dialog = this.#dialog()
    const entries = this.#all(CONTROLS).filter((entry) => canBeChosen(entry) && (!dialog || dialog.contains(entry)))
    this.#entries = entries
    this.#isStale = false
    if (entries.length === 0) this.#cursor.stopRepeating()

    const isNew = (entry: HTMLElement): boolean => !before.includes(entry)
    // A list that was written anew with innerHTML has other elements, and is still the same list.
    const isSameList = before.some(
      (old, index) => entries.includes(old) || old.textContent === entries[index]?.textContent,
    )
    const isRewritten = isSameList && entries.every(isNew)
    const focused = entries.find((entry) => entry === document.activeElement && (isNew(entry) || entry !== chosen))
    const asked = isRewritten ? undefined : entries.find((entry) => entry.autofocus && isNew(entry))
    const kept = entries.find((entry) => entry === chosen)
    const place = isSameList && chosen ? Math.min(before.indexOf(chosen), entries.length - 1) : 0
    const next = asked ?? focused ?? kept ?? entries[Math.max(0, place)]
    // A field that is outside the cursor's round, such as a chat line, keeps the focus while it is typed in.
    const isTyping = isTextField(document.activeElement) && document.activeElement.tabIndex < 0
    if (next !== chosen && !(next && isTyping)) this.#cursor.choose(next)
  }

  /** A modal dialog would lie over the pause menu and disable it. Putting it back in its place makes it a plain one. */
  #cover(): void {
    this.#demoted = this.#all<HTMLDialogElement>('dialog:modal')
    for (const dialog of this.#demoted) dialog.parentNode?.insertBefore(dialog, dialog.nextSibling)
    for (const root of this.#roots) root.inert = true
    this.#cursor.stopRepeating()
    this.#pressed.clear()
  }

  #uncover(): void {
    const { chosen } = this.#cursor
    for (const root of this.#roots) root.inert = false
    for (const dialog of this.#demoted ?? []) {
      if (!dialog.isConnected || !dialog.open) continue
      dialog.open = false
      dialog.showModal()
    }
    this.#demoted = undefined
    if (chosen) this.#cursor.choose(chosen)
  }
}

function canBeChosen(entry: HTMLElement): boolean {
  if (entry.matches(':disabled, dialog, [tabindex^="-"], [contenteditable="false"], [inert], [inert] *')) return false
  return entry.checkVisibility({ visibilityProperty: true })
}
