import { Cursor } from '../../input/cursor.ts'
import { VOLUME_GROUPS, type VolumeGroup } from '../../sim/api/audio.ts'
import { type Code, MENU_CODES } from '../../sim/api/codes.ts'
import type { Languages } from '../../sim/api/languages.ts'
import type { InputLatch } from '../../sim/input/latch.ts'
import { codeLabel } from '../../sim/languages/labels.ts'
import { cssColour } from '../../sim/picture/colour.ts'
import type { MenuSettings } from '../../sim/settings/check-menu.ts'
import { build } from '../build.ts'
import type { SettingsStore } from '../settings/settings-store.ts'
import { type BindingTarget, controlRows } from './controls-page.ts'
import { button, slider, toggle } from './entries.ts'
import { ownEntries } from './own-entries.ts'
import '../screens.css'
import './menu.css'

const VOLUME_STEP_PERCENT = 5

/** What the menu shows and works on. */
export interface MenuOptions {
  readonly stage: HTMLElement
  readonly title: string
  readonly settings: MenuSettings
  readonly languages: Languages
  readonly latch: InputLatch
  readonly store: SettingsStore
  /** Undefined in a game with no sound, which gets no volumes. */
  readonly preview: ((group: VolumeGroup) => void) | undefined
  readonly quit: (() => void) | undefined
  /** Resolves once a code is bound there, or the player has cancelled. */
  listen(target: BindingTarget): Promise<void>
  onClosed(): void
}

/** The pause menu. */
export class Menu {
  readonly #options: MenuOptions
  readonly #panel: HTMLElement = build('div')
  readonly #screen: HTMLElement = build('div', { className: 'es-screen es-menu', role: 'dialog' }, this.#panel)
  readonly #cursor: Cursor = new Cursor({
    entries: () => this.#entries(),
    mark: (entry, isChosen) => entry.classList.toggle('es-chosen', isChosen),
  })
  #fullScreen: HTMLElement | undefined
  #goBack: () => void = () => {}

  constructor(options: MenuOptions) {
    this.#options = options
    this.#screen.style.setProperty('--accent', cssColour(options.settings.accent))
    this.#cursor.follow(this.#panel)
  }

  get isOpen(): boolean {
    return this.#screen.parentNode !== null
  }

  /** `onTop` puts it over an error's screen, so that a game which has stopped can still be quit by keys or a pad. */
  open(onTop: boolean): void {
    if (this.isOpen) return
    this.#screen.classList.toggle('es-on-top', onTop)
    this.#options.stage.append(this.#screen)
    this.#showFront()
  }

  close(): void {
    this.#screen.remove()
    this.#cursor.stopRepeating()
    this.#options.onClosed()
  }

  /** Acts on a code, and returns whether it handled it. */
  handle(code: Code, down: boolean, repeat: boolean): boolean {
    if (!['Escape', 'PadB', 'PadStart'].includes(code)) return this.#cursor.handle(code, down, repeat)
    if (down && !repeat) code === 'PadStart' ? this.close() : this.#goBack()
    return true
  }

  /** Call each frame while it is open. */
  poll(): void {
    this.#cursor.poll()
  }

  /** Shows whether the window is full screen now. */
  refresh(): void {
    this.#fullScreen?.setAttribute('aria-checked', String(this.#options.store.isFullScreen))
  }

  #entries(): HTMLElement[] {
    return [...this.#panel.querySelectorAll<HTMLElement>('button, input, select')]
  }

  #chosenIndex(): number {
    return this.#entries().indexOf(this.#cursor.chosen as HTMLElement)
  }

  #show(className: string, chosenIndex: number, children: readonly HTMLElement[]): void {
    const scrolled = this.#screen.scrollTop
    this.#panel.className = className
    this.#panel.replaceChildren(...children)
    this.#screen.scrollTop = scrolled
    this.#cursor.choose(this.#entries()[chosenIndex])
  }

  #showFront(chosenIndex: number = 0): void {
    const { title, settings, languages, latch, store, preview, quit } = this.#options
    const { words } = store
    const { controls, ownSettings } = latch.settings
    const pressing = (action: string) => (): void => {
      this.close()
      latch.press(action)
      latch.release(action)
    }
    const showControls = (event?: Event): void => {
      const index = this.#entries().indexOf(event?.target as HTMLElement)
      this.#goBack = () => this.#showFront(index)
      this.#showControls(0)
    }
    this.#goBack = () => this.close()
    this.#screen.ariaLabel = words.word('paused')
    for (const word of ['on', 'off'] as const)
      this.#screen.style.setProperty(`--${word}`, JSON.stringify(words.word(word)))
    this.#fullScreen = toggle(words.word('fullScreen'), store.isFullScreen, () =>
      store.toggleFullScreen().then(() => this.refresh()),
    )
    this.#show('', chosenIndex, [
      build('p', {}, words.find(title) ?? title),
      build('h1', {}, words.word('paused')),
      button(words.word('resume'), this.#goBack),
      ...settings.items.map(({ label, action }) => button(words.find(label) ?? label, pressing(action))),
      ...(preview ? VOLUME_GROUPS.map((group) => this.#volume(group)) : []),
      ...(ownSettings.length > 0
        ? ownEntries(ownSettings, languages, store, () => this.#showFront(this.#chosenIndex()))
        : []),
      this.#fullScreen,
      ...(controls.length > 0 ? [button(words.word('controls'), showControls)] : []),
      ...(quit ? [button(words.word('quit'), quit)] : []),
    ])
  }

  #showControls(chosenIndex: number = this.#chosenIndex()): void {
    const { settings, latch, store } = this.#options
    const { words } = store
    const reset = (): void => {
      store.resetBindings()
      this.#showControls()
    }
    this.#show('es-controls', chosenIndex, [
      build('h1', {}, words.word('controls')),
      ...controlRows(latch, settings.labels, words, (target, label) => this.#rebind(target, label)),
      build(
        'div',
        { className: 'es-row es-foot' },
        button(words.word('back'), this.#goBack),
        button(words.word('reset'), reset),
      ),
    ])
  }

  async #rebind(target: BindingTarget, label: string): Promise<void> {
    const { stage, store, listen } = this.#options
    const { words } = store
    const isPad = target.device === 'pad'
    const cancels = words.word('cancels', { key: codeLabel(MENU_CODES[isPad ? 'pad' : 'keys'], undefined, words) })
    // It covers the menu, so that a click which is being bound does not also choose an entry.
    const prompt = build(
      'div',
      { className: 'es-screen es-menu es-prompt', role: 'alertdialog', ariaLabel: label },
      build('div', {}, build('h1', {}, label), words.word(isPad ? 'pressButton' : 'pressKey'), build('p', {}, cancels)),
    )
    this.#cursor.stopRepeating()
    stage.append(prompt)
    await listen(target)
    prompt.remove()
    this.#showControls()
  }

  #volume(group: VolumeGroup): HTMLElement {
    const { store, preview } = this.#options
    const range = { max: 100, step: VOLUME_STEP_PERCENT, value: store.current.volumes[group] * 100 }
    return slider(store.words.word(group), range, String, (percent) => {
      store.setVolume(group, percent / 100)
      preview?.(group)
    })
  }
}
