// All that depends on the layout of Rapier's serialised world, which is not part of its API. Rapier's JavaScript
// bindings have no setter for some of its parameters and no getter for a joint's impulses, and its snapshots hold both.
// package.json pins the version. To raise it, check each offset below against the struct that its comment names.
import { version, World } from '@dimforge/rapier2d-compat'

/** The one version of @dimforge/rapier2d-compat whose layout is written down here. */
export const RAPIER_VERSION = '0.21.0'

/** Throws unless Rapier is that version. Call once it has started. */
export function checkVersion(found: string = version()): void {
  if (found === RAPIER_VERSION) return
  throw new Error(
    `'rapier' needs @dimforge/rapier2d-compat ${RAPIER_VERSION} exactly, because it reads that version's snapshots, ` +
      `but ${found} is installed. Remove whatever overrides the version, and install again.`,
  )
}

/** Fields of `IntegrationParameters`: the byte offset of each in a snapshot, and the value that Rapier gives it. */
const HIDDEN_PARAMETERS = {
  normalizedMaxCorrectiveVelocity: { offset: 128, initial: 3 },
  normalizedMaxLinearVelocity: { offset: 136, initial: 400 },
  normalizedContactRecycleDistance: { offset: 174, initial: Math.fround(0.05) },
}

type HiddenParameter = keyof typeof HIDDEN_PARAMETERS

/** Writes parameters that have no setter into the snapshot of a new world. */
export function setHiddenParameters(snapshot: Uint8Array, values: Readonly<Record<HiddenParameter, number>>): void {
  const bytes = new DataView(snapshot.buffer, snapshot.byteOffset, snapshot.byteLength)
  for (const [name, { offset, initial }] of Object.entries(HIDDEN_PARAMETERS)) {
    if (bytes.getFloat32(offset, true) !== initial) throw layoutError(`the parameter ${name}`)
    bytes.setFloat32(offset, values[name as HiddenParameter], true)
  }
}

/** The size of an `Edge<ImpulseJoint>`. The joints are a list of these. */
const JOINT_BYTES = 246
/** From the end of that list to the end of a snapshot that has no other content and no pending changes. */
const TRAILING_BYTES = 174
const HANDLE_OFFSET = 213
/** Of the impulses of: the locked x, y and angle, the x limit, the angle limit, and the x motor. */
const IMPULSE_OFFSETS = [201, 205, 209, 60, 84, 108]

/** Reads the impulses that joints gave in Rapier's last substep, by serialising the joints beside an empty world. */
export class JointImpulses {
  /** Written by `read`, in the order of `IMPULSE_OFFSETS`. */
  readonly values: Float64Array = new Float64Array(IMPULSE_OFFSETS.length)
  /** How many joints the last `refresh` found. */
  count = 0
  private readonly empty: World = new World({ x: 0, y: 0 })
  private bytes: DataView = new DataView(new ArrayBuffer(0))

  /** Call straight after a step. `gravity` is any vector. */
  refresh(joints: World['impulseJoints']['raw'], gravity: Parameters<World['bodies']['raw']['rbSetLinvel']>[1]): void {
    const { empty } = this
    const { buffer, byteOffset, byteLength } = empty.serializationPipeline.raw.serializeAll(
      gravity,
      empty.integrationParameters.raw,
      empty.islands.raw,
      empty.broadPhase.raw,
      empty.narrowPhase.raw,
      empty.bodies.raw,
      empty.colliders.raw,
      empty.softBodies.raw,
      joints,
      empty.multibodyJoints.raw,
    ) as Uint8Array
    this.count = joints.len()
    const size = JOINT_BYTES * this.count
    const start = byteOffset + byteLength - TRAILING_BYTES - size
    // A list follows its length, which takes eight bytes.
    if (start < 8 || new DataView(buffer).getUint32(start - 8, true) !== this.count) throw layoutError('the joints')
    this.bytes = new DataView(buffer, start, size)
  }

  /** Rapier's handle of the joint at that place in the list. */
  handle(index: number): number {
    return this.bytes.getFloat64(JOINT_BYTES * index + HANDLE_OFFSET, true)
  }

  read(index: number): void {
    for (let at = 0; at < IMPULSE_OFFSETS.length; at++) {
      this.values[at] = this.bytes.getFloat32(JOINT_BYTES * index + IMPULSE_OFFSETS[at], true)
    }
  }

  free(): void {
    this.empty.free()
  }
}

function layoutError(what: string): Error {
  return new Error(
    `'rapier' could not find ${what} in Rapier's snapshot. It needs version ${RAPIER_VERSION}, unmodified.`,
  )
}
