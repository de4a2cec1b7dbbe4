import { type Code, indexOfCode } from '../sim/api/codes.ts'
import { CONTROLS, isTextField } from './elements.ts'

/** Takes a code going down or up, and returns whether it handled it. A held key comes again with `repeat`. */
export type CodeListener = (code: Code, down: boolean, repeat: boolean) => boolean

const MODIFIER = /^(Control|Meta|Shift|Alt)/

/** Reports the window's keys by their place on the keyboard, until `signal` aborts. `binds` is what the game uses. */
export function watchKeyboard(
  stage: HTMLElement,
  listener: CodeListener,
  binds: (code: Code) => boolean,
  signal: AbortSignal,
): void {
  const isMac = navigator.platform.startsWith('Mac')
  const held = new Set<Code>()
  /** Keys that were down when the focus went. On X11, Chromium misses their release and calls the next press a repeat. */
  const heldAtBlur = new Set<Code>()

  const pressedUnderMeta = new Set<Code>()

  const release = (code: Code): boolean => held.delete(code) && listener(code, false, false)

  /** Ctrl+R is the browser's, unless the game uses Ctrl itself, as for crouching. */
  const isShortcut = ({ code, ctrlKey, metaKey }: KeyboardEvent): boolean =>
    !MODIFIER.test(code) &&
    ((ctrlKey && !binds('ControlLeft') && !binds('ControlRight')) ||
      (isMac && metaKey && !binds('MetaLeft') && !binds('MetaRight')))

  const onDown = (event: KeyboardEvent): void => {
    const code = event.code as Code
    const [target] = event.composedPath()
    const control = target instanceof Element && target.closest(CONTROLS)
    if (isTextField(target) || (control && !stage.contains(control) && !control.contains(stage))) return
    if (indexOfCode(code) < 0 || event.defaultPrevented || isShortcut(event)) return
    held.add(code)
    if (event.metaKey) pressedUnderMeta.add(code)
    else pressedUnderMeta.delete(code)
    const repeat = !heldAtBlur.delete(code) && event.repeat
    // The system's own shortcuts stay the system's.
    if (listener(code, true, repeat) && !event.metaKey) event.preventDefault()
    if (isMac && code === 'CapsLock') release(code)
  }

  const onUp = (event: KeyboardEvent): void => {
    // macOS sends one event for each press of Caps Lock: down as it goes on, and up as it goes off.
    if (isMac && event.code === 'CapsLock') onDown(event)
    if (release(event.code as Code)) event.preventDefault()
    // macOS reports no release of a key that comes up while Command is down.
    // Elsewhere the desktop may take the release of a key that was pressed as part of a shortcut.
    if (event.key === 'Meta')
      for (const code of isMac ? held : pressedUnderMeta) if (!MODIFIER.test(code)) release(code)
    // Windows reports one release for both Shift keys.
    if (event.key === 'Shift' && !event.shiftKey) for (const code of held) if (code.startsWith('Shift')) release(code)
  }

  const onBlur = (): void => {
    for (const code of held) heldAtBlur.add(code)
  }

  const onFocusIn = (event: FocusEvent): void => {
    if (isTextField(event.composedPath()[0])) held.forEach(release)
  }

  window.addEventListener('blur', onBlur, { signal })
  window.addEventListener('focusin', onFocusIn, { signal })
  window.addEventListener('keydown', onDown, { signal })
  window.addEventListener('keyup', onUp, { signal })
}
