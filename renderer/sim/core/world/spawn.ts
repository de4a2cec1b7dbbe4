import type { SpawnOptions } from '../../api/entity.ts'
import { finite, flag, oneOf, type Pair, record, within } from '../../errors/check.ts'
import { bothWays } from '../../picture/layers.ts'
import { BLENDS, POSE, SIZE_AND_SCALE } from '../../picture/picture.ts'
import { checkShape } from '../../shapes/check-shape.ts'
import { checkRecord, type EntityRecord } from '../entities/entity-record.ts'
import type { SlottedEntity } from '../entities/entity-table.ts'
import { restyle } from './change-entity.ts'
import type { Core } from './core.ts'
import type { SpawnDraft } from './core-system.ts'
import { checkParent } from './parenting.ts'

const UNSCALED: Pair = [1, 1]

/** How errors name a spawn. */
export function spawnCall(given: SpawnOptions): string {
  const label = given?.name ?? given?.tag
  return typeof label === 'string' ? `spawn '${label}'` : 'spawn'
}

/** Checks everything first, so a spawn that throws leaves the world as it was. `content` is drawn in place of the look's. */
export function spawn(core: Core, call: string, given: SpawnOptions, content?: EntityRecord['content']): SlottedEntity {
  const { table, picture } = core
  const { name, tag, look, x = 0, y = 0, angle = 0, opacity = 1, depth = 0, data } = given
  finite(call, 'x', x)
  finite(call, 'y', y)
  finite(call, 'angle', angle)
  finite(call, 'depth', depth)
  within(call, 'opacity', opacity, 0, 1)
  if (data !== undefined) record(call, 'data', data)
  const scale = given.scale === undefined ? UNSCALED : bothWays(call, 'scale', given.scale)
  const blend = oneOf(call, 'blend', given.blend ?? core.settings.blend, BLENDS)
  const parent = given.parent === undefined ? -1 : checkParent(call, core, given.parent, 0)
  const shape = given.shape === undefined ? undefined : checkShape(call, 'shape', given.shape)
  const inScene = !flag(call, 'persistent', given.persistent ?? false) && core.inScene
  table.checkRoom(call)
  const draft: SpawnDraft = { call, options: given, shape, content, controlled: false }
  const systems = core.systems.having('checkSpawn')
  const parts = systems.map(({ system, state }) => system.checkSpawn(core, state, draft))
  const made = checkRecord(call, { name, tag, shape, look, content: draft.content, inScene }, core)

  const slot = table.take()
  const handle = core.createEntity(picture.ids[slot], slot, name, tag)
  handle.ownData = data
  picture.poses[slot * POSE] = x
  picture.poses[slot * POSE + 1] = y
  picture.poses[slot * POSE + 2] = angle
  picture.sizeAndScale[slot * SIZE_AND_SCALE + 2] = scale[0]
  picture.sizeAndScale[slot * SIZE_AND_SCALE + 3] = scale[1]
  picture.sizeAndScale[slot * SIZE_AND_SCALE + 4] = opacity
  picture.parents[slot] = parent
  picture.blends[slot] = BLENDS.indexOf(blend)
  picture.depths[slot] = depth
  core.entities.add(handle)
  restyle(core, slot, made, look)
  table.resetInterpolation(slot)
  for (let i = 0; i < systems.length; i++) {
    if (parts[i] !== undefined) systems[i].system.addEntity?.(systems[i].state, slot, parts[i] as never)
  }
  return handle
}
