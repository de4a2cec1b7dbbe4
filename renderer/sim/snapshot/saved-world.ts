// The description of a world, and its rebuilding from one: what saves, rewind, replays and reloads all rest on.

import type { EntityRecord } from '../core/entities/entity-record.ts'
import type { Pair } from '../errors/check.ts'
import { mirrorAtOnce } from '../picture/blend.ts'
import { FORM, POSE } from '../picture/picture.ts'
import type { SavedAnimation } from '../systems/animation/animations.ts'
import type { SavedCharacters } from '../systems/characters/characters.ts'
import type { FieldRecord } from '../systems/fields/fields.ts'
import type { SavedParticles } from '../systems/particles/particles.ts'
import type { JointHandle, JointRecord } from '../systems/physics/joints.ts'
import type { Tween } from '../systems/tweens/tweens.ts'
import { EntityHandle } from '../world/entity-handle.ts'
import type { WorldParts } from '../world/world-parts.ts'

/** The picture's arrays that are saved, and how many numbers a slot has in each. */
export const COLUMNS = { poses: POSE, forms: FORM, frames: 1, ids: 1, parents: 1, blends: 1, depths: 1 } as const
type Column = keyof typeof COLUMNS
const COLUMN_NAMES = Object.keys(COLUMNS) as Column[]

export interface SavedWorld<Entity = EntityRecord> extends Pick<WorldParts['table']['picture'], Column> {
  readonly tick: number
  /** For which the world has moved: the time of its animated tiles. */
  readonly seconds: number
  readonly nextId: number
  /** By slot. */
  readonly records: readonly (Entity | undefined)[]
  readonly velocities: Float64Array
  readonly cutTicks: Float64Array
  readonly gravity: Pair
  readonly layers: readonly string[]
  readonly contacts: Int32Array
  readonly joints: readonly JointRecord[]
  readonly fields: readonly FieldRecord[]
  readonly characters: SavedCharacters
  readonly particles: SavedParticles
  readonly tweens: readonly Tween[]
  readonly animations: readonly SavedAnimation[]
  readonly lifetimes: Float64Array
}

export function saveWorld(parts: WorldParts): SavedWorld {
  const { table, bodies } = parts
  const { picture } = table
  const { count } = picture
  const velocities = new Float64Array(3 * count)
  for (let slot = 0; slot < bodies.all.length; slot++) {
    const motion = bodies.all[slot] && bodies.motionOf(slot)
    if (motion) for (let i = 3 * slot; i < 3 * slot + 3; i++) velocities[i] = motion[i]
  }
  const columns = COLUMN_NAMES.map((name) => [name, picture[name].slice(0, count * COLUMNS[name])])
  return {
    ...(Object.fromEntries(columns) as Pick<SavedWorld, Column>),
    tick: table.tick,
    seconds: picture.seconds,
    nextId: table.nextId,
    records: parts.records.slice(0, count),
    velocities,
    cutTicks: table.cutTicks.slice(0, count),
    gravity: [bodies.gravity[0], bodies.gravity[1]],
    layers: parts.layers.names,
    contacts: bodies.tracker.save(),
    joints: parts.joints.save(),
    fields: parts.fields.records,
    characters: parts.characters.save(),
    particles: parts.particles.save(),
    tweens: parts.tweens.save(),
    animations: parts.sprites.save(),
    lifetimes: parts.lifetimes.save(),
  }
}

/**
 * Rebuilds the world in a new world of its engine. An entity that is in both keeps its handle, and with `blended` is
 * drawn on its way, unless it was teleported in between. Returns the joints' handles by id.
 */
export function loadWorld(parts: WorldParts, saved: SavedWorld, blended: boolean): Map<number, JointHandle> {
  const { table, bodies } = parts
  const { picture } = table
  const before = parts.tagged.list(undefined)
  const kept: EntityHandle[] = []
  for (const handle of before) {
    const { slot, id, name, tag } = handle
    const record = saved.records[slot]
    if (saved.ids[slot] === id && record?.name === name && record?.tag === tag) kept[slot] = handle
    else handle.slot = -1
  }
  const carried = saved.records.map((_, slot) => blended && kept[slot] && table.cutTicks[slot] <= saved.tick)

  bodies.clear()
  bodies.setGravity(...saved.gravity)
  for (const groups of [parts.named, parts.tagged, parts.children]) groups.clear()
  table.resize(saved.records.length)
  table.handles.fill(undefined)
  picture.appearances.fill(undefined)
  for (const name of COLUMN_NAMES) picture[name].set(saved[name])
  table.cutTicks.set(saved.cutTicks)
  table.tick = saved.tick
  picture.seconds = saved.seconds
  table.nextId = saved.nextId
  table.refilled()
  parts.layers.names = saved.layers
  parts.records.length = 0
  for (const record of saved.records) parts.records.push(record)

  const slots = [...saved.records.keys()].filter((slot) => saved.records[slot])
  for (const slot of slots.sort((a, b) => saved.ids[a] - saved.ids[b])) {
    const { name, tag, body, appearance } = parts.recordAt(slot)
    const handle = kept[slot] ?? new EntityHandle(parts, saved.ids[slot], slot, name, tag)
    handle.ownData = undefined
    parts.enrol(handle)
    picture.appearances[slot] = appearance
    if (carried[slot]) mirrorAtOnce(picture, slot)
    else table.hold(slot)
    const at = 3 * slot
    if (body) parts.addBody(slot, body, saved.velocities[at], saved.velocities[at + 1], saved.velocities[at + 2])
  }
  bodies.tracker.load(saved.contacts)
  parts.fields.records = saved.fields
  parts.characters.load(saved.characters, bodies.space)
  parts.particles.load(saved.particles)
  parts.particles.hold()
  parts.tweens.load(saved.tweens)
  parts.sprites.load(saved.animations)
  parts.lifetimes.load(saved.lifetimes)
  return parts.joints.load(saved.joints)
}
