// The course is long, so its bodies exist only near the car. A tick and a change of engine then cost the same anywhere.
import type { Entity, World } from 'evenstep'
import { spawnHay } from './hay.ts'
import { BRIDGE_SPAN, groundAt, LAYOUT } from './layout.ts'
import { spawnBridge, spawnCog, spawnRamp, spawnSeesaw } from './props.ts'
import { spawnGround } from './terrain.ts'

/** In pixels from the car. A part is built early enough to settle out of sight, and removed farther away than that. */
const BUILD_WITHIN = 1800
const REMOVE_BEYOND = 2200

/** Something with bodies, and the x at which it starts and ends. */
interface Part {
  from: number
  to: number
  kind?: 'bridge' | 'cog'
  spawn(world: World): Entity[]
}

const at = (x: number) => ({ from: x, to: x })

const PARTS: readonly Part[] = [
  ...LAYOUT.lands.map(
    (land): Part => ({ from: land[0][0], to: land[land.length - 1][0], spawn: (world) => [spawnGround(world, land)] }),
  ),
  ...LAYOUT.bridges.map(
    (x): Part => ({ from: x, to: x + BRIDGE_SPAN, kind: 'bridge', spawn: (world) => spawnBridge(world, x) }),
  ),
  ...LAYOUT.hay.map(({ x, rows }): Part => ({ ...at(x), spawn: (world) => spawnHay(world, x, rows) })),
  ...LAYOUT.seesaws.map((x): Part => ({ ...at(x), spawn: (world) => spawnSeesaw(world, x) })),
  ...LAYOUT.ramps.map((x): Part => ({ ...at(x), spawn: (world) => [spawnRamp(world, x)] })),
  ...LAYOUT.cogs.flatMap(({ x: middle, height }) =>
    [middle - 60, middle, middle + 60].map(
      (x): Part => ({ ...at(x), kind: 'cog', spawn: (world) => [spawnCog(world, x, groundAt(x) - height)] }),
    ),
  ),
]

export const COG_COUNT = PARTS.filter(({ kind }) => kind === 'cog').length

export interface Course {
  /** The entities of each part that is built, by its index in `PARTS`. */
  built: Map<number, Entity[]>
  /** The indices of the cogs that were taken, which are not built again. */
  taken: Set<number>
  flags: Entity[]
}

/** A fresh course, in place of what the race before has left. */
export function startCourse(world: World, old?: Course): Course {
  if (old) for (const entity of [...old.built.values(), old.flags].flat()) entity.remove()
  const flag = (x: number, image: string, size: [number, number]): Entity =>
    world.spawn({ x, y: groundAt(x), depth: -3, look: { image, size, anchor: [0.5, 1] } })
  const flags = LAYOUT.flags.slice(1).map(({ x }) => flag(x, 'flag', [100, 130]))
  return { built: new Map(), taken: new Set(), flags: [...flags, flag(LAYOUT.finish, 'finish', [200, 220])] }
}

/** Builds the parts that are near `x`, and removes those that are far from it. */
export function buildAround(world: World, { built, taken }: Course, x: number): void {
  for (let index = 0; index < PARTS.length; index++) {
    const { from, to, kind, spawn } = PARTS[index]
    const distance = Math.max(from - x, x - to)
    const entities = built.get(index)
    if (!entities && distance < BUILD_WITHIN && !taken.has(index)) built.set(index, spawn(world))
    if (!entities || distance <= REMOVE_BEYOND) continue
    if (kind === 'cog' && !entities[0].alive) taken.add(index)
    for (const entity of entities) entity.remove()
    built.delete(index)
  }
}

export function bridgesOf({ built }: Course): Entity[][] {
  return [...built].filter(([index]) => PARTS[index].kind === 'bridge').map(([, entities]) => entities)
}
