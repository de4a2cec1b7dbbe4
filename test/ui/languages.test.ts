import { defineGame } from 'evenstep'
import { checkReplay, simulate } from 'evenstep/testing'
import { expect, test } from 'vitest'
import { bestLocale, checkLanguages, TRANSLATIONS } from '../../renderer/sim/languages/check-languages.ts'
import { ENGLISH } from '../../renderer/sim/languages/english.ts'
import { Translator } from '../../renderer/sim/languages/translator.ts'

const languages = checkLanguages({
  en: { coins: { zero: 'No coins', one: '{count} coin', other: '{count} coins' }, hello: 'Hello, {name}!' },
  de: { coins: { one: '{count} Münze', other: '{count} Münzen' }, 'evenstep.resume': 'Weiter' },
  'de-CH': { hello: 'Grüezi {name}' },
  pl: { coins: { one: '{count} moneta', few: '{count} monety', many: '{count} monet', other: '{count} monety' } },
  fr: {},
})
const speaking = (locale) => new Translator(languages, () => locale)

test.each([
  ['en', [0, 1, 1200], ['No coins', '1 coin', '1,200 coins']],
  ['de', [0, 1, 1200], ['0 Münzen', '1 Münze', '1.200 Münzen']],
  ['pl', [1, 2, 5, 22], ['1 moneta', '2 monety', '5 monet', '22 monety']],
  // French would take the singular for 1.5, but the message is the English one.
  ['fr', [1.5], ['1.5 coins']],
])('plurals and numbers follow the language of the message: %s', (locale, counts, expected) => {
  expect(counts.map((count) => speaking(locale).translate('coins', { count }))).toEqual(expected)
})

test('a message comes from the language, then its base, then the first, and values stay as they are', () => {
  const { translate } = speaking('de-CH')
  expect(translate('hello', { name: '$& {name}' })).toBe('Grüezi $& {name}')
  expect(translate('coins', { count: 1 })).toBe('1 Münze')
  expect(speaking('de').translate('hello', { name: 'Zoë' })).toBe('Hello, Zoë!')
  expect(() => translate('helo')).toThrow("translate: unknown message 'helo'. Did you mean 'hello'?")
  expect(() => translate('coins')).toThrow("translate 'coins': count needs a finite number")
})

test("our words are the game's, or ours in that language, or English", () => {
  const said = ['de-CH', 'fr', 'pl'].map((locale) => ['resume', 'language'].map((word) => speaking(locale).word(word)))
  expect(said).toEqual([
    ['Weiter', 'Schweizer Hochdeutsch'],
    ['Reprendre', 'Français'],
    ['Resume', 'Polski'],
  ])
})

test.each(Object.keys(TRANSLATIONS))('the words in %s have the placeholders of the English ones', (tag) => {
  const placeholders = (text) => text.match(/\{\w+\}/g)?.sort()
  for (const [word, text] of Object.entries(TRANSLATIONS[tag]))
    expect([word, placeholders(text)]).toEqual([word, placeholders(ENGLISH[word] ?? '')])
})

test.each([
  [['de-AT', 'en'], 'de'],
  [['sv', 'pt-PT'], 'pt-BR'],
  [['zh-TW'], 'zh-Hant'],
  [['C', 'sv'], undefined],
])('a system that prefers %j starts in %s', (preferred, expected) => {
  expect(bestLocale(['en', 'de', 'pt-BR', 'zh-Hans', 'zh-Hant'], preferred)).toBe(expected)
})

test('settings and the language reach the tick, are replayed, and are not taken back by a restore', async () => {
  const game = defineGame({
    actions: { load: [] },
    languages: { en: {}, ja: {} },
    settings: { speed: { type: 'slider', min: 0.1, max: 0.5, step: 0.1, default: 0.3 }, flip: { type: 'switch' } },
    setup({ world, saves }) {
      saves.saveGame('start')
      return { ball: world.spawn({ x: 0, y: 0 }) }
    },
    tick({ input, preferences, saves }, { ball }) {
      ball.x += preferences.get('speed') * (preferences.get('flip') ? -1 : 1)
      ball.y = preferences.locale === 'ja' ? 1 : 0
      if (input.pressed('load')) saves.restoreGame('start')
    },
  })
  const run = await simulate(game)
  run.step()
  expect(run.state.ball.x).toBe(0.3)
  run.prefer('speed', 0.48)
  run.prefer('flip', true)
  run.prefer('locale', 'ja')
  run.press('load')
  run.step(3)
  expect([run.state.ball.x, run.state.ball.y]).toEqual([-1, 1])
  expect(() => run.prefer('locale', 'jp')).toThrow("unknown locale 'jp'. Did you mean 'ja'?")
  await checkReplay(game, run.replay())
})

test.each([
  [{ languages: {} }, 'languages needs at least one language'],
  [{ languages: { en_GB: {} } }, "language tags such as 'de' or 'pt-BR' as its keys, got 'en_GB'"],
  [{ languages: { german: {} } }, "got 'german'"],
  [
    { languages: { en: { coins: { one: 'a coin' } } } },
    "languages.en['coins'] needs a string, or plural forms with 'other'",
  ],
  [{ languages: { en: { 'evenstep.resum': '' } } }, "Did you mean 'evenstep.resume'?"],
  [{ settings: { a: { type: 'toggle' } } }, "settings.a: unknown type 'toggle'"],
  [{ settings: { a: { type: 'slider', step: 1e-9 } } }, 'settings.a.step needs to divide 0 to 1 into at most 1000'],
  [
    { settings: { a: { type: 'slider', step: 0.5, default: 0.2 } } },
    'settings.a.default needs a whole number of steps',
  ],
  [{ settings: { a: { type: 'choice', choices: ['x'], default: 'y' } } }, "unknown default 'y'"],
  [{ settings: { locale: { type: 'switch' } } }, 'Rename settings.locale'],
])('a wrong declaration is named: %j', (declaration, message) => {
  expect(() => defineGame({ ...declaration, setup() {} })).toThrow(message)
})
