import type { VolumeGroup } from './audio.ts'
import type { Code, Device } from './codes.ts'
import type { RumbleCommand } from './input.ts'

/** What can be bound: an action, or an end of an axis, as in 'move-' and 'move+'. */
export type Control<Action extends string = string, Axis extends string = string> = Action | `${Axis}${'-' | '+'}`

/** What a setting holds: a switch a boolean, a slider a number, and a choice one of its names. */
export type SettingValue = boolean | number | string

/**
 * A setting of the game's own, which the pause menu shows. Its `label` and its choices may be keys of messages.
 * `label: false` keeps it out of the menu.
 */
export type Setting = { readonly label?: string | false } & (
  | { readonly type: 'switch'; readonly default?: boolean }
  /** From 0 to 1 in 20 steps, and at `min`, unless given. */
  | {
      readonly type: 'slider'
      readonly min?: number
      readonly max?: number
      readonly step?: number
      readonly default?: number
    }
  | { readonly type: 'choice'; readonly choices: readonly string[]; readonly default?: string }
)

/** The type of a setting's value. */
export type ValueOf<Declared> = Declared extends { type: 'switch' }
  ? boolean
  : Declared extends { type: 'slider' }
    ? number
    : Declared extends { choices: readonly (infer Choice)[] }
      ? Choice
      : never

/** A context that is typed apart from its game knows no settings, and takes any. */
type SettingName<Settings> = undefined extends Settings ? string : keyof Settings & string
// biome-ignore lint/suspicious/noExplicitAny: there is no declaration to infer it from
type SettingOf<Settings, Name> = undefined extends Settings ? any : Settings[Name & keyof Settings]

/**
 * What the player has chosen, for prompts and for a menu of the game's own. It is kept between runs. It arrives with
 * each tick's input, so `setup` sees the defaults and a change shows in a later tick. With no window nothing changes.
 */
export interface Preferences<Action extends string = string, Axis extends string = string, Settings = undefined> {
  /** From 0 to 1, in hundredths. */
  volume(group: VolumeGroup): number
  setVolume(group: VolumeGroup, volume: number): void
  /** The first code of that device that works the control, if any does. */
  binding(control: Control<Action, Axis>, device: Device, player?: number): Code | undefined
  /**
   * That code's name for a prompt, as the menu writes it, or ''. Unless given, the device is the one touched last,
   * which may be the on-screen controls.
   */
  label(control: Control<Action, Axis>, device?: Device, player?: number): string
  /** The same for the key or button that pauses the game and opens the menu. */
  menuLabel(device?: Device): string
  /** Binds the next key or pad button that is pressed. Until then the game gets no input, and Esc calls it off. */
  rebind(control: Control<Action, Axis>, device: Device, player?: number): void
  /** Whether `rebind` is still waiting. */
  readonly rebinding: boolean
  /** Goes back to the game's own bindings. */
  resetBindings(): void
  /** The tag of the player's language: one of the game's `languages`, or 'en' if it declares none. */
  readonly locale: string
  setLocale(locale: string): void
  /** The value of one of the game's own `settings`. */
  get<Name extends SettingName<Settings>>(name: Name): SettingOf<Settings, Name>
  set<Name extends SettingName<Settings>>(name: Name, value: SettingOf<Settings, Name>): void
}

/** What a game asks of the page: a change of the player's preferences, or a rumble. */
export type ShellRequest =
  | ({ readonly type: 'rumble' } & RumbleCommand)
  | { readonly type: 'volume'; readonly group: VolumeGroup; readonly volume: number }
  | { readonly type: 'rebind'; readonly control: string; readonly device: Device; readonly player: number }
  | { readonly type: 'reset' }
  | { readonly type: 'setting'; readonly name: string; readonly value: SettingValue }
