// What a snapshot in memory holds of the physics, and how it is put back.
import type { Adapter } from '../../../../physics-adapters/contract.ts'
import { bytesOf, copyPages, joinPages, type Pages, writePages } from '../../core/data/pages.ts'
import type { SaveOptions } from '../../core/world/core-system.ts'
import type { Pair } from '../../errors/check.ts'
import type { Bodies, BodyStructure } from './bodies.ts'
import { GROUND } from './check-joint.ts'
import { type Checkpoint, checkpointAt, type KeyFrame } from './checkpoints.ts'
import type { SavedContacts } from './contact-tracker.ts'
import type { SavedJoints } from './joints.ts'
import type { Physics } from './physics.ts'

/** The contact tracker asks no further back than this whether a body was placed since a switch of engine. */
const REMEMBERED_STEPS = 8
const BYTES_A_NUMBER = 8
const BYTES_A_THING = 80

/** What a stored game holds just as a snapshot does. */
export interface PhysicsFacts {
  readonly gravity: Pair
  readonly layers: readonly string[]
  readonly contacts: SavedContacts
  readonly joints: SavedJoints
  readonly asleep: readonly number[]
  /** Four numbers for each body with a force that is yet to act: its slot, x, y and torque. */
  readonly forces: readonly number[]
  /** The bodies whose velocity was set since the last step, and so is not to be read back from the engine. */
  readonly velocitiesSet: readonly number[]
  /** A slot and how many steps ago, for each body that was placed lately. And how many ago the engine was switched. */
  readonly placed: readonly number[]
  readonly switched: number
}

export interface SavedPhysics extends PhysicsFacts {
  readonly adapter: Adapter
  readonly structure: BodyStructure
  /** Three a slot, as the game knows them. */
  readonly velocities: Pages
  /** Without one, the engine is rebuilt from the rest. */
  readonly checkpoint: Checkpoint | undefined
}

export function savePhysics(physics: Physics, how: SaveOptions): SavedPhysics {
  const { bodies, core } = physics
  const { all, engine, steps, velocitySteps, placedSteps } = bodies
  const velocities = new Float64Array(3 * all.length)
  const asleep: number[] = []
  const velocitiesSet: number[] = []
  const placed: number[] = []
  const load = { bodies: 0, awake: 0 }
  for (let slot = 0; slot < all.length; slot++) {
    const type = all[slot]?.description.type
    if (!type) continue
    load.bodies++
    if (steps - placedSteps[slot] < REMEMBERED_STEPS) placed.push(slot, steps - placedSteps[slot])
    if (type === 'static') continue
    if (velocitySteps[slot] === steps) velocitiesSet.push(slot)
    const motion = bodies.motionOf(slot)
    for (let i = 3 * slot; i < 3 * slot + 3; i++) velocities[i] = motion[i]
    if (type === 'dynamic' && engine.isAsleep(slot)) asleep.push(slot)
    else load.awake++
  }
  if (!bodies.structure && how.forHistory) how.bytes += BYTES_A_NUMBER * (all.length + bodies.dynamic.size)
  const structure = bodies.structure ?? { all: all.slice(), dynamic: bodies.dynamic.toArray() }
  const saved: SavedPhysics = {
    adapter: bodies.adapter,
    structure,
    velocities: copyPages(bytesOf(velocities), how.forHistory ? physics.lastVelocities : undefined, how),
    gravity: [bodies.gravity[0], bodies.gravity[1]],
    layers: physics.layers.names,
    contacts: bodies.tracker.save(),
    joints: physics.joints.save(),
    forces: bodies.pushed.toArray().flatMap((slot) => [slot, ...bodies.forces.subarray(3 * slot, 3 * slot + 3)]),
    switched: Math.min(steps - bodies.switchStep, REMEMBERED_STEPS),
    checkpoint: undefined,
    asleep,
    velocitiesSet,
    placed,
  }
  if (!how.forHistory) return saved
  bodies.structure = structure
  physics.lastVelocities = saved.velocities
  const { pairs, began } = saved.contacts
  how.bytes += pairs.buffer.byteLength + BYTES_A_NUMBER * (asleep.length + placed.length)
  how.bytes += BYTES_A_THING * (began.length + saved.joints.loads.length)
  if (!engine.isExact || core.origin.rebuildsOnRestore) return saved
  return { ...saved, checkpoint: engine.checkpoint(load, () => keyFrameOf(saved, bodies.poses), how) }
}

/** All of a key frame but the engine's own snapshot. */
export function keyFrameOf(
  { structure: { all }, joints, velocities: pages }: Omit<SavedPhysics, 'checkpoint'>,
  poses: Float64Array,
): KeyFrame {
  const velocities = new Float64Array(joinPages(pages))
  // An engine never sees the velocity of a character.
  for (let slot = 0; slot < all.length; slot++) if (all[slot]?.walks) velocities.fill(0, 3 * slot, 3 * slot + 3)
  const isDynamic = (slot: number): boolean => slot !== GROUND && all[slot]?.description.type === 'dynamic'
  return {
    poses: poses.slice(0, 3 * all.length),
    velocities,
    contents: {
      bodies: all.map((body) => body?.solid),
      joints: joints.records.map((joint) =>
        joint && (isDynamic(joint.description.a) || isDynamic(joint.description.b)) ? joint.description : undefined,
      ),
    },
  }
}

