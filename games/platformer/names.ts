import type { Context, DrawContext } from 'evenstep'
import type { assets } from './assets.ts'
import type { actions, axes } from './controls.ts'

/** What `defineGame` infers by itself, spelled out for the other files, so that a typo there fails to compile too. */
export interface Names {
  action: keyof typeof actions
  axis: keyof typeof axes
  asset: keyof typeof assets
  scene: string
}

export type Tick = Context<Names>
export type Frame = DrawContext<Names>
