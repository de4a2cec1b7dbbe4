import { build } from './build.ts'
import './screens.css'

const MAX_NOTICES = 4
const MIN_SHOWN_MS = 3000
const READING_MS_PER_LETTER = 50

/** Short messages at the foot of an element, which go away by themselves. */
export class Notices {
  readonly #list: HTMLElement = build('div', { className: 'es-notices', role: 'status' })

  constructor(element: HTMLElement) {
    element.append(this.#list)
  }

  show(text: string): void {
    const shown = [...this.#list.children]
    if (shown.some((notice) => notice.textContent === text)) return
    if (shown.length >= MAX_NOTICES) shown[0].remove()
    const notice = this.#list.appendChild(build('p', {}, text))
    setTimeout(() => notice.remove(), MIN_SHOWN_MS + READING_MS_PER_LETTER * text.length)
  }

  dispose(): void {
    this.#list.remove()
  }
}
