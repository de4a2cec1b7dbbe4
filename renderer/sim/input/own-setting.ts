// A game's own settings travel in the input frame, as volumes do. So they are recorded with the rest of the input,
// and restoring a saved game or rewinding never takes back what the player has chosen.
import type { SettingValue } from '../api/preferences.ts'
import { oneOf, refuse, within } from '../errors/check.ts'
import { EvenstepError } from '../errors/evenstep-error.ts'

/** The name of the setting that holds the player's language. */
export const LOCALE = 'locale'

/** One of a game's `settings`, checked. A slider has a value for each of its steps. */
export interface OwnSetting {
  readonly name: string
  readonly type: 'switch' | 'slider' | 'choice'
  readonly label: string | false | undefined
  readonly values: readonly SettingValue[]
  readonly initial: SettingValue
}

export function indexOfSetting(call: string, settings: readonly OwnSetting[], name: string): number {
  for (let index = 0; index < settings.length; index++) if (settings[index].name === name) return index
  if (name === LOCALE) throw new EvenstepError(`${call}: the game has no languages. Declare them under 'languages'.`)
  const known = settings.map((setting) => setting.name)
  return known.indexOf(oneOf(call, 'setting', name, known))
}

/** The value as the setting can hold it: a slider's goes to the nearest step. */
export function checkSettingValue(call: string, { name, type, values }: OwnSetting, value: unknown): SettingValue {
  if (values.includes(value as SettingValue)) return value as SettingValue
  if (type === 'switch') return refuse(call, name, 'true or false', value)
  if (type === 'choice') return oneOf(call, name, value, values as string[])
  const [min, max] = [values[0], values.at(-1)] as number[]
  return values[Math.round(((within(call, name, value, min, max) - min) / (max - min)) * (values.length - 1))]
}

/** In a frame, 0 is the setting's default and any other number is 1 + the index of its value. */
export function encodeSetting({ values, initial }: OwnSetting, value: SettingValue): number {
  return value === initial ? 0 : values.indexOf(value) + 1
}

export function decodeSetting({ values, initial }: OwnSetting, encoded: number): SettingValue {
  return encoded === 0 ? initial : (values[encoded - 1] ?? initial)
}
