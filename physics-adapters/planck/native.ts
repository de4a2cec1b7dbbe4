import type * as planck from 'planck'

/** What `world.native('planck')` gives. planck works in Evenstep's own units here: pixels, with y down. */
export interface PlanckNative {
  /** The module. */
  readonly planck: typeof planck
  readonly world: planck.World
  /** The body of `world.nativeId(entity)`. It is replaced when the entity's shape or body options change. */
  body(id: number): planck.Body | undefined
  /** The joint of `world.nativeId(joint)`. */
  joint(id: number): planck.Joint | undefined
}
