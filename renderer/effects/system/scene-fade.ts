import type { Scenes } from '../../sim/api/context.ts'
import { oneOf, options, positive } from '../../sim/errors/check.ts'
import { parseColour, type Rgba } from '../../sim/picture/colour.ts'
import type { FadeOptions } from './effects-api.ts'
import { Tracked } from './tracked.ts'

/** The name under which the painters know the fade's shader. No game's shader can have it. */
export const FADE_SHADER = 'fade between scenes'
/** A sum of steps misses 0 or 1 by about this much. */
const ROUNDING = 1e-9

/** The schema of a fade in a saved game. */
export interface SavedFade {
  /** Where it is going. Undefined once it is on the way in. */
  readonly scene: string | undefined
  /** How far the picture is covered, from 0 to 1. */
  readonly amount: number
  readonly seconds: number
  readonly colour: Rgba
}

/** Fades out, changes the scene, and fades in. */
export class SceneFade {
  /** Never changed in place. */
  state: SavedFade | undefined
  /** The uniforms of the shader `flash`: the amount, then the colour. */
  tracked: Tracked = new Tracked(5)

  /** A fade that is under way goes on from where it is. */
  start(scene: string, given: FadeOptions, scenes: readonly string[]): void {
    const call = 'fadeTo'
    options(call, '', given, ['seconds', 'colour'])
    this.state = {
      scene: oneOf(call, 'scene', scene, scenes),
      amount: this.state?.amount ?? 0,
      seconds: positive(call, 'seconds', given.seconds ?? 0.6),
      colour: parseColour(call, 'colour', given.colour ?? '#000'),
    }
  }

  /** Turns back a fade that is on its way out. */
  cancel(): void {
    if (this.state) this.state = { ...this.state, scene: undefined }
  }

  step(dt: number, scenes: Scenes): void {
    const { state } = this
    if (!state) return
    const change = (2 * dt) / state.seconds
    if (state.scene === undefined) {
      this.state = state.amount - change > ROUNDING ? { ...state, amount: state.amount - change } : undefined
    } else if (state.amount < 1) {
      this.state = { ...state, amount: state.amount + change > 1 - ROUNDING ? 1 : state.amount + change }
    } else {
      // It stays covered for this whole tick, so that no frame shows the cut.
      scenes.go(state.scene)
      this.state = { ...state, scene: undefined }
    }
  }

  /** Returns whether any frame of this tick shows it. */
  publish(): boolean {
    const { state, tracked } = this
    const { current, previous } = tracked.shown
    tracked.values[0] = state ? state.amount : 0
    for (let at = 0; state && at < 4; at++) tracked.values[1 + at] = ((state.colour >>> (24 - 8 * at)) & 0xff) / 0xff
    tracked.publish()
    for (let at = 1; at < 5; at++) previous[at] = current[at]
    return current[0] + previous[0] > 0
  }

  load(saved: SavedFade | undefined, scenes: readonly string[], interpolated: boolean): void {
    this.state = saved?.scene === undefined || scenes.includes(saved.scene) ? saved : { ...saved, scene: undefined }
    if (!interpolated) this.tracked = new Tracked(5)
  }
}
