import type Matter from 'matter-js'

/**
 * matter-js's own objects, in its own units. Its bodies, composites, constraints, events and plugins all work on them.
 * Evenstep calls `Engine.update`, so use no `Runner`.
 */
export interface MatterJsNative {
  readonly matter: typeof Matter
  readonly engine: Matter.Engine
  readonly world: Matter.Composite
  /** Its `position` is the entity's centre of mass. */
  body(id: number): Matter.Body | undefined
  joint(id: number): Matter.Constraint | undefined
}
