import type { Entity } from '../api/entity.ts'
import type { GameParts } from '../game/game-parts.ts'
import { FieldHandle } from '../systems/fields/fields.ts'
import { JointHandle } from '../systems/physics/joints.ts'
import { EntityHandle } from '../world/entity-handle.ts'
import { hashText } from '../world/hash.ts'

const DEEPEST = 64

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

export function namedEntities({ world }: GameParts): Map<string, EntityHandle> {
  const named = new Map<string, EntityHandle>()
  for (const entity of world.tagged.list(undefined)) {
    if (entity.name !== undefined && !named.has(entity.name)) named.set(entity.name, entity)
  }
  return named
}

export function reportOf(game: GameParts, ticks: number): Report {
  const { world, director } = game
  return {
    ticks,
    physics: world.bodies.adapter.name,
    hash: hashText(world),
    state: asJson(director.state ?? {}, []),
    ...(director.current !== undefined && {
      scene: { name: director.current, state: asJson(director.sceneState, []) },
    }),
    entities: Object.fromEntries(Array.from(namedEntities(game), ([name, entity]) => [name, motionOf(entity)])),
  }
}

function motionOf({ x, y, angle, vx, vy, spin }: Entity): Motion {
  return { x, y, angle, vx, vy, spin }
}

/** `holders` are the objects that the value lies within. */
function asJson(value: unknown, holders: readonly object[]): unknown {
  if (typeof value === 'bigint') return String(value)
  if (typeof value === 'function' || typeof value === 'symbol') return `(${typeof value})`
  if (typeof value !== 'object' || value === null) return value
  if (value instanceof EntityHandle) return { name: value.name, ...(value.alive ? motionOf(value) : { alive: false }) }
  if (value instanceof JointHandle || value instanceof FieldHandle) return { alive: value.alive }
  if (value instanceof Date) return value.toJSON()
  if (holders.includes(value)) return '(circular)'
  if (holders.length >= DEEPEST) return '(deeper)'
  const within = [...holders, value]
  if (Symbol.iterator in value) return Array.from(value as Iterable<unknown>, (item) => asJson(item, within))
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, asJson(item, within)]))
}
