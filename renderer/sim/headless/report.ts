import type { Entity } from '../api/entity.ts'
import { isHandle } from '../core/data/handle.ts'
import type { SlottedEntity } from '../core/entities/entity-table.ts'
import type { Core } from '../core/world/core.ts'
import { GameEntity } from '../game/game-entity.ts'
import type { GameSimulation } from '../game/game-simulation.ts'
import { scenesSystem } from '../systems/scenes/system.ts'

const MAX_DEPTH = 64
/** A part that the state holds in several places is printed in each, until this many values have been printed again. */
const MAX_REPEATED_VALUES = 100_000

type Motion = Pick<Entity, 'x' | 'y' | 'angle' | 'vx' | 'vy' | 'spin'>

/** What `--json` prints of a game. */
export interface Report {
  readonly ticks: number
  readonly physics: string
  readonly hash: string
  readonly state: unknown
  /** In a game with scenes. */
  readonly scene?: { readonly name: string; readonly state: unknown }
  /** The earliest living entity of each name. */
  readonly entities: Readonly<Record<string, Motion>>
}

export function namedEntities({ entities }: Core): Map<string, SlottedEntity> {
  const named = new Map<string, SlottedEntity>()
  for (const entity of entities.all) {
    if (entity.name !== undefined && !named.has(entity.name)) named.set(entity.name, entity)
  }
  return named
}

export function reportOf(simulation: GameSimulation, ticks: number): Report {
  const { core } = simulation
  const { state, current, sceneState } = core.use(scenesSystem)
  return {
    ticks,
    physics: core.context.world.physics,
    hash: simulation.hash(),
    state: asJson(state ?? {}),
    ...(current !== undefined && { scene: { name: current, state: asJson(sceneState) } }),
    entities: Object.fromEntries(Array.from(namedEntities(core), ([name, entity]) => [name, motionOf(entity)])),
  }
}

function motionOf({ x, y, angle, vx, vy, spin }: Entity): Motion {
  return { x, y, angle, vx, vy, spin }
}

/** Linked data has more paths than could ever be printed. Then each of its parts is printed only where it is first met. */
function asJson(root: unknown): unknown {
  const seen = new Set<object>()
  const holders = new Set<object>()
  let repeated = 0
  let repeats = true

  function convert(value: unknown, isRepeat: boolean): unknown {
    if (isRepeat && ++repeated > MAX_REPEATED_VALUES) return undefined
    if (typeof value === 'bigint') return String(value)
    if (typeof value === 'function' || typeof value === 'symbol') return `(${typeof value})`
    if (typeof value !== 'object' || value === null) return value
    if (value instanceof GameEntity) return { name: value.name, ...(value.alive ? motionOf(value) : { alive: false }) }
    if (isHandle(value)) return { alive: value.alive }
    if (value instanceof Date) return value.toJSON()
    if (holders.has(value)) return '(circular)'
    if (holders.size >= MAX_DEPTH) return '(deeper)'
    const wasSeen = seen.has(value)
    if (wasSeen && !repeats) return '(shared)'
    seen.add(value)
    holders.add(value)
    const converted =
      Symbol.iterator in value
        ? Array.from(value as Iterable<unknown>, (item) => convert(item, wasSeen))
        : Object.fromEntries(Object.entries(value).map(([key, item]) => [key, convert(item, wasSeen)]))
    holders.delete(value)
    return converted
  }

  const whole = convert(root, false)
  if (repeated <= MAX_REPEATED_VALUES) return whole
  seen.clear()
  repeats = false
  return convert(root, false)
}
