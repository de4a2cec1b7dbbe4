import type { Host } from '../sim/hosting/host.ts'
import type { InputLatch } from '../sim/input/latch.ts'
import type { CountedEntity } from '../sim/inspect/census.ts'
import type { Inspection, InspectionEdit } from '../sim/inspect/inspection.ts'
import type { Picture } from '../sim/picture/picture.ts'
import type { GameSettings } from '../sim/settings/settings.ts'

/** A game as a page lists it. */
export interface GameSource {
  /** Names its storage, and its replays. */
  readonly id: string
  load(): Promise<{ default: unknown }>
  /** Imports the bundle of its views, if it has any. */
  loadViews?(): Promise<unknown>
  /** The URL of the game's folder, ending in a slash. May be relative to the page. */
  readonly folder: string
  /** Files that are already on their way, by path. Any other is fetched from the folder. */
  readonly prefetched?: Promise<ReadonlyMap<string, Uint8Array>>
  /** Starts a worker that runs `serveSimulation` on this game. */
  readonly worker?: () => Worker
}

export interface PlayerOptions {
  readonly source: GameSource
  readonly host: Host
  /** The player fills this element, and letterboxes the game in it. */
  readonly element: HTMLElement
  readonly physics?: string
  readonly seed?: number
  readonly painter?: 'auto' | 'webgl' | 'canvas'
  readonly worker?: boolean
  /** Plays this replay in place of live input. */
  readonly replay?: Uint8Array
  /** Keeps a rewind history in any game, and warns of what breaks replays. */
  readonly development?: boolean
  /** No input devices, sound, menu or frame loop: the caller feeds `latch` and calls `frame` or `step`. */
  readonly driven?: boolean
  /** False keeps the game running without the focus, as its author wants while in an editor. */
  readonly pauseOnBlur?: boolean
  /** What the game's `app.quit` and the menu's Quit do. The host's quit unless given. */
  readonly quit?: () => void
  /** Called once an error that has stopped the game, or kept it from starting, is on screen. */
  readonly onError?: (error: Error) => void
}

/** What the last frame cost. The same object, rewritten each frame. */
export interface FrameFigures {
  /** Since the frame before. */
  intervalMs: number
  ticks: number
  /** For one tick, wherever it ran. */
  tickMs: number
  paintMs: number
  alpha: number
  /** As the clock has detected it, or 0 for a variable or unknown rate. */
  refreshHz: number
}

/** One game running in a page. `startPlayer` makes it. */
export interface Player {
  readonly settings: GameSettings
  readonly latch: InputLatch
  /** What is on screen. */
  readonly picture: Picture
  /** The element that the picture exactly covers. */
  readonly stage: HTMLElement
  readonly painter: 'webgl' | 'canvas' | 'none'
  readonly figures: FrameFigures
  /** Ticks finished, as on screen. */
  readonly tick: number
  readonly physics: string
  /** What stopped the game, if anything has. */
  readonly error: Error | undefined
  /** The inspector's pause. The menu has its own. */
  paused: boolean
  /** Multiplies the game's own time scale. */
  timeScale: number
  /** False draws the last tick as it is. */
  blending: boolean
  /** Draws only the frames that a display of this rate would show. */
  imitatedHz: number | undefined
  readonly tickRate: number
  setTickRate(rate: number): Promise<void>
  /** Rejects, and the game goes on, if the engine lacks something in use. */
  switchPhysics(engine: string): Promise<void>
  /** Runs that many ticks now, even while paused, and draws the last as it is. */
  step(ticks?: number): Promise<void>
  /** Runs the ticks that are due at this timestamp, and draws. For a driven player. */
  frame(timestampMs: number): void
  /** The first and last tick that `rewindTo` can reach, and the game time back to the first. */
  readonly history: { readonly first: number; readonly last: number; readonly rewindableSeconds: number }
  /** Goes to a kept tick. Later ticks are kept until the game goes on from there. */
  rewindTo(tick: number): Promise<void>
  /** The engine's colliders, contacts and joints, and the facts of the entity at a screen point or with an id. */
  inspect(select?: { readonly id: number } | { readonly x: number; readonly y: number }): Promise<Inspection>
  edit(edit: InspectionEdit): Promise<void>
  /** The entities, for a comparison with another run. Their spawns are followed from the first call on. */
  census(): Promise<CountedEntity[]>
  hash(): Promise<string>
  /** The run so far, as a replay file. */
  replay(): Promise<Uint8Array>
  /** Has the host keep that, and says where it is. */
  keepReplay(): Promise<string>
  /** Takes new code and assets, and goes on where it was. On failure it shows why and loses nothing. */
  reload(source: GameSource): Promise<void>
  /** Calls back after each frame is drawn. Returns a function that stops that. */
  onFrame(listener: () => void): () => void
  /** The picture as it is now, with the game's own drawing, at the size of the stage in device pixels. */
  capture(): HTMLCanvasElement
  /** Runs `teardown` and frees everything. */
  dispose(): Promise<void>
}
