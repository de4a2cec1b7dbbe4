import { MOUSE_CODES } from '../sim/api/codes.ts'
import { CONTROLS } from './elements.ts'
import type { CodeListener } from './keyboard.ts'

/** Reports the mouse and the first finger over a stage, until `signal` aborts. */
export function watchPointer(
  stage: HTMLElement,
  move: (event: MouseEvent) => void,
  listener: CodeListener,
  signal: AbortSignal,
): void {
  const options = { signal, passive: false }
  /** The second click of a double click goes where the first did, even if that button has gone by then. */
  let clickedControl = false
  /** The first finger on the picture. Another may be on an on-screen stick already. */
  let fingerId: number | undefined

  const isOnControl = ({ target }: Event): boolean =>
    stage.contains((target as Element).closest(`${CONTROLS}, label, dialog`))

  // Pointer events report only the first of several mouse buttons, so the mouse is read through its own.
  const button = (event: MouseEvent): void => {
    const code = MOUSE_CODES[event.button]
    const down = event.type === 'mousedown'
    if (down) {
      clickedControl = isOnControl(event) || (clickedControl && event.detail === 2)
      if (clickedControl) return
      move(event)
    }
    // A browser would go back a page on the release of a side button.
    if (code && listener(code, down, false) && event.button > 0) event.preventDefault()
  }

  const finger = (event: PointerEvent): void => {
    const down = event.type === 'pointerdown'
    if (event.pointerType !== 'touch') return
    if (down ? (fingerId !== undefined && !event.isPrimary) || isOnControl(event) : event.pointerId !== fingerId) return
    fingerId = down ? event.pointerId : undefined
    if (down) move(event)
    listener('Touch', down, false)
    // Otherwise a tap is followed by a synthetic press of the mouse.
    event.preventDefault()
  }

  const wheel = (event: WheelEvent): void => {
    if (event.deltaY === 0 || isOnControl(event)) return
    const code = event.deltaY < 0 ? 'WheelUp' : 'WheelDown'
    if (listener(code, true, false)) event.preventDefault()
    listener(code, false, false)
  }

  stage.style.touchAction = 'none'
  stage.addEventListener('mousedown', button, options)
  stage.addEventListener('pointerdown', finger, options)
  stage.addEventListener('wheel', wheel, options)
  stage.addEventListener('contextmenu', (event) => event.preventDefault(), options)
  // A drag that leaves the stage goes on, and ends wherever it is let go.
  window.addEventListener(
    'pointermove',
    (event) => (event.pointerType !== 'touch' || event.pointerId === fingerId) && move(event),
    options,
  )
  window.addEventListener('mouseup', button, options)
  window.addEventListener('pointerup', finger, options)
  window.addEventListener('pointercancel', finger, options)
}
