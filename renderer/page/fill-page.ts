import './page.css'
import { LoadError } from '../sim/errors/evenstep-error.ts'
import type { Host } from '../sim/hosting/host.ts'
import type { Word } from '../sim/languages/english.ts'
import { offerRetry, showError } from '../ui/error-screen.ts'
import { rememberedWords } from '../ui/remembered-words.ts'

const CRASH_REASONS: ReadonlyMap<string | null, Word> = new Map([
  ['oom', 'outOfMemory'],
  ['hung', 'hung'],
])

/** Gives `open` the element that fills the window, and sees that the window is never left blank. */
export async function fillPage(host: Host, open: (element: HTMLElement) => Promise<void>): Promise<void> {
  const element = document.createElement('div')
  element.id = 'page'
  document.body.append(element)
  const query = new URLSearchParams(location.search)
  if (query.has('crashed')) return offerRestart(element, host, query)
  try {
    await open(element)
  } catch (error) {
    // A player shows its own errors.
    if (element.childElementCount > 0) return
    host.log('error', (error as Error | undefined)?.stack ?? String(error))
    if (error instanceof LoadError) offerRetry(element)
    else showError(element, error)
  }
}

/** The window opens the page with `crashed` in its query after the page's process has died. */
function offerRestart(element: HTMLElement, host: Host, query: URLSearchParams): void {
  const add = (tag: string, text: string): HTMLElement =>
    element.appendChild(Object.assign(document.createElement(tag), { textContent: text }))
  const words = rememberedWords()
  const reason = CRASH_REASONS.get(query.get('crashed'))
  element.className = 'evenstep-crashed'
  element.lang = words.locale
  add('h1', words.word('crashed'))
  add('p', `${reason ? `${words.word(reason)} ` : ''}${words.word('savesAreSafe')}`)
  const restart = add('button', words.word('restart'))
  restart.onclick = () => {
    query.delete('crashed')
    location.replace(`?${query}`)
  }
  restart.focus()
  if (host.quit) add('button', words.word('quit')).onclick = host.quit
}
