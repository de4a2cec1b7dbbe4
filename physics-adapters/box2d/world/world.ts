import type { BodyDescription, MotionBuffers } from '../../contract.ts'
import { type CollisionBody, halfThicknessOf, type Piece, piecesOf, SupportFace } from '../../corrections/pieces.ts'
import { boundingRadiusOf } from '../../corrections/rest.ts'
import type { Instance } from '../wasm/instance.ts'
// biome-ignore format: one line
import { ARRAY, BODY, BODY_SIM, BODY_STATE, COLOUR, CONTACT, CONTACT_SIM, JOINT, JOINT_SIM, POINT, SET, SHAPE, WORLD } from '../wasm/internals.ts'
import { Scenery } from '../wasm/scenery.ts'
import { Table } from './table.ts'

/** Box2D's tolerances are fixed in metres. A power of two converts without rounding. */
export const PX_PER_METRE = 64
/** The index of the static body to which joints with the ground are fixed. It stays at Box2D's origin. */
export const GROUND = 0
/** Box2D's usual substep: four in a sixtieth of a second. */
const USUAL_SUBSTEP_SECONDS: number = 1 / 240

/**
 * What we keep for each body: its index in Box2D, how many of its pieces are in contact, the transform that Box2D had
 * when its pose was last read, and the velocity that it was last given, in 64 bits.
 */
export const RECORD = { size: 9, index: 0, touches: 1, transform: 2, velocity: 6 } as const

/** What follows from a body's description. Whatever changes is in Box2D or in a table, where snapshots find it. */
export class Body implements CollisionBody {
  readonly id: number
  readonly description: BodyDescription
  readonly pieces: readonly Piece[]
  /** In px: half the thickness of its thinnest piece, and how far it reaches from its centre of mass. */
  readonly halfThickness: number
  readonly boundingRadius: number
  // The shared corrections read these. Each is written just before they do.
  readonly supportFace: SupportFace = new SupportFace()
  vx = 0
  vy = 0
  supported = false
  private readonly records: Table<Float64Array>

  constructor(id: number, description: BodyDescription, records: Table<Float64Array>) {
    this.id = id
    this.description = description
    this.records = records
    this.pieces = description.parts.flatMap(piecesOf)
    this.halfThickness = this.pieces.reduce((least, piece) => Math.min(least, halfThicknessOf(piece)), Infinity)
    this.boundingRadius = boundingRadiusOf(description)
  }

  get index(): number {
    return this.records.data[RECORD.size * this.id + RECORD.index] | 0
  }

  get touches(): number {
    return this.records.data[RECORD.size * this.id + RECORD.touches] | 0
  }
}

/** The single numbers of a world. */
export class WorldState {
  /** Where Box2D's origin is in the game's world, in px. */
  originX = 0
  originY = 0
  /** The length of Box2D's step and of its substep, in seconds, and how many steps and ticks there have been. */
  dt = 0
  substep: number = USUAL_SUBSTEP_SECONDS
  steps = 0
  ticks = 0
  substepsInTick = 4
  /** How many bodies are awake. It follows a fall slowly, so that the substeps seldom change. */
  awake = 0
  /** How many bodies there are of each kind. */
  kinematic = 0
  bouncy = 0
  bullets = 0
  /** The least half thickness of a bullet since there were none, in px. */
  thinnestBullet = 0
  /** The substeps in a sixtieth of a second that strained joints ask for, and for how many seconds fewer would do. */
  substepsForStrain = 0
  unstrainedSeconds = 0
}

/** What the parts of the adapter share, and the way to Box2D's structures. Addresses count 32-bit words. */
export class World {
  readonly instance: Instance
  readonly motion: MotionBuffers
  readonly scenery: Scenery
  readonly state: WorldState = new WorldState()
  readonly bodies: (Body | undefined)[] = []
  readonly records: Table<Float64Array> = new Table(new Float64Array(0))

  constructor(instance: Instance, motion: MotionBuffers) {
    this.instance = instance
    this.motion = motion
    this.scenery = new Scenery(instance)
  }

  /** The first element of the array at that offset in Box2D's world. */
  elements(offset: number): number {
    return this.instance.i32[this.instance.world + offset + ARRAY.data] >> 2
  }

  count(offset: number): number {
    return this.instance.i32[this.instance.world + offset + ARRAY.count]
  }

