import type Box2DFactory from 'box2d3-wasm'

/** The functions, classes and enums of box2d3-wasm. */
type Box2d = Awaited<ReturnType<typeof Box2DFactory>>

/** What `world.native('box2d')` gives. Box2D works in metres here, with y down, measured from `origin`. */
export interface Box2dNative {
  /** The module, for this world alone. Call `delete()` on each object that it returns. Ids are plain data, and need none. */
  readonly box2d: Box2d
  readonly world: ReturnType<Box2d['b2CreateWorld']>
  readonly pixelsPerMetre: number
  /** Where Box2D's origin is in the game's world, in px. It follows a scene that is far from zero, and is zero otherwise. */
  readonly origin: { readonly x: number; readonly y: number }
  /** The body of `world.nativeId(entity)`. It is replaced when the entity's shape or body options change. */
  body(id: number): ReturnType<Box2d['b2CreateBody']> | undefined
  /** The joint of `world.nativeId(joint)`. */
  joint(id: number): ReturnType<Box2d['b2CreateWeldJoint']> | undefined
}
