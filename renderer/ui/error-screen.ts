import { isEvenstepError, messageOf } from '../sim/errors/evenstep-error.ts'
import type { Translator } from '../sim/languages/translator.ts'
import { build } from './build.ts'
import { rememberedWords } from './remembered-words.ts'
import './screens.css'

/** Covers an element with an error's message, its place in the game's code, and a note on what happens next. */
export function showError(
  element: HTMLElement,
  error: unknown,
  note?: string,
  words: Translator = rememberedWords(),
): { close(): void } {
  const frames = framesOf(error)
  // The page has mapped the game's own frames to their files. Evenstep's are still URLs.
  const own = frames.filter((frame) => !frame.includes('://'))
  const shown = own.length > 0 || isEvenstepError(error) ? own : frames
  const kind = error instanceof Error && error.name !== 'EvenstepError' ? `${error.name}: ` : ''
  const card = build(
    'div',
    {},
    build('h1', {}, words.word('stopped')),
    build('p', { className: 'es-message' }, kind + (messageOf(error) || words.word('noReason'))),
  )
  if (shown.length > 0) card.append(build('p', { className: 'es-place' }, shown[0]))
  if (shown.length > 1) card.append(build('pre', {}, shown.slice(1).join('\n')))
  if (note) card.append(build('p', { className: 'es-note' }, note))
  const screen = build('div', { className: 'es-screen es-error', role: 'alert' }, card)
  element.append(screen)
  return { close: (): void => screen.remove() }
}

/** Tells a player that a file did not load, and offers to load the page again. The cause goes to the log alone. */
export function offerRetry(element: HTMLElement, words: Translator = rememberedWords()): { close(): void } {
  const retry = build('button', { onclick: () => location.reload() }, words.word('retry'))
  const card = build(
    'div',
    {},
    build('h1', {}, words.word('notLoaded')),
    build('p', {}, words.word('notLoadedAdvice')),
    retry,
  )
  const screen = build('div', { className: 'es-screen es-error', role: 'alert' }, card)
  element.append(screen)
  retry.focus()
  return { close: (): void => screen.remove() }
}

function framesOf(error: unknown): string[] {
  const stack = error instanceof Error ? (error.stack ?? '').replace(error.message, '') : ''
  return stack
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => /:\d+:\d+\)?$/.test(line))
}
