// What changing a tile costs in a large map beside a small one, and what a crowd's paths cost.
import { type Run, simulate } from 'evenstep/testing'
import { RandomStream } from '../renderer/sim/core/clock/random.ts'
import { type Benchmark, median, ratios, sideBySide } from './benchmark.ts'
import { milliseconds } from './kinematics/cost.ts'

const EDITS = 300
const CHASERS = 200
const TICKS = 60
const TICK_MS = 1000 / 60
const [FLOOR, WALL] = [1, 2]

/** Rooms of 8 × 8 cells with a door in each wall, so that the walls of all are joined at the corners. */
function dungeon(side: number): Promise<Run> {
  const tileAt = (column: number, row: number): number =>
    (column % 8 === 0 && row % 8 !== 4) || (row % 8 === 0 && column % 8 !== 4) ? WALL : FLOOR
  const rows = Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => tileAt(column, row)),
  )
  const assets = { stone: { tileset: 'tiles.png', frameSize: [16, 16], tiles: { [WALL]: { solid: true } } } }
  const game = { assets, setup: ({ world }: Run['context']) => world.spawnTiles('stone', { rows }) }
  return simulate(game, { folder: new URL('../test/fixtures/maps/', import.meta.url) })
}

/** A tick for each edit, so that each is merged into the colliders and drawn by itself. */
async function edit(run: Run, random: RandomStream): Promise<number> {
  const { tiles } = run.world.all()[0]
  const cost = await milliseconds(() => {
    for (let left = EDITS; left > 0; left--) {
      const [column, row] = [0, 1].map(() => Math.floor(random.next() * tiles.bounds[2]))
      tiles.set(column, row, tiles.get(column, row) === WALL ? FLOOR : WALL)
      run.step()
    }
  })
  return cost / EDITS
}

/** The goal is in another cell in every tick, so nothing is reused from the tick before. */
async function chase(run: Run, random: RandomStream): Promise<number> {
  const { tiles } = run.world.all()[0]
  const inRoom = (): readonly [number, number] => {
    const [column, row] = [0, 1].map(() => 8 * Math.floor(random.next() * 8) + 1 + Math.floor(random.next() * 7))
    return tiles.toWorld(column, row)
  }
  const chasers = Array.from({ length: CHASERS }, inRoom)
  const cost = await milliseconds(() => {
    for (let left = TICKS; left > 0; left--) {
      const goal = inRoom()
      for (const from of chasers)
        if (!tiles.lineOfSight(from, goal) && !tiles.path(from, goal)) throw new Error('A chaser found no way.')
    }
  })
  return cost / TICKS
}

export default {
  async run(report) {
    const [small, large, rooms] = [await dungeon(64), await dungeon(1024), await dungeon(64)]
    const random = new RandomStream(1)
    const costs = await sideBySide({
      small: () => edit(small, random),
      large: () => edit(large, random),
      chase: () => chase(rooms, random),
    })
    for (const run of [small, large, rooms]) run.dispose()
    report({
      work: 'Setting a tile in a 1,024 × 1,024 map, with its colliders and its chunk',
      beside: 'a 64 × 64 one',
      target: 2,
      ratios: ratios(costs.large, costs.small),
      detail: `${median(costs.large).toFixed(2)} beside ${median(costs.small).toFixed(2)} ms`,
    })
    report({
      work: 'A line of sight and a whole path for each of 200 chasers, over 64 × 64 cells',
      beside: 'a tick at 60 a second',
      target: 0.5,
      ratios: costs.chase.map((cost) => cost / TICK_MS),
      detail: `${median(costs.chase).toFixed(2)} ms`,
    })
  },
} satisfies Benchmark
