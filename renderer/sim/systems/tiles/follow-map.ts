// A saved game holds a map's entities as they were. If the map has been edited since, what the edit changed is made to
// follow it, and what the game did to the rest is kept: a coin that was collected stays gone.
import type { Entity, SpawnOptions } from '../../api/entity.ts'
import { checksum } from '../../core/data/checksum.ts'
import { checkRecord, type StoredEntity } from '../../core/entities/entity-record.ts'
import type { SlottedEntity } from '../../core/entities/entity-table.ts'
import { restyle } from '../../core/world/change-entity.ts'
import type { Core } from '../../core/world/core.ts'
import { spawn } from '../../core/world/spawn.ts'
import type { TilesContent } from '../../picture/picture.ts'
import type { LoadedMap } from './loaded-map.ts'
import type { PartPlan, Placement } from './model/placement.ts'
import { COLLIDER } from './spawn-map.ts'

type Wanted = SpawnOptions & { readonly tiles?: TilesContent }

interface Part extends PartPlan {
  readonly wanted: Wanted
}

/** What the map would spawn now, with a key for each part that no other has. */
function partsOf(map: Pick<LoadedMap, 'place'>, { options, isBare }: Placement, core: Core): Part[] {
  if (isBare) return []
  const parts: Part[] = []
  const counts = new Map<string, number>()
  const note = (kind: string, given: SpawnOptions, tiles?: TilesContent): Entity => {
    const wanted = { ...given, tiles }
    const json = JSON.stringify(wanted)
    const name = kind === COLLIDER ? `${COLLIDER} ${checksum(json)}` : kind
    counts.set(name, (counts.get(name) ?? 0) + 1)
    parts.push({ key: `${name} ${counts.get(name)}`, json: kind === COLLIDER ? undefined : json, wanted })
    return {} as Entity
  }
  map.place(note, options, core.settings.size)
  return parts
}

export function followingEdits(map: Pick<LoadedMap, 'place'>): Pick<LoadedMap, 'plans' | 'stripChanged' | 'follow'> {
  const known = new WeakMap<Placement, PartPlan[]>()
  return {
    plans(placement, core) {
      const plans = known.get(placement) ?? partsOf(map, placement, core).map(({ key, json }) => ({ key, json }))
      known.set(placement, plans)
      return plans
    },
    stripChanged: (placement, entities, core) => stripChanged(partsOf(map, placement, core), placement, entities),
    follow: (placement, core, isEdited) => follow(partsOf(map, placement, core), placement, core, isEdited),
  }
}

function stripChanged(now: readonly Part[], { parts, plans = [] }: Placement, entities: readonly StoredEntity[]): void {
  const byKey = new Map(now.map((part) => [part.key, part]))
  const stored = new Map<Entity, StoredEntity>(entities.map((entity) => [entity.handle, entity]))
  for (const [index, { key, json }] of plans.entries()) {
    const entity = stored.get(parts[index])
    const wanted = byKey.get(key)?.wanted
    if (!entity || json === undefined || (wanted && !differs(JSON.parse(json), wanted, 'look', 'tiles'))) continue
    entity.look = entity.content = undefined
  }
}

function follow(
  now: readonly Part[],
  { plans = [], ...placement }: Placement,
  core: Core,
  isEdited: boolean,
): [Placement, boolean] {
  if (placement.isBare) return [placement, false]
  const before = new Map(plans.map(({ key, json }, index) => [key, { json, entity: placement.parts[index] }]))
  const colliderKeys = (all: readonly PartPlan[]): string =>
    all.flatMap(({ key, json }) => (json === undefined ? key : [])).join()
  // The game's own changes have reshaped the colliders, so they are spawned afresh and those changes are made again.
  const startsAfresh = isEdited && colliderKeys(plans) !== colliderKeys(now)
  const { inScene } = core
  core.inScene = placement.inScene
  const parts = now.map(({ key, json, wanted }) => {
    const old = before.get(key)
    const was: Wanted | undefined = old?.json === undefined ? undefined : JSON.parse(old.json)
    const isAnother = old?.entity.alive && was && (differs(was, wanted, 'name', 'tag') || (was.body && !wanted.body))
    if (!old || isAnother || (startsAfresh && json === undefined))
      return spawn(core, `spawnMap '${placement.map}'`, wanted, wanted.tiles)
    before.delete(key)
    if (was && old.json !== json && old.entity.alive) update(core, old.entity as SlottedEntity, was, wanted)
    return old.entity
  })
  core.inScene = inScene
  const gone = new Set(Array.from(before.values(), ({ entity }) => entity))
  if (startsAfresh) for (const entity of placement.lists.colliders) gone.add(entity)
  const kept = new Set(placement.parts)
  for (const entity of gone) entity.remove()
  const added = parts.filter((entity) => !kept.has(entity))
  const colliders = parts.filter((entity, index) => !kept.has(entity) && now[index].json === undefined)
  replaceIn(placement.lists.entities, gone, added)
  replaceIn(placement.lists.colliders, gone, colliders)
  return [{ ...placement, parts }, startsAfresh]
}

/** Changes what the edit changed, and nothing else. */
function update(core: Core, entity: SlottedEntity, was: Wanted, now: Wanted): void {
  const [x, y, angle] = (['x', 'y', 'angle'] as const).map(
    (field) => entity[field] - (was[field] ?? 0) + (now[field] ?? 0),
  )
  if (differs(was, now, 'x', 'y', 'angle')) entity.teleport(x, y, angle)
  if (differs(was, now, 'depth')) entity.depth = now.depth ?? 0
  if (differs(was, now, 'opacity')) entity.opacity = now.opacity ?? 1
  if (differs(was, now, 'shape')) entity.shape = now.shape
  if (differs(was, now, 'body') && now.body) {
    entity.setBody({
      ...Object.fromEntries(Object.keys(was.body ?? {}).map((field) => [field, undefined])),
      ...now.body,
    })
  }
  if (differs(was, now, 'look', 'tiles')) {
    const record = { ...core.entities.recordAt(entity.slot), look: now.look, content: now.tiles }
    restyle(core, entity.slot, checkRecord('spawnMap', record, core), now.look)
  }
  for (const field of Object.keys({ ...was.data, ...now.data })) {
    if (!differs(was.data ?? {}, now.data ?? {}, field)) continue
    if (now.data && field in now.data) entity.data[field] = now.data[field]
    else delete entity.data[field]
  }
}

function differs<Value extends object>(was: Value, now: Value, ...fields: (keyof Value)[]): boolean {
  return fields.some((field) => JSON.stringify(was[field]) !== JSON.stringify(now[field]))
}

function replaceIn(list: readonly Entity[], gone: ReadonlySet<Entity>, added: readonly Entity[]): void {
  if (gone.size === 0 && added.length === 0) return
  const entities = [...list.filter((entity) => !gone.has(entity)), ...added]
  Object.assign(list, entities, { length: entities.length })
}
