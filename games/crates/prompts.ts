import type { Context } from 'evenstep'

/** The words that name the player's keys or buttons, so that they are right after a rebinding and on a pad. */
export interface Prompts {
  aim: string
  /** What throws a ball, and also leaves a verdict. */
  throw: string
  restart: string
  pause: string
}

export function readPrompts({ input, preferences }: Context): Prompts {
  const isOnPad = input.device === 'pad'
  const ends = (axis: string): string => `${preferences.label(`${axis}-`)} ${preferences.label(`${axis}+`)}`
  const keys = `${ends('height')}: height     ${ends('power')}: power`
  return {
    aim: isOnPad ? keys : `Point to aim, farther for more power. Or ${keys}`,
    throw: `${isOnPad ? 'Press' : 'Click or press'} ${preferences.label('throw')}`,
    restart: preferences.label('restart'),
    pause: preferences.menuLabel(),
  }
}
