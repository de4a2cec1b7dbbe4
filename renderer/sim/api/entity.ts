import type { BodyType } from '../../../physics-adapters/contract.ts'
import type { Pair } from '../errors/check.ts'
import type { Shape } from '../shapes/shape.ts'
import type { Character, CharacterOptions } from './character.ts'
import type { Blend, Look } from './look.ts'
import type { Emitter, EmitterOptions } from './particles.ts'
import type { Tiles } from './tiles.ts'
import type { LookTweenTargets, TweenOptions, TweenTargets } from './timing.ts'

/** What a body is made of and how it moves. */
export interface BodyOptions {
  /** 'dynamic' (the default) is moved by forces and contacts, 'kinematic' by its velocity alone, 'static' never. */
  readonly type?: BodyType
  readonly vx?: number
  readonly vy?: number
  /** Radians a second. */
  readonly spin?: number
  /** Give this or `density`. */
  readonly mass?: number
  /** Mass per px², 1 unless given. */
  readonly density?: number
  /** 0.5 unless given. Two bodies use the geometric mean of theirs. */
  readonly friction?: number
  /** From 0 (the default) to 1. Two bodies use the greater of theirs. */
  readonly restitution?: number
  readonly fixedRotation?: boolean
  /** Reports a contact with every body that overlaps it, and stops none. */
  readonly sensor?: boolean
  /** Never passes through another body unnoticed, however fast. */
  readonly bullet?: boolean
  /** Stops only what comes onto its top. */
  readonly oneWay?: boolean
  /** Multiplies gravity and gravity fields. */
  readonly gravityScale?: number
  /** Velocity falls by the factor e^(−damping × seconds). */
  readonly damping?: number
  readonly spinDamping?: number
  /** Whether the engine may stop simulating it while it rests. True unless given. */
  readonly canSleep?: boolean
  /** Its collision layer: any name, 'default' unless given. A world has at most 16. */
  readonly layer?: string
  /** The layers that it meets, all unless given. Two bodies meet only if each lists the other's layer. */
  readonly collidesWith?: readonly string[]
}

/** What `world.spawn` takes. */
export interface SpawnOptions<Asset extends string = string> {
  /** For `world.find`, errors and `evenstep sim`. */
  readonly name?: string
  /** What kind of thing it is, for `world.all`. */
  readonly tag?: string
  readonly x?: number
  readonly y?: number
  readonly angle?: number
  readonly scale?: number | Pair
  readonly opacity?: number
  /** Within a layer, greater depths are drawn over lesser ones, and later spawns over earlier ones. */
  readonly depth?: number
  readonly shape?: Shape
  /** Without a body, the entity is moved by the game alone. */
  readonly body?: BodyOptions
  /** Without a look, it is not drawn. */
  readonly look?: Look<Asset>
  readonly blend?: Blend
  /** Makes its pose, scale and opacity relative to another entity's, with which it is removed. Not with `body`. */
  readonly parent?: Entity
  /** Makes it walk: it moves by its `vx` and `vy`, and slides along what it meets. Needs a `shape`. */
  readonly character?: CharacterOptions
  readonly emitter?: EmitterOptions<Asset>
  /** Removes it after this many seconds. */
  readonly lifetime?: number
  /** Keeps it when the scene that spawned it is left. A child still goes with its parent. */
  readonly persistent?: boolean
  /** The game's own facts about it: plain data and handles. */
  readonly data?: EntityData
}

/** A game's own facts about an entity. */
// biome-ignore lint/suspicious/noExplicitAny: each kind of entity holds what its game puts there
export type EntityData = Record<string, any>

/** A handle to a thing in the world. Once it is removed, all but `name`, `tag`, `data` and `alive` throws. */
export interface Entity {
  readonly name: string | undefined
  readonly tag: string | undefined
  readonly alive: boolean
  readonly data: EntityData
  /** Setting `x`, `y` or `angle` is a movement, and is blended. `teleport` is not. */
  x: number
  y: number
  angle: number
  /** The velocity of its centre of mass. Needs a body to be set. */
  vx: number
  vy: number
  spin: number
  /** The size at which it is drawn. Neither size nor scale changes what collides: set `shape` for that. */
  width: number
  height: number
  scaleX: number
  scaleY: number
  opacity: number
  depth: number
  blend: Blend
  shape: Shape | undefined
  /** The frame of its image. Setting it stops the animation. */
  frame: number
  /** The animation that is playing. One that does not loop holds its last frame, and this becomes undefined. */
  readonly animation: string | undefined
  /** 0 without a body. */
  readonly mass: number
  readonly asleep: boolean
  readonly parent: Entity | undefined
  /** Its look as it was given and changed, without `frame` and `animation`. Change it with `setLook`. */
  readonly look: Look | undefined
  /** Throws unless it was spawned with `character`. */
  readonly character: Character
  /** Throws unless it was spawned with `emitter`. */
  readonly emitter: Emitter
  /** Throws unless it shows a tile layer. */
  readonly tiles: Tiles
  /** Where a point of its own lies in the world, such as a gun's muzzle. Given no point, where a child lies. */
  toWorld(x?: number, y?: number): Pair
  /** Puts it somewhere else without its being drawn on the way. It keeps its velocity. */
  teleport(x: number, y: number, angle?: number): void
  /** Pushes for one tick, at the centre of mass or at a point of the world. */
  applyForce(fx: number, fy: number, at?: Pair): void
  /** Changes the momentum at once, at the centre of mass or at a point of the world. */
  applyImpulse(jx: number, jy: number, at?: Pair): void
  /** Turns for one tick. */
  applyTorque(torque: number): void
  /** Changes the given options of its body and keeps the rest, or gives it a body. */
  setBody(changes: BodyOptions): void
  /** Changes the given options of its look and keeps the rest. */
  setLook(changes: Look): void
  /** Makes it the child of another entity, or with `undefined` of none. It keeps its place, angle and scale in the world. */
  setParent(parent: Entity | undefined): void
  /** Plays an animation of its image, unless that one is already playing. */
  play(animation: string): void
  /** Moves the given fields to the given values over time. A later tween of a field replaces an earlier one. */
  tween(to: TweenTargets, options: TweenOptions): void
  /** Likewise, with the colours of its look. */
  tween(to: TweenTargets & LookTweenTargets, options: TweenOptions): void
  /** Removes it with its children and joints. Removing it again does nothing. */
  remove(): void
}