  setAt(index: number): number {
    return this.elements(WORLD.sets) + SET.size * index
  }

  colourAt(index: number): number {
    return this.instance.world + WORLD.colours + COLOUR.size * index
  }

  bodyAt(index: number): number {
    return this.elements(WORLD.bodies) + BODY.size * index
  }

  shapeAt(index: number): number {
    return this.elements(WORLD.shapes) + SHAPE.size * index
  }

  contactAt(index: number): number {
    return this.elements(WORLD.contacts) + CONTACT.size * index
  }

  jointAt(index: number): number {
    return this.elements(WORLD.joints) + JOINT.size * index
  }

  /** Undefined for the ground, and for a body that the game made through `world.native`. */
  bodyOf(index: number): Body | undefined {
    const userData = this.instance.i32[this.bodyAt(index) + BODY.userData]
    return userData > 0 ? this.bodies[userData - 1] : undefined
  }

  /** The body on one side of a contact: 0 for the side that its normal leaves, or 1. */
  sideOf(contact: number, side: number): Body | undefined {
    return this.bodyOf(this.instance.i32[contact + CONTACT.edges + CONTACT.edgeSize * side + CONTACT.edgeBody])
  }

  /** The key of a body's next contact, after the one with this key. */
  nextContact(key: number): number {
    return this.instance.i32[this.contactAt(key >> 1) + CONTACT.edges + CONTACT.edgeSize * (key & 1) + CONTACT.edgeNext]
  }

  simOf(index: number): number {
    const { i32 } = this.instance
    const body = this.bodyAt(index)
    return (i32[this.setAt(i32[body + BODY.set]) + SET.bodies] >> 2) + BODY_SIM.size * i32[body + BODY.indexInSet]
  }

  /** Where a body's velocity is, or 0 if it is static or asleep. */
  stateOf(index: number): number {
    const { i32 } = this.instance
    const body = this.bodyAt(index)
    return i32[body + BODY.set] === SET.awake ? this.awakeState(i32[body + BODY.indexInSet]) : 0
  }

  awakeState(indexInSet: number): number {
    return (this.instance.i32[this.setAt(SET.awake) + SET.states] >> 2) + BODY_STATE.size * indexInSet
  }

  contactSimOf(contact: number): number {
    const { i32 } = this.instance
    const colour = i32[contact + CONTACT.colour]
    const array =
      colour < 0 ? this.setAt(i32[contact + CONTACT.set]) + SET.contacts : this.colourAt(colour) + COLOUR.contacts
    return (i32[array] >> 2) + CONTACT_SIM.size * i32[contact + CONTACT.indexInSet]
  }

  deepestPoint(contactSim: number): number {
    const { i32, f32 } = this.instance
    const first = contactSim + CONTACT_SIM.points
    const isPair = i32[contactSim + CONTACT_SIM.pointCount] === 2
    return isPair && f32[first + POINT.size + POINT.separation] < f32[first + POINT.separation]
      ? first + POINT.size
      : first
  }

  jointSimOf(joint: number): number {
    const { i32 } = this.instance
    const colour = i32[joint + JOINT.colour]
    const array = colour < 0 ? this.setAt(i32[joint + JOINT.set]) + SET.joints : this.colourAt(colour) + COLOUR.joints
    return (i32[array] >> 2) + JOINT_SIM.size * i32[joint + JOINT.indexInSet]
  }

  /** Writes the id of the body with that index, and returns its byte address, as a call takes it. */
  bodyId(index: number, at: number = this.instance.id): number {
    const { i32 } = this.instance
    i32[at] = index + 1
    i32[at + 1] = i32[this.bodyAt(index) + BODY.generation] << 16
    return 4 * at
  }

  /** Whether the body is dynamic and has a joint. */
  isJointed(index: number): boolean {
    const { i32, f32 } = this.instance
    return i32[this.bodyAt(index) + BODY.jointCount] > 0 && f32[this.simOf(index) + BODY_SIM.inverseMass] > 0
  }

  wake(index: number): void {
    const { instance } = this
    if (instance.i32[this.bodyAt(index) + BODY.set] > SET.awake) instance.call.b2Body_SetAwake(this.bodyId(index), 1)
    instance.f32[this.bodyAt(index) + BODY.sleepTime] = 0
  }
}
