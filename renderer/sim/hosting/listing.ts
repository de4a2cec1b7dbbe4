/** A game as games.json, beside a built page, lists it. URLs are relative to the page. */
export interface ListedGame {
  readonly id: string
  readonly title: string
  readonly blurb: string
  readonly controls: string
  readonly cover?: string
  /** The game's code. Its source map has the same path with `.map` added. */
  readonly module: string
  /** The code of its views, if it has any. */
  readonly views?: string
  /** Where the paths of its assets start from. */
  readonly folder: string
  /** In place of code: a Tiled map in that folder, shown by itself. */
  readonly map?: { readonly path: string; readonly mode: 'play' | 'shot' }
}

/** A package answers this URL with the files that `packed` lists, one after the other. */
export const PACK_URL = 'assets.pack'

export interface Listing {
  /** In a package: the path and length of each small asset of the first game. A request for each would be slow. */
  readonly packed?: readonly (readonly [path: string, bytes: number])[]
  readonly games: readonly ListedGame[]
  /** Under `evenstep dev`: goes up with each save. */
  readonly revision?: number
  /** Under `evenstep dev`: why the last save cannot be loaded. */
  readonly error?: string
}

/** The frame figures of a short unattended run. */
export interface TrialFigures {
  readonly painter: string
  readonly physics: string
  readonly seconds: number
  readonly frames: number
  readonly ticks: number
  readonly medianFrameMs: number
  readonly longestFrameMs: number
  readonly meanTickMs: number
  readonly meanPaintMs: number
}

/** What a page that was opened for a task posts to `result` beside itself. */
export type TaskResult =
  | { readonly pngBase64: string; readonly figures?: TrialFigures }
  /** Asks the host for a picture of this much of the page, from its top left corner. */
  | { readonly screenshot: readonly [width: number, height: number] }
  | { readonly error: { readonly name: string; readonly message: string; readonly stack: string } }

/** The query of a development page's URL. */
export interface Opening {
  /** Unless given, one game is played. 'dev' does that and follows each save. 'shot' and 'trial' are tasks. */
  readonly view?: 'launcher' | 'dev' | 'compare' | 'replay' | 'shot' | 'trial'
  /** Its id. The first that is listed unless given. */
  readonly game?: string
  readonly physics?: string
  /** With commas between. */
  readonly engines?: string
  readonly painter?: 'auto' | 'webgl' | 'canvas'
  readonly seed?: string
  readonly ticks?: string
  /** A file beside the page, to be played in place of live input. */
  readonly replay?: string
}
