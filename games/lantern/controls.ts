import type { Context } from 'evenstep'
import type { KeyLabels } from './state/run.ts'

export const ACTIONS = {
  throw: ['Space', 'PadX', 'PadRT'],
  dash: ['ShiftLeft', 'PadB'],
  bomb: ['KeyQ', 'PadY'],
  use: ['KeyE', 'PadA'],
  leave: [],
} as const

export const AXES = {
  moveX: { negative: ['KeyA', 'LeftStickLeft'], positive: ['KeyD', 'LeftStickRight'] },
  moveY: { negative: ['KeyW', 'LeftStickUp'], positive: ['KeyS', 'LeftStickDown'] },
} as const

export const SECOND_PLAYER = {
  actions: { throw: ['KeyL'], dash: ['KeyK'], bomb: ['KeyJ'], use: ['KeyI'] },
  axes: {
    moveX: { negative: ['ArrowLeft'], positive: ['ArrowRight'] },
    moveY: { negative: ['ArrowUp'], positive: ['ArrowDown'] },
  },
} as const

/** What a player's controls are called now, after any rebinding and on the device that they touched last. */
export function keysOf({ input, preferences }: Context, player: number): KeyLabels {
  const { device } = input.player(player)
  const label = (control: string): string => preferences.label(control, undefined, player)
  return {
    walk: device === 'pad' ? ['✥'] : ['moveY-', 'moveX-', 'moveY+', 'moveX+'].map(label),
    throw: [label('throw')],
    dash: [label('dash')],
    bomb: [label('bomb')],
    use: [label('use')],
    pause: [preferences.menuLabel(player === 0 ? undefined : device)],
  }
}
