import { build } from './build.ts'
import { rememberedWords } from './remembered-words.ts'
import './screens.css'

export interface Loading {
  progress(done: number, total: number): void
  close(): void
}

/** Covers an element with a progress bar. */
export function showLoading(element: HTMLElement): Loading {
  const bar = build('progress', { ariaLabel: rememberedWords().word('loading'), value: 0 })
  const screen = build('div', { className: 'es-screen es-loading' }, bar)
  element.append(screen)
  return {
    progress(done: number, total: number): void {
      bar.value = total > 0 ? done / total : 1
    },
    close: (): void => screen.remove(),
  }
}
