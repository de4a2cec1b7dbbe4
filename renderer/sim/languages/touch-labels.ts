// What the on-screen controls are called, on their buttons and in a game's prompts.
import type { MenuOptions } from '../api/menu.ts'
import type { InputSettings } from '../input/declaration.ts'
import { touchLayout } from '../input/touch-layout.ts'
import { codeLabel, controlLabel } from './labels.ts'
import type { Translator } from './translator.ts'

type Labels = MenuOptions['labels']

const DIRECTIONS = { x: ['Left', 'Right'], y: ['Up', 'Down'] } as const

export function buttonLabel(control: string, words: Translator, labels: Labels): string {
  return controlLabel(control, words, labels) || controlLabel(control, words)
}

/** By control, for each that a finger can work. A stick is named only where there are two. */
export function touchLabels(input: InputSettings, words: Translator, labels: Labels): Map<string, string> {
  const { sticks, buttons } = touchLayout(input, labels)
  const tapped = input.controls.filter((_, index) => input.bindings[0][index].includes('Touch'))
  const names = new Map(tapped.map((control) => [control, codeLabel('Touch', undefined, words)]))
  for (const control of buttons) names.set(control, buttonLabel(control, words, labels))
  for (const stick of sticks) {
    const part = sticks.length > 1 ? (`${stick.side}Stick` as const) : 'Arrow'
    for (const along of ['x', 'y'] as const) {
      const { axis, sign } = stick[along] ?? {}
      for (const [index, end] of axis === undefined ? [] : [...(sign === 1 ? '-+' : '+-')].entries())
        names.set(`${axis}${end}`, codeLabel(`${part}${DIRECTIONS[along][index]}`, undefined, words))
    }
  }
  return names
}
