import { cos, sin } from '../../../../math/portable-math.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'
import { logChange } from '../../picture/change-log.ts'
import { POSE, SIZE_AND_SCALE } from '../../picture/picture.ts'
import { labelOf, MAX_ANCESTORS } from '../entities/entity-table.ts'
import type { Core } from './core.ts'

/** The slot of a parent, for a child that has that many generations below it. */
export function checkParent(call: string, { table }: Core, parent: unknown, generations: number): number {
  const slot = table.slotOf(call, 'parent', parent)
  let ancestors = generations
  for (let above = slot; above >= 0; above = table.picture.parents[above]) ancestors++
  if (ancestors <= MAX_ANCESTORS) return slot
  throw new EvenstepError(`${call}: parents nest at most ${MAX_ANCESTORS} deep. Choose one nearer the top.`)
}

/** `entity.setParent` */
export function setParent(core: Core, slot: number, given: unknown): void {
  const { table, entities, picture } = core
  const handle = table.handleAt(slot)
  const call = `setParent on ${labelOf(handle)}`
  const parent = given === undefined ? -1 : checkParent(call, core, given, generationsBelow(core, slot))
  const before = picture.parents[slot]
  if (parent === before) return
  if (core.velocitiesOf(slot)) throw new EvenstepError(`${call}: a child cannot have a body. Use a 'weld' joint.`)
  const chain: number[] = []
  for (let above = parent; above >= 0; above = picture.parents[above]) chain.unshift(above)
  if (chain.includes(slot)) throw new EvenstepError(`${call}: it cannot be a child of itself or of its own child.`)

  const pose = new Float64Array(POSE)
  table.worldPose(slot, pose)
  const scale = [scaleIn(core, slot, 0), scaleIn(core, slot, 1)]
  for (const above of chain) enter(core, above, pose, scale)
  if (![...pose, ...scale].every(Number.isFinite)) {
    throw new EvenstepError(
      `${call}: the parent has a scale of 0, so no place within it is where the entity is. Scale it later.`,
    )
  }
  entities.children.delete(before, handle)
  if (parent >= 0) entities.children.add(parent, handle)
  picture.parents[slot] = parent
  picture.poses.set(pose, slot * POSE)
  picture.sizeAndScale.set(scale, slot * SIZE_AND_SCALE + 2)
  // A new record tells a snapshot that this slot has changed.
  entities.setRecord(slot, { ...entities.recordAt(slot) })
  table.resetInterpolation(slot)
  logFamily(core, slot)
}

function generationsBelow(core: Core, slot: number): number {
  return core.entities.children
    .list(slot)
    .reduce((most, child) => Math.max(most, 1 + generationsBelow(core, child.slot)), 0)
}

/** The product of its own scale and its parents', along one axis. */
function scaleIn(core: Core, slot: number, axis: number): number {
  return slot < 0
    ? 1
    : core.picture.sizeAndScale[slot * SIZE_AND_SCALE + 2 + axis] * scaleIn(core, core.picture.parents[slot], axis)
}

/** Takes a pose and a scale from the coordinates that a slot lies in to its own. */
function enter({ picture: { poses, sizeAndScale } }: Core, slot: number, pose: Float64Array, scale: number[]): void {
  const [x, y, angle] = poses.subarray(slot * POSE)
  const [scaleX, scaleY] = sizeAndScale.subarray(slot * SIZE_AND_SCALE + 2)
  const [dx, dy] = [pose[0] - x, pose[1] - y]
  pose[0] = (dx * cos(angle) + dy * sin(angle)) / scaleX
  pose[1] = (dy * cos(angle) - dx * sin(angle)) / scaleY
  pose[2] = (pose[2] - angle) * Math.sign(scaleX * scaleY)
  scale[0] /= scaleX
  scale[1] /= scaleY
}

/** Children are sorted with their topmost parent, so painters have to look at all of them again. */
function logFamily(core: Core, slot: number): void {
  logChange(core.picture, slot)
  for (const child of core.entities.children.list(slot)) logFamily(core, child.slot)
}
