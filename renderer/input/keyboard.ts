import { type Code, indexOfCode } from '../sim/api/codes.ts'

/** Takes a code going down or up, and returns whether it handled it. A held key comes again with `repeat`. */
export type CodeListener = (code: Code, down: boolean, repeat: boolean) => boolean

const FORM_FIELDS = 'input, textarea, select, button, summary, a[href], [contenteditable]'

/** Reports the window's keys by their place on the keyboard, until `signal` aborts. */
export function watchKeyboard(stage: HTMLElement, listener: CodeListener, signal: AbortSignal): void {
  const held = new Set<Code>()
  /** Keys that were down when the focus went. On X11, Chromium misses their release and calls the next press a repeat. */
  const heldAtBlur = new Set<Code>()

  const onDown = (event: KeyboardEvent): void => {
    const code = event.code as Code
    const field = event.target instanceof Element && event.target.closest(FORM_FIELDS)
    if (indexOfCode(code) < 0 || event.defaultPrevented || (field && !stage.contains(field))) return
    held.add(code)
    const repeat = !heldAtBlur.delete(code) && event.repeat
    // The system's own short cuts stay the system's.
    if (listener(code, true, repeat) && !event.metaKey) event.preventDefault()
  }

  const onUp = (event: KeyboardEvent): void => {
    // macOS reports no release of a key that comes up while Command is down.
    const codes = event.key === 'Meta' ? [...held] : [event.code as Code]
    for (const code of codes) if (held.delete(code) && listener(code, false, false)) event.preventDefault()
  }

  const onBlur = (): void => {
    for (const code of held) heldAtBlur.add(code)
  }

  window.addEventListener('blur', onBlur, { signal })
  window.addEventListener('keydown', onDown, { signal })
  window.addEventListener('keyup', onUp, { signal })
}
