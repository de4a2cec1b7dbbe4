// The contract between Evenstep and a physics engine. Units are pixels, seconds and radians, with y down and angles
// clockwise. Everything that reaches an adapter has been validated, and uses only capabilities that it declares.
import type { Part } from '../math/part.ts'

export type { Part }

/** What an engine can do beyond moving bodies, colliding circles and reporting contacts. */
export type Capability =
  | 'polygons'
  | 'capsules'
  | 'chains'
  | 'contact rotation'
  | 'bullets'
  | 'one-way platforms'
  | 'sleeping'
  | `${JointDescription['type']} joints`
  | 'breakable joints'

/** A physics engine as a game names it in `physics`. `Native` is what `world.native` gives for it. */
export interface Adapter<Native = unknown> {
  readonly name: string
  readonly capabilities: readonly Capability[]
  /**
   * Changes whenever the engine's results or the layout of its snapshots do. Saved games and replays carry it, so a
   * snapshot is never given to another version, and a replay can say that the engine has changed.
   */
  readonly version?: string
  /** Awaited before `create`, for an engine that has to start WebAssembly. May be called many times. */
  load?(): Promise<void>
  /** Makes an empty world with no gravity. Worlds share nothing. */
  create(motion: MotionBuffers): Engine<Native>
}

/**
 * The numbers that cross the contract, three for each body from index `3 * id`. They travel in the caller's arrays
 * because a fraction passed as an argument is boxed, and a tick must make no garbage. The caller replaces the arrays
 * when it grows them, so read them from this object in each call.
 */
export interface MotionBuffers {
  /** x and y of the body's origin, and its angle. The angle is continuous: it does not wrap at a full turn. */
  readonly poses: Float64Array
  /** vx and vy of the centre of mass, and spin. */
  readonly velocities: Float64Array
  /** Force at the centre of mass, and torque. The caller zeroes them after each step. */
  readonly forces: Float64Array
}

/** One world of an engine. Ids are small whole numbers that the caller chooses, and reuses after a removal. */
export interface Engine<Native = unknown> {
  /**
   * How many semi-implicit Euler steps make one `step`, or `Infinity` if constant acceleration is integrated exactly.
   * Force fields are sampled at the point that keeps orbits closed under that integrator.
   */
  readonly substeps: number
  /** The engine's own objects, for what Evenstep does not cover. */
  readonly native: Native
  /** Wakes every body. */
  setGravity(x: number, y: number): void
  /** Adds a body, awake, with the pose and velocity that the buffers hold for `id`. */
  addBody(id: number, body: BodyDescription): void
  /** Wakes what the body touched. Its joints are already gone, and the caller ends its contacts: report none. */
  removeBody(id: number): void
  /** Puts the body at the pose in the buffers, and wakes it and what it touched. */
  setPose(id: number): void
  /** Gives the body the velocity in the buffers, and wakes it. */
  setVelocity(id: number): void
  /** Writes the body's velocity into the buffers. */
  readVelocity(id: number): void
  /** Makes the force in the buffers act on a dynamic body through the next step, and wakes it. At most once a step. */
  applyForce(id: number): void
  /** Advances by `dt` seconds, which may differ between calls, and writes the pose of every body that moved. */
  step(dt: number, contacts: ContactSink): void
  /** Frees everything that the world holds. */
  dispose(): void
  /** With 'sleeping'. */
  isAsleep?(id: number): boolean
  /**
   * With 'sleeping', optional: puts these dynamic bodies to sleep where they are. Called once, before the first step of
   * a world that was rebuilt from its description, with the bodies that were asleep in the original.
   */
  sleep?(ids: readonly number[]): void
  /** With any kind of joint. Joints have ids of their own. Adding, changing and removing one wakes its bodies. */
  addJoint?(id: number, joint: JointDescription): void
  /** The same joint with another `motor`, `limits`, `length` or `target`. Called as often as every tick. */
  changeJoint?(id: number, joint: JointDescription): void
  removeJoint?(id: number): void
  /** With 'breakable joints': the size of the force that held the joint together in the last step, asleep too. */
  jointForce?(id: number): number
  /**
   * Optional, with `restore`: all that decides how the world goes on, as plain data (objects, arrays, numbers, strings
   * and typed arrays). It changes nothing. The caller never changes the result, so snapshots may share parts.
   */
  snapshot?(): unknown
  /**
   * Makes this world, whether new or in use, the one that `snapshot` was taken of, so that it goes on bit for bit as
   * that would have. The snapshot may come from another process. The buffers already hold its poses and velocities.
   */
  restore?(snapshot: unknown, contents: EngineContents): void
}

