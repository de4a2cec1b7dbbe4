import type { CountedEntity } from './census.ts'

/** Two spawns of one tick that lie farther apart had different causes, such as two crates that broke at once. */
const MAX_START_GAP_PX = 16

export interface Drift {
  /** In pixels, over the entities that are matched. */
  readonly mean: number
  readonly most: number
  readonly matched: number
  /** The entities of either run that have no counterpart in the other. */
  readonly unmatched: number
}

/** How far the entities of a run lie from their counterparts in a reference run. */
export function drift(reference: readonly CountedEntity[], other: readonly CountedEntity[]): Drift {
  const byKey = new Map(reference.map((entity) => [entity.key, entity]))
  const [namedThere, namedHere] = [reference, other].map(uniquelyNamed)
  const counterpartOf = (entity: CountedEntity): CountedEntity | undefined => {
    const namesake = namedHere.get(entity.name) && namedThere.get(entity.name)
    if (namesake) return namesake
    const found = byKey.get(entity.key)
    if (!found) return undefined
    return Math.hypot(found.startX - entity.startX, found.startY - entity.startY) <= MAX_START_GAP_PX
      ? found
      : undefined
  }
  let sum = 0
  let most = 0
  let matched = 0
  for (const entity of other) {
    const counterpart = counterpartOf(entity)
    if (!counterpart) continue
    const distance = Math.hypot(counterpart.x - entity.x, counterpart.y - entity.y)
    sum += distance
    most = Math.max(most, distance)
    matched++
  }
  return {
    mean: matched > 0 ? sum / matched : 0,
    most,
    matched,
    unmatched: reference.length + other.length - 2 * matched,
  }
}

/** A name that several entities share maps to undefined. */
function uniquelyNamed(entities: readonly CountedEntity[]): Map<string | undefined, CountedEntity | undefined> {
  const named = new Map<string | undefined, CountedEntity | undefined>()
  for (const entity of entities) {
    if (entity.name !== undefined) named.set(entity.name, named.has(entity.name) ? undefined : entity)
  }
  return named
}
