import type { VolumeGroup } from './audio.ts'
import type { Code, Device } from './codes.ts'

/** What can be bound: an action, or an end of an axis, as in 'move-' and 'move+'. */
export type Control<Action extends string = string, Axis extends string = string> = Action | `${Axis}${'-' | '+'}`

/**
 * What the player has chosen, for prompts and for a menu of the game's own. It is kept between runs. It arrives with
 * each tick's input, so `setup` sees the defaults and a change shows in a later tick. With no window nothing changes.
 */
export interface Preferences<Action extends string = string, Axis extends string = string> {
  /** From 0 to 1, in hundredths. */
  volume(group: VolumeGroup): number
  setVolume(group: VolumeGroup, volume: number): void
  /** The first code of that device that works the control, if any does. */
  binding(control: Control<Action, Axis>, device: Device, player?: number): Code | undefined
  /** Binds the next key or pad button that is pressed. Until then the game gets no input, and Esc calls it off. */
  rebind(control: Control<Action, Axis>, device: Device, player?: number): void
  /** Whether `rebind` is still waiting. */
  readonly rebinding: boolean
  /** Goes back to the game's own bindings. */
  resetBindings(): void
}

/** A change that a game asks of the page. */
export type PreferenceRequest =
  | { readonly type: 'volume'; readonly group: VolumeGroup; readonly volume: number }
  | { readonly type: 'rebind'; readonly control: string; readonly device: Device; readonly player: number }
  | { readonly type: 'reset' }
