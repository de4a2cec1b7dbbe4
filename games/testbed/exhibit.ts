import type { Context, Entity, Shape, World } from 'evenstep'

type Capability = Parameters<World['can']>[0]
type Body = NonNullable<Parameters<World['spawn']>[0]>['body']

/** One scene of the list. */
export interface Exhibit {
  readonly name: string
  /** What a perfect engine would do. */
  readonly expected: string
  readonly needs: readonly Capability[]
  /** The point in the middle of the view, and how many pixels of the world are seen across it. */
  readonly view: readonly [x: number, y: number, width: number]
  build(context: Context): void
  /** Called in each tick, with the ticks since it was built. */
  tick?(context: Context, age: number): void
  /** A figure by which to judge the engine. */
  measure(world: World): string
}

export const GRAVITY = 1000
export const STONE = '#39425c'
export const GOLD = '#ffcf5c'
const SHADES = 24

/** From teal through violet to orange, for a share from 0 to 1. */
export function shade(share: number): string {
  return `hsl(${170 + Math.round(SHADES * share) * 9} 78% 64%)`
}

/** Something that moves, and can be dragged. */
export function piece(world: World, x: number, y: number, shape: Shape, fill: string, body: Body = {}): Entity {
  return world.spawn({ tag: 'piece', x, y, shape, body, look: { fill, stroke: '#10142066', lineWidth: 1.5 } })
}

export function wall(world: World, x: number, y: number, width: number, height: number): Entity {
  return world.spawn({ x, y, shape: { box: [width, height] }, body: { type: 'static' }, look: { fill: STONE } })
}

/** Its top is at y = 0. */
export function floor(world: World): void {
  wall(world, 0, 400, 12_000, 800)
}

export function countAwake(world: World): string {
  const pieces = world.all('piece')
  return `${pieces.filter(({ asleep }) => !asleep).length} of ${pieces.length} awake`
}
