import type { Languages } from '../api/languages.ts'
import type { SettingValue } from '../api/preferences.ts'
import { finite, flag, list, oneOf, options, positive, record, refuse, text, within } from '../errors/check.ts'
import { EvenstepError } from '../errors/evenstep-error.ts'
import { LOCALE, type OwnSetting } from '../input/own-setting.ts'

const CALL = 'defineGame'
const MAX_SETTINGS = 64
const MAX_VALUES = 1001
const DEFAULT_STEPS = 20
/** Enough digits for any step, and few enough that 0.1 + 0.2 is 0.3. */
const SIGNIFICANT_DIGITS = 12
const OPTIONS_BY_TYPE = { switch: [], slider: ['min', 'max', 'step'], choice: ['choices'] }

/** Checks a game's `settings`. The language comes first, as one more of them, where the game declares any. */
export function checkOwnSettings(value: unknown, languages: Languages | undefined): OwnSetting[] {
  const declared = Object.entries(record(CALL, 'settings', value ?? {}))
  if (declared.length > MAX_SETTINGS) refuse(CALL, 'settings', `at most ${MAX_SETTINGS} names`, declared.length)
  const own = declared.map(([name, setting]) => checkSetting(name, setting))
  if (!languages) return own
  const values = Object.keys(languages)
  return [{ name: LOCALE, type: 'choice', label: undefined, values, initial: values[0] }, ...own]
}

function checkSetting(name: string, value: unknown): OwnSetting {
  const field = `settings.${name}`
  if (name === LOCALE) throw new EvenstepError(`${CALL}: '${LOCALE}' is the player's language. Rename ${field}.`)
  const given = record(CALL, field, value)
  const type = oneOf(`${CALL} ${field}`, 'type', given.type, ['switch', 'slider', 'choice'])
  options(CALL, field, given, ['type', 'label', 'default', ...OPTIONS_BY_TYPE[type]])
  const label =
    given.label === undefined || given.label === false ? given.label : text(CALL, `${field}.label`, given.label)
  const checked = (values: readonly SettingValue[], initial: SettingValue): OwnSetting => ({
    name,
    type,
    label,
    values,
    initial,
  })
  if (type === 'switch') return checked([false, true], flag(CALL, `${field}.default`, given.default ?? false))
  if (type === 'choice') {
    const choices = Array.from(list(CALL, `${field}.choices`, given.choices), (item) =>
      text(CALL, `${field}.choices`, item),
    )
    if (choices.length === 0 || choices.length > MAX_VALUES || new Set(choices).size < choices.length)
      refuse(CALL, `${field}.choices`, `from 1 to ${MAX_VALUES} different names`, choices)
    return checked(choices, oneOf(`${CALL} ${field}`, 'default', given.default ?? choices[0], choices))
  }
  const min = finite(CALL, `${field}.min`, given.min ?? 0)
  const max = finite(CALL, `${field}.max`, given.max ?? 1)
  if (max <= min) refuse(CALL, `${field}.max`, `a number above ${min}`, max)
  const step = positive(CALL, `${field}.step`, given.step ?? (max - min) / DEFAULT_STEPS)
  const tidy = (number: number): number =>
    Math.abs(number) < step * 1e-9 ? 0 : Number(number.toPrecision(SIGNIFICANT_DIGITS))
  const steps = tidy((max - min) / step)
  if (!Number.isInteger(steps) || steps < 1 || steps >= MAX_VALUES)
    refuse(CALL, `${field}.step`, `to divide ${min} to ${max} into at most ${MAX_VALUES - 1} whole steps`, step)
  const values = Array.from({ length: steps + 1 }, (_, index) => tidy(min + index * step))
  const initial = tidy(within(CALL, `${field}.default`, given.default ?? min, min, max))
  if (!values.includes(initial))
    refuse(CALL, `${field}.default`, `a whole number of steps of ${step} from ${min}`, initial)
  return checked(values, initial)
}
