import type { Context } from 'evenstep'

/** What the player's keys or buttons are called, so that prompts are right after a rebinding and on a pad. */
export interface Prompts {
  fly: string
  shoot: string
  nova: string
  start: string
  pause: string
}

export function readPrompts({ input, preferences }: Context): Prompts {
  const isOnPad = input.device === 'pad'
  const directions = (name: string): string =>
    join(['Y-', 'X-', 'Y+', 'X+'].map((end) => preferences.label(`${name}${end}`)))
  return {
    fly: directions('fly'),
    shoot: [preferences.label('fire'), directions('aim')].filter(Boolean).join(' or '),
    nova: preferences.label('nova'),
    start: `${isOnPad ? 'Press' : 'Click or press'} ${preferences.label('start')}`,
    pause: preferences.menuLabel(),
  }
}

/** A click works whatever the action is bound to, as the prompt promises. */
export function wantsToStart({ input }: Context): boolean {
  return input.pressed('start') || input.pointer.pressed
}

/** Says a stick's name once: “Left stick ↑” and “Left stick ←” become “Left stick ↑ ←”. */
function join(labels: readonly string[]): string {
  const stickOf = (label: string = ''): string => label.match(/^.+ (?=[←↑→↓]$)/)?.[0] ?? ''
  return labels
    .map((label, at) => (stickOf(label) === stickOf(labels[at - 1]) ? label.slice(stickOf(label).length) : label))
    .join(' ')
}
