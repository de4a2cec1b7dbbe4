// The scene that every contender plays: sprites that bounce about a window, moved by game code.
import { seededRandom } from '../../test/support/random.ts'

export const [WIDTH, HEIGHT] = [1280, 720]
export const SPRITE_PIXELS = 12
export const TICK_MS = 1000 / 60
/** The animation in sheet.png. */
export const [FRAMES, TICKS_PER_FRAME] = [4, 6]
export const LIGHT_RADIUS = 120
export const AMBIENT = '#404040'
/** A prime that is no factor of a count, so that stepping by it visits every sprite, in scattered order. */
const CHURN_STRIDE = 7919

export interface SceneOptions {
  readonly count: number
  /** The greatest speed along each axis, in pixels a second. */
  readonly speed: number
  /** Whether a peer must draw between ticks. Without it, a peer runs one tick in each frame. */
  readonly blended: boolean
  /** How many sprites are replaced in each tick. A peer reuses them, as a pool does, which only restarts their animation. */
  readonly churn?: number
  /** Whether the sprites are animated, and drawn in the order of their y. */
  readonly sorted?: boolean
  /** How many of the sprites carry a light, in a scene that is otherwise dim. */
  readonly lights?: number
}

/** An engine that is playing the scene on the page's `requestAnimationFrame`. */
export interface Contender {
  /** The moment that its last frame showed, in ticks. */
  shownTicks(): number
  /** Where that frame showed the first sprite. */
  firstX(): number
  readonly upsideDown?: boolean
}

export type Start = (scene: Scene) => Promise<Contender>

/** What all the engines' sprites have. */
export interface Placed {
  x: number
  y: number
}

export class Scene {
  readonly options: SceneOptions
  /** The centre of each sprite: x and y. A peer that does not blend keeps them in its sprites from the start on. */
  readonly places: Float64Array
  /** The tick before which each sprite was last spawned. */
  readonly births: Int32Array
  ticks: number = 0
  /** How far the last frame lay between the last two ticks. */
  alpha: number = 1
  /** In pixels a tick. */
  private readonly steps: Float64Array
  private readonly previous: Float64Array
  private lagMs: number = 0

  constructor(options: SceneOptions) {
    this.options = options
    const random = seededRandom()
    const length = 2 * options.count
    const fastest = (options.speed * TICK_MS) / 1000
    this.places = Float64Array.from({ length }, (_, at) => random() * (at % 2 ? HEIGHT : WIDTH))
    this.steps = Float64Array.from({ length }, () => (2 * random() - 1) * fastest)
    // Judder is measured on the first sprite, which crosses the window from the left.
    this.places.set([20.5, 20.5])
    this.steps.set([fastest, 0])
    this.previous = this.places.slice()
    this.births = new Int32Array(options.count)
  }

  spawn<Sprite>(make: (x: number, y: number) => Sprite): Sprite[] {
    return Array.from({ length: this.options.count }, (_, at) => make(this.places[2 * at], this.places[2 * at + 1]))
  }

  /** Before `move`: names each sprite that is replaced in this tick. */
  churn(replace?: (index: number) => void): void {
    const { count, churn = 0 } = this.options
    for (let turn = this.ticks * churn; turn < (this.ticks + 1) * churn; turn++) {
      const index = (turn * CHURN_STRIDE) % count
      this.births[index] = this.ticks
      replace?.(index)
    }
  }

  frameOf(index: number): number {
    return (((this.ticks - this.births[index]) / TICKS_PER_FRAME) | 0) % FRAMES
  }

  /** After `move`, for a peer: names each sprite whose frame has changed. */
  animate(show: (index: number, frame: number) => void): void {
    const { births, ticks } = this
    for (let index = 0; index < births.length; index++) {
      const age = ticks - births[index]
      if (age === 1 || age % TICKS_PER_FRAME === 0) show(index, this.frameOf(index))
    }
  }

  /** The game's tick. */
  move(sprites: readonly Placed[]): void {
    const { steps } = this
    for (let at = 0; at < sprites.length; at++) {
      const sprite = sprites[at]
      const x = sprite.x + steps[2 * at]
      const y = sprite.y + steps[2 * at + 1]
      if (x < 0 || x > WIDTH) steps[2 * at] = -steps[2 * at]
      if (y < 0 || y > HEIGHT) steps[2 * at + 1] = -steps[2 * at + 1]
      sprite.x = x
      sprite.y = y
    }
    this.ticks++
  }

  /** A frame of a peer that has no blending of its own, written as cheaply as we know how: on typed arrays. */
  frame(sprites: readonly Placed[], elapsedMs: number): void {
    if (this.options.blended) this.blend(sprites, elapsedMs)
    else {
      this.churn()
      this.move(sprites)
    }
  }

  /** Has `places` hold the scene at a later moment, in ticks. Returns the sprites in the order of their drawing. */
  skipTo(ticks: number): number[] {
    const { places, previous, births } = this
    const { count, churn = 0, sorted } = this.options
    const order = new Set(births.keys())
    while (this.ticks < ticks) {
      this.churn((index) => order.delete(index) && order.add(index))
      this.movePlaces()
    }
    const drawn = sorted ? [...order].sort((a, b) => places[2 * a + 1] - places[2 * b + 1]) : [...order]
    for (let at = 0; at < 2 * count; at++) {
      const isNew = churn > 0 && births[at >> 1] === this.ticks - 1
      if (!isNew) places[at] -= (places[at] - previous[at]) * (this.ticks - ticks)
    }
    return drawn
  }

  get shownTicks(): number {
    return this.ticks - 1 + this.alpha
  }

  private blend(sprites: readonly Placed[], elapsedMs: number): void {
    for (this.lagMs += elapsedMs; this.lagMs >= TICK_MS; this.lagMs -= TICK_MS) this.movePlaces()
    const { places, previous } = this
    const alpha = this.lagMs / TICK_MS
    for (let at = 0; at < sprites.length; at++) {
      const sprite = sprites[at]
      sprite.x = previous[2 * at] + (places[2 * at] - previous[2 * at]) * alpha
      sprite.y = previous[2 * at + 1] + (places[2 * at + 1] - previous[2 * at + 1]) * alpha
    }
    this.alpha = alpha
  }

  private movePlaces(): void {
    const { places, steps } = this
    this.previous.set(places)
    for (let at = 0; at < places.length; at += 2) {
      const x = places[at] + steps[at]
      const y = places[at + 1] + steps[at + 1]
      if (x < 0 || x > WIDTH) steps[at] = -steps[at]
      if (y < 0 || y > HEIGHT) steps[at + 1] = -steps[at + 1]
      places[at] = x
      places[at + 1] = y
    }
    this.ticks++
  }
}
