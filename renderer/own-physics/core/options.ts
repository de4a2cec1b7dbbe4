import type { Context } from '../../sim/api/context.ts'
import type { Entity, SpawnOptions } from '../../sim/api/entity.ts'
import type { System } from '../../sim/api/system.ts'

/** The entity of one body: how it is drawn, and how a game finds it. */
export type BodyEntity = Pick<SpawnOptions, 'shape' | 'look' | 'opacity' | 'depth' | 'scale' | 'name' | 'tag' | 'blend'>

/** A body's place in pixels with y down, and its clockwise angle in radians. */
export interface BodyPose {
  x: number
  y: number
  angle: number
}

/** How a world that is not plain data is saved. Without it, saving and rewinding such a world are refused by name. */
export interface PhysicsSaving<World, Saved> extends Pick<System, 'version' | 'migrations'> {
  /** Describes the world as plain data, and changes nothing. */
  save?(world: World): Saved
  /** Builds a world from what `save` returned, with its bodies in the same order. */
  load?(context: Context, saved: Saved): World
  /** Frees a world that has been replaced, or whose game has ended. */
  dispose?(world: World): void
}

/** What `definePhysics` takes. */
export interface PhysicsOptions<World, Body, Saved = unknown> extends PhysicsSaving<NoInfer<World>, Saved> {
  /** The name of the system. */
  readonly name: string
  /** Builds the world. */
  setup(context: Context): World
  /** Advances the world by one tick, which is `context.dt` seconds. */
  step(context: Context, world: NoInfer<World>): void
  /** Every body that is in the world now, once each. A body is any object, number or string that stays the same. */
  bodies(world: NoInfer<World>): Iterable<Body>
  /** Writes where the body is. `into.angle` starts at 0. */
  pose(body: NoInfer<Body>, into: BodyPose, world: NoInfer<World>): void
  /** Called when a body appears. */
  describe(body: NoInfer<Body>, world: NoInfer<World>): BodyEntity
  /** Whether to describe the body again, for its new shape, look or opacity. Asked in every tick. */
  changed?(body: NoInfer<Body>, world: NoInfer<World>): boolean
}

/** What `context.use` gives for such a system. */
export interface PhysicsState<World, Body> {
  /** What `setup` returned. */
  readonly world: World
  /** The entity of each body. One that was added in this tick has its entity once the world has been stepped. */
  readonly entities: ReadonlyMap<Body, Entity>
}
