/** A view's file, by its path from the game's folder. It lies over the picture unless `layer` says otherwise. */
export type ViewDeclaration = string | { readonly module: string; readonly layer?: 'over' | 'under' }

/** What a view has sent. */
export interface ViewMessage {
  /** The view's name in the game's `views`. */
  readonly view: string
  readonly name: string
  // biome-ignore lint/suspicious/noExplicitAny: it is whatever the view sent
  readonly data: any
}

/** The game's side of its views. */
export interface Views {
  /** What they have sent since the last tick, in order. It is recorded as input. */
  readonly messages: readonly ViewMessage[]
}
