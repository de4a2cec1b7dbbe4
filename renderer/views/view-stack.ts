import type { DrawContext } from '../sim/api/context.ts'
import type { ViewMessage } from '../sim/api/views.ts'
import type { Assets } from '../sim/assets/assets.ts'
import { oneOf } from '../sim/errors/check.ts'
import { EvenstepError } from '../sim/errors/evenstep-error.ts'
import type { States } from '../sim/game/states.ts'
import { stagedPath } from '../sim/hosting/staged-path.ts'
import type { Translator } from '../sim/languages/translator.ts'
import type { ViewSettings } from '../sim/settings/check-views.ts'
import type { GameSettings } from '../sim/settings/settings.ts'
import { viewMessage } from '../sim/systems/views/view-message.ts'
import type { View, ViewContext, ViewHooks } from './view.ts'
import { ViewNavigation } from './view-navigation.ts'
import './views.css'

/** The bundle of a game's views: each one's exports by its name, and all their style sheets. */
export interface ViewBundle {
  readonly default: Readonly<Record<string, { readonly default?: unknown }>>
  readonly styles: string
}

/** The running game, as its views see it. */
export interface ViewedGame {
  readonly settings: GameSettings
  readonly assets: Assets
  /** The URL of its folder. */
  readonly folder: string
  readonly frame: Pick<DrawContext, 'alpha' | 'camera' | 'pose'>
  readonly words: Translator
  states(): States
  send(message: ViewMessage): void
}

/** A game's views, each in an element of its own under or over the picture. */
export class ViewStack {
  readonly navigation: ViewNavigation
  readonly #game: ViewedGame
  readonly #bundle: ViewBundle
  readonly #elements: readonly HTMLElement[]
  readonly #sheet: CSSStyleSheet = new CSSStyleSheet()
  readonly #abort: AbortController = new AbortController()
  /** For the assets that a host module supplied, which lie in no folder of the page. By path. */
  readonly #blobUrls: Map<string, string> = new Map()
  /** Of the views that have started. */
  #hooks: ViewHooks[] = []
  #failure: { readonly error: unknown } | undefined
  #pixelRatio: number = 1
  /** What the hooks were last told of. */
  readonly #seen = { pixelRatio: 0, revision: -1, locale: '' }

  constructor(game: ViewedGame, bundle: ViewBundle) {
    this.#game = game
    this.#bundle = bundle
    this.#elements = game.settings.views.map(({ name }) => {
      const element = Object.assign(document.createElement('div'), { className: 'es-view' })
      element.dataset.view = name
      // A form would load another page.
      element.addEventListener(
        'submit',
        (event) => (event.target as Element).matches('[method="dialog"]') || event.preventDefault(),
      )
      return element
    })
    this.#sheet.replaceSync(bundle.styles)
    this.navigation = new ViewNavigation(this.#elements)
  }

  /** Starts the views, once the picture is on the stage. If one fails, the next `draw` throws what it threw. */
  async mount(stage: HTMLElement): Promise<void> {
    const { views } = this.#game.settings
    const { signal } = this.#abort
    stage.prepend(...this.#elements.filter((_, index) => views[index].layer === 'under'))
    stage.append(...this.#elements.filter((_, index) => views[index].layer === 'over'))
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, this.#sheet]
    // On the document, so that it follows a view's own listeners and comes before the game's.
    document.addEventListener('keydown', this.navigation.onKeyDown, { signal })
    const outcomes = await Promise.allSettled(
      views.map(async (view, index) => {
        const start = this.#bundle.default[view.name].default
        if (typeof start === 'function') return (start as View)(this.#contextOf(view, index))
        throw new EvenstepError(
          `${view.module} exports no view. End it with: export default defineView((view) => { … })`,
        )
      }),
    )
    this.#hooks = outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' && outcome.value) || [])
    this.#seen.pixelRatio = 0
    this.#seen.revision = -1
    const failed = outcomes.find((outcome) => outcome.status === 'rejected')
    this.#failure = failed && { error: failed.reason }
    if (signal.aborted) this.dispose()
  }

  /** `width` is the stage's, in device pixels. */
  resize(width: number): void {
    this.#pixelRatio = width / this.#game.settings.size[0]
    // Unlike a transform, zoom lays text out at the size at which it is shown, and reaches a modal dialog too.
    for (const element of this.#elements) element.style.zoom = String(this.#pixelRatio / devicePixelRatio)
  }

  /** `revision` is the picture's, which changes with each tick. Throws what a view throws. */
  draw(revision: number): void {
    if (this.#failure) throw this.#failure.error
    const seen = this.#seen
    const { locale } = this.#game.words
    const isResized = seen.pixelRatio !== this.#pixelRatio
    const isChanged = seen.revision !== revision || seen.locale !== locale
    if (isResized) seen.pixelRatio = this.#pixelRatio
    seen.revision = revision
    seen.locale = locale
    for (let index = 0; index < this.#hooks.length; index++) {
      const hooks = this.#hooks[index]
      if (isResized) hooks.resize?.()
      if (isChanged) hooks.update?.()
      hooks.draw?.()
    }
  }

  dispose(): void {
    this.#abort.abort()
    this.navigation.dispose()
    for (const hooks of this.#hooks.splice(0)) {
      try {
        hooks.dispose?.()
      } catch (error) {
        // The game's teardown, and the other views', must still run.
        reportError(error)
      }
    }
    for (const element of this.#elements) element.remove()
    for (const url of this.#blobUrls.values()) URL.revokeObjectURL(url)
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== this.#sheet)
  }

  #contextOf({ name: view }: ViewSettings, index: number): ViewContext {
    const { settings, assets, folder, frame, words, states, send } = this.#game
    const blobUrls = this.#blobUrls
    const pixelRatio = (): number => this.#pixelRatio
    return {
      element: this.#elements[index],
      size: settings.size,
      camera: frame.camera,
      pose: frame.pose,
      translate: words.translate,
      use: (system) => states().use(system) as never,
      get alpha() {
        return frame.alpha
      },
      get pixelRatio() {
        return pixelRatio()
      },
      get state() {
        return states().state
      },
      get scene() {
        return states().current
      },
      get sceneState() {
        return states().sceneState
      },
      get locale() {
        return words.locale
      },
      assetUrl(name) {
        const supplied = assets.fromHost?.paths.get(name)
        if (supplied !== undefined) {
          const bytes = assets.files.get(supplied) as Uint8Array<ArrayBuffer>
          if (!blobUrls.has(supplied)) blobUrls.set(supplied, URL.createObjectURL(new Blob([bytes])))
          return blobUrls.get(supplied) as string
        }
        // A checked declaration starts with its kind and path.
        const [path] = Object.values(settings.assets[oneOf('assetUrl', 'asset', name, Object.keys(settings.assets))])
        return new URL(folder + stagedPath(path as string), location.href).href
      },
      send: (name, data) => {
        if (!this.#abort.signal.aborted) send(viewMessage(settings, view, name, data))
      },
    }
  }
}
