// A snapshot as it is stored: with each entity's description in place of what this build made of it.

import {
  checkRecord,
  describe,
  type EntityDescription,
  type EntityRecord,
  naturalSize,
} from '../core/entities/entity-record.ts'
import { labelOf, MAX_ANCESTORS, MAX_ENTITIES } from '../core/entities/entity-table.ts'
import { list, oneOf, type Pair, pair, refuse, text, whole } from '../errors/check.ts'
import type { GameParts } from '../game/game-parts.ts'
import { FORM } from '../picture/picture.ts'
import { CollisionLayers } from '../systems/physics/collision-layers.ts'
import { requireBodySupport, requireJointSupport } from '../systems/physics/require-capability.ts'
import { COLUMNS, type SavedWorld } from './saved-world.ts'
import type { Snapshot } from './snapshot.ts'

/** `size` is that of its picture when it was saved. */
type PortableEntity = EntityDescription & { readonly size: Pair }
export type PortableSnapshot = Snapshot<PortableEntity>

export function toPortable(snapshot: Snapshot, { world: { assets } }: GameParts): PortableSnapshot {
  const { world } = snapshot
  const records = Array.from(
    world.records,
    (record, slot) => record && { ...describe(record), size: naturalSize(record, world.frames[slot], assets) },
  )
  return { ...snapshot, world: { ...world, records } }
}

/** Checks it against this build of the game and its present engine, as each entity was checked when spawned. */
export function fromPortable(call: string, portable: PortableSnapshot, game: GameParts): Snapshot {
  const { assets, appearances, bodies } = game.world
  const saved = portable.world
  checkSlots(call, saved)
  if (portable.scene !== undefined) oneOf(call, 'scene', portable.scene, [...game.settings.scenes.keys()])
  const layers = new CollisionLayers()
  layers.names = list(call, 'layers', saved.layers).map((name) => text(call, 'layers', name))
  const frames = saved.frames.slice()
  const forms = saved.forms.slice()
  const records = Array.from(saved.records, (description, slot): EntityRecord | undefined => {
    if (!description) return undefined
    const place = `${call}, ${labelOf(description)}`
    const record = checkRecord(place, description, { assets, appearances, layers })
    if (record.body) requireBodySupport(place, bodies.adapter, record.body.solid)
    checkContent(place, record, game)
    // Its image may have been redrawn since, with fewer frames or at another size.
    if (!assets.sheets.get(record.look?.image ?? '')?.frames[frames[slot]]) frames[slot] = 0
    const size = naturalSize(record, frames[slot], assets)
    for (const [axis, was] of pair(place, 'size', description.size).entries()) {
      if (was > 0 && was !== size[axis]) forms[slot * FORM + axis] *= size[axis] / was
    }
    return record
  })
  for (const { description } of saved.joints) requireJointSupport(call, bodies.adapter, description)
  const known = ({ sound }: { readonly sound: string }): boolean => assets.sounds.has(sound)
  const { music, loops } = portable.cues
  const cues = { ...portable.cues, music: music && known(music) ? music : undefined, loops: loops.filter(known) }
  return { ...portable, cues, world: { ...saved, records, frames, forms, layers: layers.names } }
}

function checkContent(place: string, { content }: EntityRecord, { world: { assets } }: GameParts): void {
  if (content?.kind === 'tiles') {
    const map = assets.maps.get(oneOf(place, 'map', content.map, [...assets.maps.keys()]))
    whole(place, `the tile layer of '${content.map}'`, content.index, 0, (map?.tileLayers.length ?? 0) - 1)
  } else if (content?.sheet !== undefined) {
    const sheet = assets.sheets.get(oneOf(place, 'image', content.sheet, [...assets.sheets.keys()]))
    whole(place, `the frame of '${content.sheet}'`, content.frame, 0, (sheet?.frames.length ?? 0) - 1)
  }
}

/** The checksum has vouched for the bytes. This keeps even a forged file from naming a slot that is not there. */
function checkSlots(call: string, saved: SavedWorld<PortableEntity>): void {
  const { records, parents } = saved
  const count = whole(call, 'its count of entities', records.length, 0, MAX_ENTITIES)
  const need = (right: boolean, what: string): void => void (right || refuse(call, what, 'to match its entities', '…'))
  for (const [name, width] of Object.entries({ ...COLUMNS, velocities: 3, cutTicks: 1 })) {
    const column = saved[name as keyof typeof COLUMNS]
    need(ArrayBuffer.isView(column) && column.length === count * width && column.every(Number.isFinite), name)
  }
  for (let slot = 0; slot < count; slot++) {
    need(Boolean(records[slot]) === saved.ids[slot] > 0, 'ids')
    let ancestors = 0
    for (let above = parents[slot]; above >= 0; above = parents[above]) {
      need(++ancestors <= MAX_ANCESTORS && Boolean(records[above]), 'parents')
    }
  }
  const lives = (slot: number): boolean => Boolean(records[slot])
  const isBody = (slot: number): boolean => Boolean(records[slot]?.body)
  need(saved.contacts.length % 3 === 0 && saved.contacts.every((slot, at) => at % 3 === 2 || isBody(slot)), 'contacts')
  need(
    saved.lifetimes.every((slot, at) => at % 2 === 1 || lives(slot)),
    'lifetimes',
  )
  need(
    saved.joints.every(({ description: { a, b } }) => (a === -1 || isBody(a)) && isBody(b)),
    'joints',
  )
  need(
    saved.characters.every(({ slot }) => isBody(slot)),
    'characters',
  )
  need(
    [...saved.animations, ...saved.particles.sources].every(({ slot }) => lives(slot)),
    'animations and emitters',
  )
}
