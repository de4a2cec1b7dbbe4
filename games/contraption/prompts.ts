import type { Context } from 'evenstep'

/** What the player's keys or buttons are called, so that prompts are right after a rebinding and on a pad. */
export type Prompts = Record<'drive' | 'lean' | 'engine' | 'recover' | 'pause', string>

export function readPrompts({ preferences }: Context): Prompts {
  const ends = (axis: string): string => `${preferences.label(`${axis}-`)} ${preferences.label(`${axis}+`)}`
  return {
    drive: ends('throttle'),
    lean: ends('lean'),
    engine: preferences.label('engine'),
    recover: preferences.label('recover'),
    pause: preferences.menuLabel(),
  }
}
