import type { Adapter, Capability, Motor } from '../../../physics-adapters/contract.ts'
import type { EngineName } from '../../../physics-adapters/registry/engines.ts'
import type { Pair } from '../errors/check.ts'
import type { Shape } from '../shapes/shape.ts'
import type { Entity, SpawnOptions } from './entity.ts'
import type { MapOptions, PlacedMap, TileHit, TilesOptions } from './tiles.ts'

/** Two entities that have come apart. One may have been removed. */
export interface Parting {
  /** The one that was spawned first. */
  readonly a: Entity
  readonly b: Entity
}

/** Two entities that have met. */
export interface Contact extends Parting {
  /** Where they met. */
  readonly x: number
  readonly y: number
  /** The unit normal, from `a` to `b`. */
  readonly normalX: number
  readonly normalY: number
  /** How fast they were closing along the normal, in px/s. */
  readonly speed: number
}

/** Which bodies a query sees. */
export interface QueryFilter {
  /** Collision layers. All unless given. */
  readonly layers?: readonly string[]
  /** Sensors are left out unless this is true. */
  readonly sensors?: boolean
  readonly ignore?: Entity
}

/** Where a ray first met a body. */
export interface RayHit {
  readonly entity: Entity
  readonly x: number
  readonly y: number
  readonly distance: number
  readonly normalX: number
  readonly normalY: number
}

/** A force that acts on every dynamic body, or on those of some collision layers. */
export type FieldOptions = { readonly layers?: readonly string[] } & (
  | { readonly type: 'uniform'; readonly acceleration: Pair }
  /** Accelerates by strength × r ⁄ (r² + softening²)^1.5 toward a place or an entity. Strength is G·M. */
  | { readonly type: 'point'; readonly at: Pair | Entity; readonly strength: number; readonly softening?: number }
  /** Slows by linear × v + quadratic × v², where v is the speed relative to the wind. */
  | { readonly type: 'drag'; readonly linear?: number; readonly quadratic?: number; readonly wind?: Pair }
)

/** A handle to a force field. */
export interface Field {
  readonly alive: boolean
  remove(): void
}

interface JointBase {
  readonly a: Entity
  /** Without it, `a` is joined to the world. */
  readonly b?: Entity
  /** Whether the two still collide. False unless given. */
  readonly collide?: boolean
  /** The joint is removed when it has to hold more force than this. */
  readonly breakForce?: number
}

interface Ends {
  /** Where it is fixed to `a`, in the world as it is now. The entity's `x, y` unless given. */
  readonly from?: Pair
  /** Where it is fixed to `b`, likewise. */
  readonly to?: Pair
  /** The present distance unless given. */
  readonly length?: number
}

interface Hinge {
  /** Where they are joined, in the world as it is now. The `x, y` of `b` (or of `a` alone) unless given. */
  readonly at?: Pair
}

interface Driven {
  /** The least and greatest angle of a pin or travel of a slider, from where it is now. */
  readonly limits?: Pair
  /** Drives `b` relative to `a` (or `a` alone relative to the world), with at most that torque or force. */
  readonly motor?: Motor
}

interface Springy {
  /** In hertz. */
  readonly frequency?: number
  /** 0 swings for ever, and 1 comes to rest without overshooting. */
  readonly dampingRatio?: number
}

/** What `world.joint` takes. */
export type JointOptions =
  /** A rod, or a rope that may go slack. */
  | (JointBase & Ends & { readonly type: 'distance' | 'rope' })
  | (JointBase & Ends & Springy & { readonly type: 'spring' })
  | (JointBase & Hinge & Driven & { readonly type: 'pin' })
  | (JointBase & Hinge & { readonly type: 'weld' })
  | (JointBase & Hinge & Driven & { readonly type: 'slider'; readonly axis: Pair })
  /** Pulls the point `at` of `a` toward a `target` that `set` moves, with at most the force `strength`. */
  | (Hinge & Springy & { readonly type: 'drag'; readonly a: Entity; readonly strength?: number })

/** A handle to a joint. It is removed with either of its entities. */
export interface Joint {
  /** False once it is removed or broken. */
  readonly alive: boolean
  readonly a: Entity
  readonly b: Entity | undefined
  /** What it held in the last tick, to compare with its `breakForce`. Throws if it has none. 0 once it is gone. */
  readonly force: number
  /** Changes what is given. `undefined` takes a motor or limits away. */
  set(changes: Driven & { readonly length?: number; readonly target?: Pair }): void
  remove(): void
}

/** The entities of a game, and the physics between them. */
export interface World<Asset extends string = string> {
  /** How many ticks are finished. */
  readonly tick: number
  /** The contacts that began and ended in the last tick. */
  readonly contacts: { readonly began: readonly Contact[]; readonly ended: readonly Parting[] }
  /** In px/s². */
  gravity: Pair
  /** The name of the engine. */
  readonly physics: string
  spawn(options: SpawnOptions<Asset>): Entity
  /** Spawns the layers, colliders and objects of a Tiled map from `assets`. */
  spawnMap(map: Asset, options?: MapOptions): PlacedMap
  /** Spawns a tile layer that the game fills, with the tiles of a map or a tileset from `assets`. See its `tiles`. */
  spawnTiles(tileset: Asset, options?: TilesOptions): Entity
  /** The tile that a ray or a contact met, if it met one. */
  tileOf(hit: RayHit | Contact): TileHit | undefined
  /** The earliest living entity of that name. */
  find(name: string): Entity | undefined
  /** The living entities with that tag, or all of them, in the order of their spawning. Safe to remove from in a loop. */
  all(tag?: string): readonly Entity[]
  joint(options: JointOptions): Joint
  field(options: FieldOptions): Field
  /** The first body on the way. One that holds `from` is passed over. */
  raycast(ray: QueryFilter & { readonly from: Pair; readonly to: Pair }): RayHit | undefined
  /** The bodies at a point, or that overlap a shape put there, in the order of their spawning. */
  query(area: QueryFilter & { readonly at: Pair; readonly shape?: Shape; readonly angle?: number }): Entity[]
  /** The entities that one is in contact with. */
  touching(entity: Entity): Entity[]
  /** Whether the engine can do that. */
  can(capability: Capability): boolean
  /** Goes on with `physics` or one of the game's `engines`. Throws, and changes nothing, if it lacks something in use. */
  switchPhysics(engine: string): void
  /** The engine's own objects, or undefined while another engine runs. What is done to them is not saved or switched. */
  native<Name extends EngineName>(engine: Name): Natives[Name] | undefined
  native<Native>(engine: Adapter<Native>): Native | undefined
  /** The id by which the engine's own objects are looked up in `native`. */
  nativeId(handle: Entity | Joint): number
}

interface Natives {
  box2d: import('../../../physics-adapters/box2d/native.ts').Box2dNative
  matter: import('../../../physics-adapters/matter/native.ts').MatterNative
  'matter-js': import('../../../physics-adapters/matter-js/native.ts').MatterJsNative
  planck: import('../../../physics-adapters/planck/native.ts').PlanckNative
  rapier: import('../../../physics-adapters/rapier/native.ts').RapierNative
  kinematics: import('../../../physics-adapters/kinematics/native.ts').KinematicsNative
}
