import type { DrawContext } from '../sim/api/context.ts'
import type { Pair } from '../sim/errors/check.ts'

/** An `HTMLElement`. The public API also compiles where there is no page. */
type PageElement = typeof globalThis extends { HTMLElement: { prototype: infer Found } } ? Found : unknown

/** What a view is given. Its fields are live: read them when they are needed. */
export interface ViewContext<State = unknown>
  extends Pick<DrawContext, 'alpha' | 'camera' | 'pose' | 'translate' | 'use'> {
  /** Covers the picture, and is scaled with it, so that one CSS pixel in it is one of the game's. */
  readonly element: PageElement
  /** The game's size. */
  readonly size: Pair
  /** Device pixels to each of the game's: the resolution at which a canvas in `element` is sharp. */
  readonly pixelRatio: number
  /** The game's state as of the last tick. It is only to be read. */
  readonly state: State
  /** The name of the current scene, and its state. */
  readonly scene: string | undefined
  // biome-ignore lint/suspicious/noExplicitAny: it is that of whichever scene is current
  readonly sceneState: any
  /** The tag of the player's language. */
  readonly locale: string
  /** The URL of the file that one of the game's `assets` names. */
  readonly assetUrl: (name: string) => string
  /** Sends plain data to the next tick, where it is in `views.messages`. */
  readonly send: (name: string, data?: unknown) => void
}

/** What a view does after it has started. */
export interface ViewHooks {
  /** Runs before the first `draw`, and whenever `pixelRatio` has changed. */
  resize?(): void
  /** Runs before `draw` in each frame in which the state or the language may have changed. */
  update?(): void
  /** Runs once a frame, with the interpolated (blended) poses and camera. */
  draw?(): void
  /** Runs before its element is removed, at the game's end and at a hot reload. */
  dispose?(): void
}

/** Code that runs in the page, beside the picture: the default export of a file in a game's `views`. */
// biome-ignore lint/suspicious/noConfusingVoidType: a view with no hooks returns nothing
export type View<State = unknown> = (view: ViewContext<State>) => ViewHooks | void | Promise<ViewHooks | void>

/** The state of a game, from `typeof game`. */
export type StateOf<Definition> = Definition extends { setup(...args: never): infer State } ? State : never