/** After the entities have been loaded. */
export function loadPhysics(physics: Physics, given: SavedPhysics): void {
  const { bodies, joints, core } = physics
  const { checkpoint } = given
  const saved = checkpoint ? given : forRebuild(given, physics)
  loadStructure(bodies, saved.structure)
  loadMotion(bodies, saved, checkpoint !== undefined)
  physics.layers.names = saved.layers
  bodies.gravity.set(saved.gravity)
  bodies.tracker.load(saved.contacts, checkpoint !== undefined)
  joints.load(saved.joints)
  if (checkpoint) bodies.engine.goTo(saved.adapter, () => checkpoint, saved.asleep)
  else rebuildEngine(physics, saved)
  if (!core.settings.rewind) bodies.engine.catchUp()
}

/** Gives the world a new engine, made from its description when it is needed. What slept goes on sleeping. */
export function rebuildEngine({ bodies, joints, core, adapters }: Physics, saved: SavedPhysics): void {
  const { gravity, structure, adapter } = saved
  const keepsRest = !core.origin.rebuildsOnRestore
  const asleep = keepsRest && adapter.capabilities.includes('sleeping') ? saved.asleep : []
  const [poses, ids] = [bodies.poses.slice(0, 3 * structure.all.length), bodies.ids.slice(0, structure.all.length)]
  const describe = (): Checkpoint => {
    const order = [...structure.all.keys()].filter((slot) => structure.all[slot]).sort((a, b) => ids[a] - ids[b])
    return checkpointAt({ ...keyFrameOf(saved, poses), rebuild: { gravity, order, asleep } })
  }
  bodies.engine.goTo(adapter, describe, asleep)
  adapters.add(adapter)
  if (keepsRest) joints.warmUp()
}

/** A rebuilt world lists its bodies and joints in the order of their making, whatever happened to them since. */
function forRebuild(saved: SavedPhysics, { bodies, core }: Physics): SavedPhysics {
  const { structure, joints } = saved
  const { ids } = bodies
  const isSorted = structure.dynamic.every((slot, at, all) => at === 0 || ids[all[at - 1]] < ids[slot])
  const records = joints.records.filter((record) => record !== undefined).sort((a, b) => a.handle.id - b.handle.id)
  const slots = new Map(records.map((record, slot) => [record, slot]))
  const loads = joints.loads.map((load) => ({
    ...load,
    slot: slots.get(joints.records[load.slot] as (typeof records)[0]) as number,
  }))
  return {
    ...saved,
    ...(core.origin.rebuildsOnRestore && { adapter: bodies.adapter, forces: [] }),
    structure: isSorted
      ? structure
      : { all: structure.all, dynamic: structure.dynamic.toSorted((a, b) => ids[a] - ids[b]) },
    joints: { records, free: [], loads: loads.sort((a, b) => a.slot - b.slot) },
  }
}

function loadStructure(bodies: Bodies, structure: BodyStructure): void {
  const { all, space } = bodies
  space.stepped()
  bodies.reserve(structure.all.length)
  if (structure === bodies.structure) return
  for (let slot = 0; slot < Math.max(all.length, structure.all.length); slot++) {
    const body = structure.all[slot]
    if (body === all[slot]) {
      if (body) space.moved(slot)
      continue
    }
    space.remove(slot)
    if (body) bodies.list(slot, body)
    else all[slot] = undefined
  }
  bodies.dynamic.replace(structure.dynamic)
  bodies.structure = structure
}

function loadMotion(bodies: Bodies, saved: SavedPhysics, isExact: boolean): void {
  const { all, velocities, walks } = bodies
  writePages(saved.velocities, bytesOf(velocities))
  walks.fill(0)
  for (let slot = 0; slot < all.length; slot++) {
    if (!all[slot]?.walks) continue
    walks.set(velocities.subarray(3 * slot, 3 * slot + 3), 3 * slot)
    velocities.fill(0, 3 * slot, 3 * slot + 3)
  }
  bodies.dropForces()
  for (let at = 0; at < saved.forces.length; at += 4) {
    bodies.forces.set(saved.forces.slice(at + 1, at + 4), 3 * saved.forces[at])
    bodies.forceChanged(saved.forces[at])
  }
  // The count of steps never goes back, so all that was marked before is now stale.
  bodies.steps += REMEMBERED_STEPS
  const { steps } = bodies
  bodies.velocitySteps.fill(isExact ? -steps : steps)
  bodies.placedSteps.fill(isExact ? 0 : steps)
  bodies.switchStep = steps - (isExact ? saved.switched : REMEMBERED_STEPS)
  if (!isExact) return
  for (const slot of saved.velocitiesSet) bodies.velocitySteps[slot] = steps
  for (let at = 0; at < saved.placed.length; at += 2)
    bodies.placedSteps[saved.placed[at]] = steps - saved.placed[at + 1]
}
