import type { Languages, Translate } from '../api/languages.ts'
import { finite, oneOf } from '../errors/check.ts'
import { ENGLISH, type Word } from './english.ts'

/** Starts the key of each of our own words. */
export const OWN_PREFIX = 'evenstep.'
const PLACEHOLDER = /\{(\w+)\}/g

/** Our words as messages, under their keys. */
export function ownMessages(words: Readonly<Record<string, string>>): Record<string, string> {
  return Object.fromEntries(Object.entries(words).map(([word, text]) => [OWN_PREFIX + word, text]))
}

/** The languages of a game that declares none. */
export const ONLY_ENGLISH: Languages = { en: ownMessages(ENGLISH) }

/** Looks messages up in whichever language `currentLocale` names, and then in the first. */
export class Translator {
  readonly #languages: Languages
  readonly #fallback: string
  readonly #currentLocale: () => string | undefined
  /** By language tag. Each is slow to make, and most messages need neither. */
  readonly #plurals: Record<string, Intl.PluralRules> = {}
  readonly #numbers: Record<string, Intl.NumberFormat> = {}

  constructor(languages: Languages = ONLY_ENGLISH, currentLocale: () => string | undefined = () => undefined) {
    this.#languages = languages
    this.#fallback = Object.keys(languages)[0]
    this.#currentLocale = currentLocale
  }

  get locale(): string {
    const locale = this.#currentLocale()
    return locale !== undefined && Object.hasOwn(this.#languages, locale) ? locale : this.#fallback
  }

  readonly translate: Translate = (key, values) => {
    const locale = this.#localeOf(key)
    if (!locale) return oneOf('translate', 'message', key, Object.keys(this.#languages[this.#fallback]))
    let message = this.#languages[locale][key]
    if (typeof message !== 'string') {
      const count = finite(`translate '${key}'`, 'count', values?.count)
      this.#plurals[locale] ??= new Intl.PluralRules(locale)
      message =
        (count === 0 ? message.zero : undefined) ?? message[this.#plurals[locale].select(count)] ?? message.other
    }
    if (!values) return message
    // A placeholder with no value stays in view: a slip in one translation must not stop the game.
    return message.replace(PLACEHOLDER, (placeholder, name) => {
      const value = Object.hasOwn(values, name) ? values[name] : placeholder
      if (typeof value !== 'number') return value
      this.#numbers[locale] ??= new Intl.NumberFormat(locale)
      return this.#numbers[locale].format(value)
    })
  }

  /** One of our own words. */
  word(word: Word, values?: Parameters<Translate>[1]): string {
    return this.translate(OWN_PREFIX + word, values)
  }

  /** The message with that key, if there is one. */
  find(key: string): string | undefined {
    return this.#localeOf(key) && this.translate(key, { count: 1 })
  }

  #localeOf(key: string): string | undefined {
    const { locale } = this
    if (Object.hasOwn(this.#languages[locale], key)) return locale
    return Object.hasOwn(this.#languages[this.#fallback], key) ? this.#fallback : undefined
  }
}
