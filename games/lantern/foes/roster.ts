import type { Context } from 'evenstep'
import { somewhereIn } from '../dungeon/furnish.ts'
import type { Layout } from '../dungeon/layout.ts'
import type { Floor } from '../state/floor.ts'
import { along, type Point, TURN } from '../state/geometry.ts'
import { Acolyte } from './acolyte.ts'
import { Beetle } from './beetle.ts'
import { type Foe, spawnFoe, summon } from './foe.ts'
import { Gloom } from './gloom.ts'
import { Bat, Droplet, Rat, Slime } from './vermin.ts'

export const FOE_CLASSES = { Rat, Bat, Droplet, Slime, Acolyte, Beetle, Gloom }

/** Who lives on each floor. */
const ROSTERS = [
  [Rat, Rat, Rat, Bat, Slime],
  [Rat, Bat, Slime, Slime, Acolyte],
  [Rat, Bat, Bat, Acolyte, Beetle],
  [Rat, Bat, Slime, Acolyte, Acolyte, Beetle],
]
/** In pixels. */
const AMBUSH_RADIUS = 56

/** Fills every room but the first with sleeping foes. */
export function populate(context: Context, floor: Floor, layout: Layout): void {
  for (const room of layout.rooms.slice(1))
    for (let count = 0; count < 2 + Math.ceil(floor.run.depth / 2); count++)
      spawnFoe(context, floor, anyFoe(context, floor), somewhereIn(room, layout, context.random))
}

/** Rings a place with foes, wherever there is no wall. */
export function ambush(context: Context, floor: Floor, { x, y }: Point): void {
  const { tiles } = floor.walls
  const count = 4 + floor.run.depth
  for (let index = 0; index < count; index++) {
    const [right, down] = along((TURN * index) / count, AMBUSH_RADIUS)
    const cell = tiles.toCell(x + right, y + down)
    const [middleX, middleY] = tiles.toWorld(...cell)
    if (!tiles.isSolid(...cell)) summon(context, floor, anyFoe(context, floor), { x: middleX, y: middleY })
  }
}

function anyFoe({ random }: Context, { run }: Floor): Foe {
  const roster = ROSTERS[run.depth - 1]
  return new roster[Math.floor(roster.length * random())]()
}