/** What a world held when its snapshot was taken, by id. A description that is `===` to the present one is unchanged. */
export interface EngineContents {
  readonly bodies: readonly (BodyDescription | undefined)[]
  readonly joints: readonly (JointDescription | undefined)[]
}

/**
 * Takes the contacts of a step. Two bodies meet when at least one is dynamic and each one's `layer` is in the other's
 * `mask`. The caller counts, so report either once for a pair of bodies or once for each pair of their parts, and
 * match every `began` with one `ended`. Falling asleep ends nothing. A bounce within one step reports both.
 */
export interface ContactSink {
  /** Fill before `began`: x and y of the point, the unit normal from `a` to `b`, and the speed at which they closed. */
  readonly detail: Float64Array
  began(a: number, b: number): void
  ended(a: number, b: number): void
}

/** A dynamic body is moved by forces and contacts, a kinematic one by its velocity alone, a static one never. */
export type BodyType = 'dynamic' | 'static' | 'kinematic'

/** All that stays the same about a body while it moves. To change it, the caller removes the body and adds it again. */
export interface BodyDescription {
  readonly type: BodyType
  /** In the body's own coordinates. Empty for a body that collides with nothing. */
  readonly parts: readonly Part[]
  /** Positive. Use it as given: do not derive it from the parts. */
  readonly mass: number
  /** About the centre of mass, in mass × px². Positive. */
  readonly inertia: number
  /** The centre of mass, in the body's own coordinates. */
  readonly centreX: number
  readonly centreY: number
  /** Coulomb's coefficient. A pair uses the geometric mean. */
  readonly friction: number
  /** A pair uses the greater. */
  readonly restitution: number
  readonly fixedRotation: boolean
  readonly gravityScale: number
  /** Velocity falls by the factor e^(−damping × seconds). */
  readonly damping: number
  readonly spinDamping: number
  /** Never passes through another body, however fast, unless that is a bullet too. */
  readonly bullet: boolean
  /** Stops only what comes onto its top, the side of its own −y. What passes through makes no contact. */
  readonly oneWay: boolean
  readonly canSleep: boolean
  /** One of the low 16 bits. */
  readonly layer: number
  /** The layers that it meets, in the low 16 bits. */
  readonly mask: number
}

/** Drives a pin (radians a second, at most this torque) or a slider (pixels a second, at most this force). */
export interface Motor {
  readonly speed: number
  readonly strength: number
}

/** What all joints have. Angles, travel and motor speeds are those of `b` relative to `a`. */
export interface JointEnds {
  /** A body, or −1 for the fixed ground, whose coordinates are the world's. */
  readonly a: number
  readonly b: number
  /** In each body's own coordinates. */
  readonly anchorA: readonly [number, number]
  readonly anchorB: readonly [number, number]
  /** The angle of `b` less that of `a` when the joint was made: the zero of a pin, and what a weld or slider holds. */
  readonly restAngle: number
  /** Whether the two bodies still collide with each other. */
  readonly collide: boolean
  /** Whether `jointForce` will be asked of it. */
  readonly breakable: boolean
}

/** A joint between two bodies, at least one of them dynamic. */
export type JointDescription = JointEnds &
  (
    | { readonly type: 'distance'; readonly length: number }
    /** Like `distance`, but may go slack. */
    | { readonly type: 'rope'; readonly length: number }
    /** `frequency` is in hertz, for the reduced mass of the two bodies. */
    | { readonly type: 'spring'; readonly length: number; readonly frequency: number; readonly dampingRatio: number }
    | { readonly type: 'pin'; readonly limits?: readonly [number, number]; readonly motor?: Motor }
    | { readonly type: 'weld' }
    /** `axis` is a unit vector in the coordinates of `a`. Travel is zero where the anchors meet. */
    | {
        readonly type: 'slider'
        readonly axis: readonly [number, number]
        readonly limits?: readonly [number, number]
        readonly motor?: Motor
      }
    /** Pulls `anchorB` to `target` in the world by a spring of at most `strength` force. `a` is the ground. */
    | {
        readonly type: 'drag'
        readonly target: readonly [number, number]
        readonly frequency: number
        readonly dampingRatio: number
        readonly strength: number
      }
  )
