// The controls that the launcher, the inspector and the comparison share. None of this is in a packaged game.
import { build } from '../../ui/build.ts'
import './tools.css'

/** A control that shows a value which something else owns. */
export interface Widget {
  readonly element: HTMLElement
  refresh(): void
}

/** A button that gives up the focus after a click, so that the game gets the keys, and keeps it after a key press. */
export function button(label: string, act: () => void, properties: Partial<HTMLButtonElement> = {}): HTMLButtonElement {
  const element = build('button', properties, label)
  element.addEventListener('click', ({ detail }) => {
    if (detail > 0) element.blur()
    act()
  })
  return element
}

export function toggle(label: string, get: () => boolean, set: (on: boolean) => void): Widget {
  const refresh = (): void => {
    element.ariaChecked = String(get())
  }
  const flip = (): void => {
    set(!get())
    refresh()
  }
  const element = button(label, flip, { role: 'switch' })
  refresh()
  return { element, refresh }
}

/** One of a few values, side by side. */
export function choice<Value>(
  label: string,
  values: readonly (readonly [label: string, value: Value])[],
  get: () => Value,
  set: (value: Value) => void | Promise<void>,
): Widget {
  const refresh = (): void => {
    for (const [index, [, value]] of values.entries()) buttons[index].ariaChecked = String(value === get())
  }
  const buttons = values.map(([text, value]) =>
    button(text, () => Promise.resolve(set(value)).then(refresh), { role: 'radio' }),
  )
  refresh()
  return { element: build('div', { role: 'radiogroup', ariaLabel: label }, ...buttons), refresh }
}

/** A number that can be typed over. It holds still while it has the focus, and Enter gives the keys back. */
export function numberField(
  label: string,
  unit: string,
  get: () => number,
  set: (value: number) => Promise<void>,
): Widget {
  const input = build('input', { type: 'number', step: 'any', ariaLabel: label, ariaDescription: unit })
  let shown = ''
  const show = (): void => {
    const value = get()
    shown = String(Number(value.toFixed(Math.abs(value) < 100 ? 3 : 1)))
    input.value = shown
  }
  input.onchange = () => set(input.valueAsNumber).then(show)
  input.onkeydown = (event) => {
    // An Esc that takes back what was typed does nothing else.
    if (event.key === 'Escape' && input.value !== shown) event.stopPropagation()
    if (event.key === 'Escape') show()
    if (event.key === 'Enter' || event.key === 'Escape') input.blur()
  }
  show()
  return {
    element: build('label', {}, build('span', {}, label, ' ', build('small', {}, unit)), input),
    refresh: () => document.activeElement === input || show(),
  }
}

/** A named figure. */
export function readout(label: string, get: () => string): Widget {
  // It changes many times a second, which a screen reader should not announce.
  const output = build('output', { ariaLabel: label, ariaLive: 'off' })
  const refresh = (): void => {
    const text = get()
    if (output.value !== text) output.value = text
  }
  refresh()
  return { element: build('div', { className: 'es-readout' }, build('span', {}, label), output), refresh }
}

export function milliseconds(value: number): string {
  return `${value.toFixed(value < 10 ? 2 : 1)} ms`
}
