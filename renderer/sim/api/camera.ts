import type { Pair } from '../errors/check.ts'
import type { Entity } from './entity.ts'

/** How the camera keeps up with an entity. */
export interface FollowOptions {
  /** Seconds in which it closes all but 37 % of the gap. 0, the default, keeps up exactly. */
  readonly smoothing?: number
  /** Width and height of a box about the centre, in which the entity moves without the camera. */
  readonly deadZone?: Pair
  /** Added to the entity's place, to look ahead. */
  readonly offset?: Pair
}

/** One of a game's `cameras`. */
export interface CameraOptions {
  /** Its first `viewport`. */
  readonly viewport?: readonly [number, number, number, number]
  /** The layers that it shows. All unless given. */
  readonly layers?: readonly string[]
  /** An opaque colour that fills its viewport first, or '#0000' for none. The game's own unless given. */
  readonly background?: string
}

/** What part of the world is seen. It is blended like an entity. */
export interface Camera {
  /** The point at the centre of the picture. It starts at half the game's size. */
  x: number
  y: number
  /** 2 draws everything twice as large. */
  zoom: number
  /** In radians, clockwise. What has this angle is drawn upright. */
  angle: number
  /** Left, top, width and height on the screen. Without it, the main camera has all of it, and any other is hidden. */
  viewport: readonly [number, number, number, number] | undefined
  /** Left, top, width and height of the part of the world that it may show. */
  bounds: readonly [number, number, number, number] | undefined
  /** Follows an entity, or with `undefined` stops. It cuts to a new entity, and when the entity is teleported. */
  follow(entity: Entity | undefined, options?: FollowOptions): void
  /** Cuts to a place without scrolling there. */
  teleport(x: number, y: number): void
  /** Shakes by up to that many pixels, fading over that many seconds. */
  shake(pixels: number, seconds: number): void
  /** With `pastBounds`, the shake may show what lies outside `bounds`. */
  shake(pixels: number, seconds: number, options: { readonly pastBounds?: boolean }): void
  toWorld(screenX: number, screenY: number): Pair
  toScreen(worldX: number, worldY: number): Pair
}
