import type Matter from 'matter-js'

/**
 * matter-js's own objects. A body's position, angle, velocity, force, mass, friction, restitution and collision filter,
 * and the engine's gravity, may be changed here. Changing a body's shape or type, or adding to `world`, makes the next
 * tick throw. Joints have no matter-js object.
 */
export interface MatterNative {
  readonly matter: typeof Matter
  /** Fires `beforeUpdate` and `afterUpdate` around each tick. */
  readonly engine: Matter.Engine
  readonly world: Matter.Composite
  body(id: number): Matter.Body | undefined
}

/** For what only matter-js's own resolver would act on, and so would otherwise do nothing. */
export function refuseNative(change: string, instead: string): never {
  throw new Error(`native('matter'): a game cannot ${change} through matter-js. ${instead} instead.`)
}
