import { VOLUME_GROUPS, type VolumeGroup } from '../../sim/api/audio.ts'
import type { Code } from '../../sim/api/codes.ts'
import type { InputLatch } from '../../sim/input/latch.ts'
import { cssColour } from '../../sim/picture/colour.ts'
import type { MenuSettings } from '../../sim/settings/check-menu.ts'
import { build } from '../build.ts'
import type { SettingsStore } from '../settings/settings-store.ts'
import { type BindingTarget, controlRows } from './controls-page.ts'
import { Cursor } from './cursor.ts'
import { type KeyLayout, readKeyLayout } from './labels.ts'
import '../screens.css'
import './menu.css'

const VOLUME_LABELS: Readonly<Record<VolumeGroup, string>> = { master: 'Volume', music: 'Music', effects: 'Effects' }
const VOLUME_STEP_PERCENT = 5

/** What the menu shows and works on. */
export interface MenuOptions {
  readonly stage: HTMLElement
  readonly title: string
  readonly settings: MenuSettings
  readonly latch: InputLatch
  readonly store: SettingsStore
  /** Undefined in a game with no sound, which gets no volumes. */
  readonly preview: ((group: VolumeGroup) => void) | undefined
  readonly quit: (() => void) | undefined
  /** Resolves once a code is bound there, or the player has called it off. */
  listen(place: BindingTarget): Promise<void>
  onClosed(): void
}

/** The pause menu. */
export class Menu {
  readonly #parts: MenuOptions
  readonly #panel: HTMLElement = build('div')
  readonly #screen: HTMLElement
  readonly #cursor: Cursor = new Cursor(this.#panel)
  readonly #fullScreen: HTMLElement = entry('Full screen', () => this.#toggleFullScreen())
  #layout: KeyLayout = new Map()
  #goBack: () => void = () => {}

  constructor(parts: MenuOptions) {
    this.#parts = parts
    const properties = { className: 'es-screen es-menu', role: 'dialog', ariaLabel: 'Paused' }
    this.#screen = build('div', properties, this.#panel)
    this.#screen.style.setProperty('--accent', cssColour(parts.settings.accent))
    this.#fullScreen.role = 'switch'
    void readKeyLayout().then((layout) => {
      this.#layout = layout
    })
  }

  get isOpen(): boolean {
    return this.#screen.parentNode !== null
  }

  /** `onTop` puts it over an error's screen, so that a game which has stopped can still be quit by keys or a pad. */
  open(onTop: boolean): void {
    if (this.isOpen) return
    this.#screen.classList.toggle('es-on-top', onTop)
    this.#parts.stage.append(this.#screen)
    this.#showFront()
  }

  close(): void {
    this.#screen.remove()
    this.#cursor.rest()
    this.#parts.onClosed()
  }

  /** Acts on a code, and says whether it had a use for it. */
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
    this.#fullScreen.ariaChecked = String(this.#parts.store.isFullScreen)
  }

  #showFront(fromControls: boolean = false): void {
    const { title, settings, latch, preview, quit } = this.#parts
    const controls = entry('Controls', () => this.#showControls())
    const pressing = (action: string) => (): void => {
      this.close()
      latch.press(action)
      latch.release(action)
    }
    this.#goBack = () => this.close()
    this.#panel.className = ''
    this.#panel.replaceChildren(
      build('p', {}, title),
      build('h1', {}, 'Paused'),
      entry('Resume', this.#goBack),
      ...settings.items.map(({ label, action }) => entry(label, pressing(action))),
      ...(preview ? VOLUME_GROUPS.map((group) => this.#slider(group)) : []),
      this.#fullScreen,
      ...(latch.settings.controls.length > 0 ? [controls] : []),
      ...(quit ? [entry('Quit', quit)] : []),
    )
    this.refresh()
    this.#cursor.choose(fromControls ? controls : undefined)
  }

  #showControls(): void {
    const { settings, latch, store } = this.#parts
    const buttons = (): HTMLElement[] => [...this.#panel.querySelectorAll('button')]
    const place = buttons().findIndex((button) => this.#panel.className && button.matches('.es-chosen'))
    const reset = (): void => {
      store.resetBindings()
      this.#showControls()
    }
    const scrolled = this.#screen.scrollTop
    this.#goBack = () => this.#showFront(true)
    this.#panel.className = 'es-controls'
    this.#panel.replaceChildren(
      build('h1', {}, 'Controls'),
      ...controlRows(latch, settings.labels, this.#layout, (chosen, label) => this.#rebind(chosen, label)),
      build('div', { className: 'es-row es-foot' }, entry('Back', this.#goBack), entry('Reset to defaults', reset)),
    )
    this.#screen.scrollTop = scrolled
    this.#cursor.choose(buttons()[place])
  }

  async #rebind(place: BindingTarget, label: string): Promise<void> {
    const [what, way] =
      place.device === 'pad' ? ['a button or move a stick', 'Start'] : ['a key or mouse button', 'Esc']
    // It covers the menu, so that a click which is being bound does not also choose an entry.
    const prompt = build(
      'div',
      { className: 'es-screen es-menu es-prompt', role: 'alertdialog', ariaLabel: label },
      build('div', {}, build('h1', {}, label), `Press ${what}`, build('p', {}, `${way} cancels`)),
    )
    this.#cursor.rest()
    this.#parts.stage.append(prompt)
    await this.#parts.listen(place)
    prompt.remove()
    this.#showControls()
  }

  async #toggleFullScreen(): Promise<void> {
    await this.#parts.store.toggleFullScreen()
    this.refresh()
  }

  #slider(group: VolumeGroup): HTMLElement {
    const { store, preview } = this.#parts
    const input = build('input', { type: 'range', step: `${VOLUME_STEP_PERCENT}`, ariaLabel: VOLUME_LABELS[group] })
    input.valueAsNumber = store.current.volumes[group] * 100
    const shown = build('span', { ariaHidden: 'true' }, input.value)
    input.oninput = () => {
      shown.textContent = input.value
      store.setVolume(group, input.valueAsNumber / 100)
      preview?.(group)
    }
    return build('label', {}, VOLUME_LABELS[group], input, shown)
  }
}

function entry(label: string, onclick: () => void): HTMLElement {
  return build('button', { onclick }, label)
}
