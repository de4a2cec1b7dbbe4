import type Matter from 'matter-js'

/**
 * matter-js's own objects. What is done to a body with `Matter.Body` (its position, angle, velocity, force, mass,
 * friction, restitution or collision filter) takes effect in the next tick. Bodies and constraints that are added
 * straight to `world` are not stepped, and joints have no matter-js object.
 */
export interface MatterNative {
  readonly matter: typeof Matter
  /** Fires `beforeUpdate` and `afterUpdate` around each tick. */
  readonly engine: Matter.Engine
  readonly world: Matter.Composite
  body(id: number): Matter.Body | undefined
}
