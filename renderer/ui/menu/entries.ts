import { build } from '../build.ts'

export function button(label: string, onclick: () => void): HTMLElement {
  return build('button', { onclick }, label)
}

/** Its state is read out from `aria-checked`, and shown by the style sheet in the menu's own words. */
export function toggle(label: string, isOn: boolean, onclick: () => void): HTMLElement {
  return build('button', { role: 'switch', ariaChecked: String(isOn), onclick }, label)
}

/** A slider from 0 to `max`, with what `describe` makes of its position beside it. */
export function slider(
  label: string,
  { max, step, value }: { readonly max: number; readonly step: number; readonly value: number },
  describe: (value: number) => string,
  onChange: (value: number) => void,
): HTMLElement {
  const input = build('input', { type: 'range', max: `${max}`, step: `${step}`, ariaLabel: label })
  const shown = build('span', { ariaHidden: 'true' })
  const show = (): void => {
    shown.textContent = input.ariaValueText = describe(input.valueAsNumber)
  }
  input.valueAsNumber = value
  input.oninput = () => {
    show()
    onChange(input.valueAsNumber)
  }
  show()
  return build('label', {}, label, input, shown)
}
