import './page.css'
import type { Host } from '../sim/hosting/host.ts'
import { showError } from '../ui/error-screen.ts'

const CRASH_REASONS: ReadonlyMap<string | null, string> = new Map([
  ['oom', 'It ran out of memory. '],
  ['hung', 'It stopped answering. '],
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
    showError(element, error)
  }
}

/** The window opens the page with `crashed` in its query after the page's process has died. */
function offerRestart(element: HTMLElement, host: Host, query: URLSearchParams): void {
  const add = (tag: string, text: string): HTMLElement =>
    element.appendChild(Object.assign(document.createElement(tag), { textContent: text }))
  element.className = 'evenstep-crashed'
  add('h1', 'The game has crashed')
  add('p', `${CRASH_REASONS.get(query.get('crashed')) ?? ''}Your saves are safe.`)
  const restart = add('button', 'Restart')
  restart.onclick = () => {
    query.delete('crashed')
    location.replace(`?${query}`)
  }
  restart.focus()
  if (host.quit) add('button', 'Quit').onclick = host.quit
}
