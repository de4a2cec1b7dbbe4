import type { Languages } from '../../sim/api/languages.ts'
import { LOCALE, type OwnSetting } from '../../sim/input/own-setting.ts'
import { nameLabel } from '../../sim/languages/labels.ts'
import { OWN_PREFIX, type Translator } from '../../sim/languages/translator.ts'
import { build } from '../build.ts'
import type { SettingsStore } from '../settings/settings-store.ts'
import { slider, toggle } from './entries.ts'

/** The menu's entries for the language and the game's own settings. `redraw` shows the page again after a change. */
export function ownEntries(
  settings: readonly OwnSetting[],
  languages: Languages,
  store: SettingsStore,
  redraw: () => void,
): HTMLElement[] {
  const { words } = store
  const shown = settings.filter(({ label, values }) => label !== false && values.length > 1)
  return shown.map((setting) => {
    const { name, type, values } = setting
    const label = labelOf(setting, words)
    const index = values.indexOf(store.valueOf(setting))
    const choose = (chosen: number): void => {
      store.set(name, values[chosen])
      // A slider that is being dragged must stay in the page.
      if (type !== 'slider') redraw()
    }
    if (type === 'switch') return toggle(label, index === 1, () => choose(1 - index))
    if (type === 'slider') {
      const describe = (at: number): string => values[at].toLocaleString(words.locale)
      return slider(label, { max: values.length - 1, step: 1, value: index }, describe, choose)
    }
    const options = (values as string[]).map((value) =>
      // Each language is named in itself, so that a player finds theirs in any other.
      name === LOCALE
        ? build('option', { lang: value }, languages[value][`${OWN_PREFIX}language`] as string)
        : build('option', {}, nameLabel(value, words)),
    )
    const select = build('select', { ariaLabel: label, onchange: () => choose(select.selectedIndex) }, ...options)
    select.selectedIndex = index
    return build('label', {}, label, select)
  })
}

function labelOf({ name, label }: OwnSetting, words: Translator): string {
  if (name === LOCALE) return words.word('locale')
  return label ? (words.find(label) ?? label) : nameLabel(name, words)
}
