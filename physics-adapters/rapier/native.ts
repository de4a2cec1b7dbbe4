import type * as rapier from '@dimforge/rapier2d-compat'

/** What `world.native('rapier')` gives. Rapier works in pixels here, with y down, measured from `origin`. */
export interface RapierNative {
  /** The module. */
  readonly rapier: typeof rapier
  /** A restore or a rewind replaces it and all that it holds, so read it from here each time. */
  readonly world: rapier.World
  /** Where Rapier's origin is in the game's world. It follows a scene that is far from zero, and is zero otherwise. */
  readonly origin: { readonly x: number; readonly y: number }
  /** The body of `world.nativeId(entity)`. It is replaced when the entity's shape or body options change. */
  body(id: number): rapier.RigidBody | undefined
  /** The joint of `world.nativeId(joint)`. A 'drag' joint is a force here, and has none. */
  joint(id: number): rapier.ImpulseJoint | undefined
}
