import type { SpawnOptions } from '../api/entity.ts'
import { checkRecord } from '../core/entities/entity-record.ts'
import { MAX_ANCESTORS } from '../core/entities/entity-table.ts'
import { finite, oneOf, options, type Pair, positive, record, within } from '../errors/check.ts'
import { EvenstepError } from '../errors/evenstep-error.ts'
import { LOOK_OPTIONS } from '../picture/appearances.ts'
import { bothWays } from '../picture/layers.ts'
import { BLENDS, FORM, POSE, type TilesContent } from '../picture/picture.ts'
import { checkCharacter } from '../systems/characters/check-character.ts'
import { checkEmitter } from '../systems/particles/check-emitter.ts'
import { BODY_OPTIONS } from '../systems/physics/body.ts'
import { requireBodySupport } from '../systems/physics/require-capability.ts'
import { restyle } from './change-entity.ts'
import { EntityHandle } from './entity-handle.ts'
import type { WorldParts } from './world-parts.ts'

const OPTIONS: readonly (keyof SpawnOptions)[] = [
  ...(['name', 'tag', 'x', 'y', 'angle', 'scale', 'opacity', 'depth', 'shape', 'body', 'look', 'blend'] as const),
  ...(['parent', 'character', 'emitter', 'lifetime', 'data'] as const),
]
const INNER_OPTIONS = {
  body: BODY_OPTIONS,
  look: LOOK_OPTIONS,
  shape: ['circle', 'box', 'capsule', 'polygon', 'chain'],
}
const UNSCALED: Pair = [1, 1]

/** Checks everything first, so a spawn that throws leaves the world as it was. */
export function spawn(parts: WorldParts, given: SpawnOptions, tiles?: TilesContent): EntityHandle {
  const label = given?.name ?? given?.tag
  const call = typeof label === 'string' ? `spawn '${label}'` : 'spawn'
  options(call, '', given, OPTIONS, INNER_OPTIONS)
  const { table, bodies, assets } = parts
  const { name, tag, shape, look, x = 0, y = 0, angle = 0, opacity = 1, depth = 0, lifetime, data } = given
  finite(call, 'x', x)
  finite(call, 'y', y)
  finite(call, 'angle', angle)
  finite(call, 'depth', depth)
  within(call, 'opacity', opacity, 0, 1)
  if (lifetime !== undefined) positive(call, 'lifetime', lifetime)
  if (data !== undefined) record(call, 'data', data)
  const scale = given.scale === undefined ? UNSCALED : bothWays(call, 'scale', given.scale)
  const blend = oneOf(call, 'blend', given.blend ?? parts.blend, BLENDS)
  const character = given.character === undefined ? undefined : checkCharacter(call, given.character)
  const emitter = given.emitter === undefined ? undefined : checkEmitter(call, given.emitter, assets)
  const walks = character !== undefined
  const body = given.body === undefined && walks ? {} : given.body
  const parent = given.parent === undefined ? -1 : checkParent(call, parts, given.parent, body !== undefined)
  table.checkRoom(call)
  const description = {
    name,
    tag,
    shape,
    look,
    body,
    walks,
    content: tiles ?? emitter?.content,
    inScene: parts.inScene,
  }
  const made = parts.keepingLayers(() => {
    const checked = checkRecord(call, description, parts)
    if (checked.body) requireBodySupport(call, bodies.adapter, checked.body.solid)
    return checked
  })

  const slot = table.take()
  const { picture } = table
  const handle = new EntityHandle(parts, picture.ids[slot], slot, name, tag, data)
  picture.poses[slot * POSE] = x
  picture.poses[slot * POSE + 1] = y
  picture.poses[slot * POSE + 2] = angle
  picture.forms[slot * FORM + 2] = scale[0]
  picture.forms[slot * FORM + 3] = scale[1]
  picture.forms[slot * FORM + 4] = opacity
  picture.parents[slot] = parent
  picture.blends[slot] = BLENDS.indexOf(blend)
  picture.depths[slot] = depth
  parts.enrol(handle)
  restyle(parts, slot, made, look)
  table.cut(slot)
  if (made.body) parts.addBody(slot, made.body, body?.vx ?? 0, body?.vy ?? 0, body?.spin ?? 0)
  if (character) parts.characters.add(slot, character)
  if (emitter) parts.particles.add(slot, emitter)
  if (lifetime !== undefined) parts.lifetimes.add(slot, lifetime)
  return handle
}

function checkParent(call: string, { table }: WorldParts, parent: unknown, hasBody: boolean): number {
  const slot = table.slotOf(call, 'parent', parent)
  if (hasBody) throw new EvenstepError(`${call}: a child cannot have a body. Use a compound shape or a 'weld' joint.`)
  let ancestors = 0
  for (let above = slot; above >= 0; above = table.picture.parents[above]) ancestors++
  if (ancestors <= MAX_ANCESTORS) return slot
  throw new EvenstepError(`${call}: parents nest at most ${MAX_ANCESTORS} deep. Choose one nearer the top.`)
}
