// The page that offers a restart after a crash runs none of the game's code, and still speaks the player's language.
import type { Languages } from '../sim/api/languages.ts'
import { ONLY_ENGLISH, OWN_PREFIX, Translator } from '../sim/languages/translator.ts'

const KEY = 'evenstep.words'

/** Keeps our words, as this game has them in this language, until the window closes. */
export function rememberWords(languages: Languages, locale: string): void {
  const words = Object.entries(languages[locale]).filter(([key]) => key.startsWith(OWN_PREFIX))
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ [locale]: Object.fromEntries(words) }))
  } catch {
    // A browser that allows no storage gets that page in English.
  }
}

/** What was remembered, or English. */
export function rememberedWords(): Translator {
  try {
    const [[locale, words]] = Object.entries<object>(JSON.parse(sessionStorage.getItem(KEY) ?? ''))
    return new Translator({ [locale]: { ...ONLY_ENGLISH.en, ...words } })
  } catch {
    return new Translator()
  }
}
