import { World } from '@dimforge/rapier2d-compat'
import { setHiddenParameters } from './internals.ts'

/** What Rapier takes for a metre. With the other lengths set below, it decides only what is slow enough to sleep. */
const UNIT_PX = 100
/** Shapes this near are in contact. Rapier's 1 px would report near misses. */
const CONTACT_PX = 0.25
/** Contact points are kept until the two shapes have moved this far against each other. */
const RECYCLE_PX = 1
const SLOP_PX = 0.05
/** How fast an overlap is undone, in px/s. */
const DEPENETRATION_SPEED = 100
const MAX_FLOAT32 = 3.4028234663852886e38

/** The snapshot of an empty world that is tuned for pixels. */
export function emptyWorld(): Uint8Array {
  const world = new World({ x: 0, y: 0 })
  const parameters = world.integrationParameters
  parameters.lengthUnit = UNIT_PX
  parameters.normalizedPredictionDistance = CONTACT_PX / UNIT_PX
  parameters.normalizedAllowedLinearError = SLOP_PX / UNIT_PX
  const snapshot = world.takeSnapshot()
  world.free()
  setHiddenParameters(snapshot, {
    normalizedContactRecycleDistance: RECYCLE_PX / UNIT_PX,
    normalizedMaxCorrectiveVelocity: DEPENETRATION_SPEED / UNIT_PX,
    // Rapier would cap every speed at 400 units a second.
    normalizedMaxLinearVelocity: MAX_FLOAT32,
  })
  return snapshot
}
