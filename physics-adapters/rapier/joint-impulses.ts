// Rapier's bindings do not tell a joint's impulses, but its snapshots hold them. So the joints alone are serialised,
// beside an empty world, and each is found there by a tag in a field that no joint of ours uses.
import { JointAxis, World } from '@dimforge/rapier2d-compat'
import type { Bindings } from './bindings.ts'

/** The bits of a float of about −10³⁰, to which a joint's id is added. */
const TAG_BITS = 0xf1a0_0000
/** Bytes from the tag, in Rapier 0.21, to the impulses of: the locked x, y and angle, both limits, and the x motor. */
const OFFSETS = [69, 73, 77, -72, -48, -24]

/** Reads the impulses of joints in Rapier's last substep. */
export class JointImpulses {
  /** Written by `read`, in the order of `OFFSETS`. */
  readonly values: Float64Array = new Float64Array(OFFSETS.length)
  private readonly bindings: Bindings
  private readonly empty: World = new World({ x: 0, y: 0 })
  private bytes: DataView = new DataView(new ArrayBuffer(0))
  /** Where each id's tag was last found. */
  private readonly places: Map<number, number> = new Map()

  constructor(bindings: Bindings) {
    this.bindings = bindings
  }

  tag(handle: number, id: number): void {
    const tag = new Float32Array(Uint32Array.of(TAG_BITS + id).buffer)[0]
    this.bindings.joints.jointSetMotorMaxForce(handle, JointAxis.LinY as number, tag)
  }

  /** Call after a step, before `read`. */
  refresh(): void {
    const { empty } = this
    const { buffer, byteOffset, byteLength } = empty.serializationPipeline.raw.serializeAll(
      this.bindings.argument,
      empty.integrationParameters.raw,
      empty.islands.raw,
      empty.broadPhase.raw,
      empty.narrowPhase.raw,
      empty.bodies.raw,
      empty.colliders.raw,
      empty.softBodies.raw,
      this.bindings.joints,
      empty.multibodyJoints.raw,
    ) as Uint8Array
    this.bytes = new DataView(buffer, byteOffset, byteLength)
  }

  read(id: number): void {
    const { bytes, places } = this
    const known = places.get(id) ?? bytes.byteLength
    if (known + 4 > bytes.byteLength || bytes.getUint32(known, true) !== TAG_BITS + id) this.findTags()
    const place = places.get(id) as number
    for (let index = 0; index < OFFSETS.length; index++) {
      this.values[index] = bytes.getFloat32(place + OFFSETS[index], true)
    }
  }

  free(): void {
    this.empty.free()
  }

  private findTags(): void {
    const { bytes } = this
    for (let place = 0; place + 8 <= bytes.byteLength; place++) {
      const id = bytes.getUint32(place, true) - TAG_BITS
      // That motor's impulse follows, and is zero. Without it, the bytes of other numbers could pass for a tag.
      if (id >= 0 && id < 1 << 20 && bytes.getUint32(place + 4, true) === 0) this.places.set(id, place)
    }
  }
}
