// Rapier's bindings leave out some of its parameters, but its snapshots hold them all. So they are set in the snapshot
// of an empty world, and taken from there. package.json holds Rapier to one version for the sake of these places.
import { IntegrationParameters, World } from '@dimforge/rapier2d-compat'

/** What Rapier takes for a metre. It scales how long contact points are kept, and what is slow enough to sleep. */
const UNIT_PX = 20
/** Shapes this near are in contact. Rapier's 1 px would report near misses. */
const CONTACT_PX = 0.25
const SLOP_PX = 0.05
/** Rapier's contacts are springs. At its 30 Hz a tower of ten boxes stands 3 px short. */
const CONTACT_HZ = 60
/** How fast an overlap is undone, in px/s. */
const PARTING_SPEED = 100
const LARGEST_FLOAT = 3.4028234663852886e38

const HIDDEN = [
  { byte: 128, theirs: 3, ours: PARTING_SPEED / UNIT_PX },
  // Rapier slows whatever is faster than 400 units a second.
  { byte: 136, theirs: 400, ours: LARGEST_FLOAT },
]

/** Rapier's tuning, in pixels. The world that is given it frees it. */
export function makeParameters(): IntegrationParameters {
  const blank = new World({ x: 0, y: 0 })
  const snapshot = blank.takeSnapshot()
  const bytes = new DataView(snapshot.buffer, snapshot.byteOffset)
  for (const { byte, theirs, ours } of HIDDEN) {
    if (bytes.getFloat32(byte, true) !== theirs) throw new Error("'rapier' needs @dimforge/rapier2d-compat 0.21.")
    bytes.setFloat32(byte, ours, true)
  }
  const restored = blank.serializationPipeline.raw.deserializeAll(snapshot)
  const parameters = new IntegrationParameters(restored?.takeIntegrationParameters())
  restored?.free()
  blank.free()
  parameters.lengthUnit = UNIT_PX
  parameters.normalizedPredictionDistance = CONTACT_PX / UNIT_PX
  parameters.normalizedAllowedLinearError = SLOP_PX / UNIT_PX
  parameters.contact_natural_frequency = CONTACT_HZ
  return parameters
}
