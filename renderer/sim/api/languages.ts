/**
 * A text, in which `{name}` stands for a value. With plural forms, the value `count` chooses among them by the rules
 * of the language, as `Intl.PluralRules` names them. `zero` is taken for 0 in every language.
 */
export type Message = string | ({ readonly other: string } & { readonly [Form in Intl.LDMLPluralRule]?: string })

/** A game's messages by language tag, such as 'en' or 'pt-BR', and then by key. The first language is the fallback. */
export type Languages = Readonly<Record<string, Readonly<Record<string, Message>>>>

/** The message with that key in the player's language. Numbers are written as that language writes them. */
export type Translate = (key: string, values?: Readonly<Record<string, string | number>>) => string
