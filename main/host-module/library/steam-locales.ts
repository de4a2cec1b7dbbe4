/** By Steam's own names for the languages that it supports. */
const LOCALES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ...{ arabic: 'ar', bulgarian: 'bg', schinese: 'zh-CN', tchinese: 'zh-TW', czech: 'cs', danish: 'da' },
    ...{ dutch: 'nl', english: 'en', finnish: 'fi', french: 'fr', german: 'de', greek: 'el', hungarian: 'hu' },
    ...{ indonesian: 'id', italian: 'it', japanese: 'ja', koreana: 'ko', norwegian: 'no', polish: 'pl' },
    ...{ portuguese: 'pt', brazilian: 'pt-BR', romanian: 'ro', russian: 'ru', spanish: 'es', latam: 'es-419' },
    ...{ swedish: 'sv', thai: 'th', turkish: 'tr', ukrainian: 'uk', vietnamese: 'vi' },
  }),
)

export function localeOf(steamLanguage: string): string | undefined {
  return LOCALES.get(steamLanguage)
}
