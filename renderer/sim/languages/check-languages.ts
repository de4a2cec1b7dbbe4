import { CODES } from '../api/codes.ts'
import type { Languages, Message } from '../api/languages.ts'
import { oneOf, options, record, refuse, text } from '../errors/check.ts'
import { GERMAN } from './de.ts'
import { ENGLISH } from './english.ts'
import { SPANISH } from './es.ts'
import { FRENCH } from './fr.ts'
import { JAPANESE } from './ja.ts'
import { OWN_PREFIX, ownMessages } from './translator.ts'

const CALL = 'defineGame'
const PLURAL_FORMS = ['zero', 'one', 'two', 'few', 'many', 'other']

/** By language. Each has a file of that name, which a release holds only if its game declares the language. */
export const TRANSLATIONS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  de: GERMAN,
  fr: FRENCH,
  es: SPANISH,
  ja: JAPANESE,
}

/** Checks a game's `languages`, and completes each with its base language ('pt' for 'pt-BR') and with our words. */
export function checkLanguages(value: unknown): Languages {
  const declared = record(CALL, 'languages', value) as Languages
  const tags = Object.keys(declared)
  if (tags.length === 0) refuse(CALL, 'languages', 'at least one language, as in { en: {} }', value)
  const ownKeys = [...Object.keys(ENGLISH), ...CODES].map((word) => OWN_PREFIX + word)
  for (const tag of tags) {
    if (!isLanguageTag(tag)) refuse(CALL, 'languages', "language tags such as 'de' or 'pt-BR' as its keys", tag)
    for (const [key, message] of Object.entries(record(CALL, `languages.${tag}`, declared[tag]))) {
      const field = `languages.${tag}['${key}']`
      if (!key.startsWith(OWN_PREFIX)) checkMessage(field, message as Message)
      else text(CALL, field, declared[tag][oneOf(`${CALL} languages.${tag}`, 'word', key, ownKeys)])
    }
  }
  return Object.fromEntries(
    tags.map((tag) => {
      const base = baseOf(tag)
      const ours = ownMessages({ ...ENGLISH, ...TRANSLATIONS[base] })
      const name = { [`${OWN_PREFIX}language`]: nameOf(tag, ours) }
      return [tag, { ...ours, ...declared[base], ...name, ...declared[tag] }]
    }),
  )
}

/** The declared language that suits the first of the player's that any suits: the same tag, or else the same base. */
export function bestLocale(declared: readonly string[], preferred: readonly string[]): string | undefined {
  // 'zh-TW' and 'zh-Hant' are one language in one script, and 'zh-Hans' is in another.
  const scriptOf = (tag: string): string | undefined => new Intl.Locale(tag).maximize().script
  for (const wanted of preferred.filter(isLanguageTag)) {
    const related = declared.filter((tag) => baseOf(tag) === baseOf(wanted))
    const inScript = related.filter((tag) => scriptOf(tag) === scriptOf(wanted))
    const same = (name: string) => inScript.find((tag) => tag.toLowerCase() === name.toLowerCase())
    if (related.length > 0) return same(wanted) ?? same(baseOf(wanted)) ?? inScript[0] ?? related[0]
  }
  return undefined
}

export function baseOf(tag: string): string {
  return tag.split('-')[0].toLowerCase()
}

function isLanguageTag(tag: string): boolean {
  try {
    return baseOf(Intl.getCanonicalLocales(tag)[0]).length <= 3
  } catch {
    return false
  }
}

function checkMessage(field: string, message: Message): void {
  if (typeof message === 'string') return
  if (typeof message?.other !== 'string') refuse(CALL, field, "a string, or plural forms with 'other'", message)
  options(CALL, field, message, PLURAL_FORMS)
  for (const [form, value] of Object.entries(message)) text(CALL, `${field}.${form}`, value)
}

/** What a language calls itself. */
function nameOf(tag: string, ours: Readonly<Record<string, string>>): string {
  if (tag === 'en' || Object.hasOwn(TRANSLATIONS, tag)) return ours[`${OWN_PREFIX}language`]
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1)
}
