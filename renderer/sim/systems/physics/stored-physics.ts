// The schema of the physics in a saved game.
import type { BodyOptions } from '../../api/entity.ts'
import type { SavedName } from '../../api/saves.ts'
import { bytesOf, copyPages, joinPages } from '../../core/data/pages.ts'
import { labelOf } from '../../core/entities/entity-table.ts'
import { requireMatch } from '../../core/snapshots/stored-entities.ts'
import type { DecodeOptions, EncodeOptions } from '../../core/world/core-system.ts'
import { list, pair, text } from '../../errors/check.ts'
import { checkBody } from './body.ts'
import { GROUND } from './check-joint.ts'
import { checkpointAt } from './checkpoints.ts'
import { CollisionLayers } from './collision-layers.ts'
import { PAIR } from './contact-tracker.ts'
import { JointHandle } from './joint-handle.ts'
import type { Physics } from './physics.ts'
import { requireBodySupport, requireJointSupport } from './require-capability.ts'
import { keyFrameOf, type PhysicsFacts, type SavedPhysics } from './saved-physics.ts'

export interface StoredPhysics extends PhysicsFacts {
  layers: readonly string[]
  /** By slot: the body's options as the game gave them, and whether a character controller moves it. */
  readonly bodies: ({ options: BodyOptions; readonly walks: boolean } | undefined)[]
  /** The dynamic bodies, in the order in which fields push them. */
  readonly dynamic: readonly number[]
  readonly velocities: Float64Array
  /** The engine's own snapshot, for that version of it alone, and the poses that go with it. */
  readonly engine?: {
    readonly name: string
    readonly version: string | undefined
    readonly snapshot: unknown
    readonly poses: Float64Array
  }
}

export function encodePhysics(saved: SavedPhysics, { bodies, core }: Physics, { exact }: EncodeOptions): StoredPhysics {
  const { adapter, structure, velocities, checkpoint: _, ...facts } = saved
  const { name, version } = adapter
  return {
    ...facts,
    bodies: structure.all.map((body) => body && { options: body.options, walks: body.walks }),
    dynamic: structure.dynamic,
    velocities: new Float64Array(joinPages(velocities)),
    ...(exact &&
      !core.origin.rebuildsOnRestore &&
      bodies.engine.isExact && {
        engine: {
          name,
          version,
          snapshot: bodies.engine.current.snapshot?.(),
          poses: bodies.poses.slice(0, 3 * structure.all.length),
        },
      }),
  }
}

/** Checks each body and joint as its making would, against the engine that is running. */
export function decodePhysics(
  call: string,
  stored: StoredPhysics,
  physics: Physics,
  { records, exact }: DecodeOptions,
): SavedPhysics {
  const { adapter } = physics.bodies
  const { bodies, dynamic, velocities, engine, ...facts } = stored
  const layers = new CollisionLayers()
  layers.names = list(call, 'layers', stored.layers).map((name) => text(call, 'layers', name))
  const all = Array.from(bodies, (given, slot) => {
    if (!given) return undefined
    const record = records[slot]
    requireMatch(call, 'bodies', record !== undefined)
    const place = `${call}, ${labelOf(record ?? {})}`
    const body = checkBody(place, given.options, record?.shape, given.walks, layers)
    requireBodySupport(place, adapter, body.solid)
    return body
  })
  for (const joint of facts.joints.records) if (joint) requireJointSupport(call, adapter, joint.description)
  const saved = {
    ...facts,
    layers: layers.names,
    adapter,
    structure: { all, dynamic },
    velocities: copyPages(bytesOf(velocities), undefined, { bytes: 0 }),
  }
  checkSlots(call, stored, saved.structure)
  const isExact =
    exact && engine?.name === adapter.name && engine.version === adapter.version && physics.bodies.engine.isExact
  return {
    ...saved,
    checkpoint: isExact ? checkpointAt({ ...keyFrameOf(saved, engine.poses), snapshot: engine.snapshot }) : undefined,
  }
}

export function renameInPhysics(stored: StoredPhysics, kind: SavedName, from: string, to: string): void {
  if (kind !== 'collisionLayer') return
  const renamed = (name: string): string => (name === from ? to : name)
  stored.layers = stored.layers.map(renamed)
  for (const body of stored.bodies) {
    if (!body) continue
    const { layer, collidesWith } = body.options
    body.options = { ...body.options, layer: renamed(layer ?? 'default'), collidesWith: collidesWith?.map(renamed) }
  }
}

function checkSlots(call: string, stored: StoredPhysics, { all, dynamic }: SavedPhysics['structure']): void {
  const { contacts, joints, velocities } = stored
  const isBody = (slot: number): boolean => all[slot] !== undefined
  const isDynamic = (slot: number): boolean => all[slot]?.description.type === 'dynamic'
  const everyFirstOf = (width: number, numbers: ArrayLike<number>, holds: (slot: number) => boolean): boolean =>
    numbers.length % width === 0 &&
    Array.from(numbers).every((number, at) => (at % width === 0 ? holds(number) : Number.isFinite(number)))
  pair(call, 'gravity', stored.gravity)
  requireMatch(
    call,
    'velocities',
    velocities instanceof Float64Array && velocities.length === 3 * all.length && velocities.every(Number.isFinite),
  )
  requireMatch(
    call,
    'bodies',
    dynamic.every(isDynamic) && new Set(dynamic).size === [...all.keys()].filter(isDynamic).length,
  )
  requireMatch(call, 'bodies', stored.asleep.every(isDynamic) && everyFirstOf(4, stored.forces, isBody))
  requireMatch(
    call,
    'contacts',
    contacts.pairs.length % PAIR === 0 && contacts.pairs.every((slot, at) => at % PAIR > 1 || isBody(slot)),
  )
  requireMatch(call, 'contacts', Array.isArray(contacts.began) && Array.isArray(contacts.ended))
  for (const joint of joints.records) {
    if (!joint) continue
    const { a, b } = joint.description
    requireMatch(call, 'joints', joint.handle instanceof JointHandle && (a === GROUND || isBody(a)) && isBody(b))
  }
  requireMatch(
    call,
    'joints',
    joints.loads.every(({ slot }) => joints.records[slot]) && joints.free.every((slot) => !joints.records[slot]),
  )
}
