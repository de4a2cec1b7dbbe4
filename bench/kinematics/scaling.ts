// What ten times as much costs, in time and in memory.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { defineGame } from 'evenstep'
import { type Run, simulate } from 'evenstep/testing'
import { PNG } from 'pngjs'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { median, type Row, ratios, sideBySide } from '../benchmark.ts'
import { liveMegabytes, milliseconds } from './cost.ts'
import { randomStream } from './crowd.ts'
import { crowdGame } from './games.ts'

const TILE_PX = 16
const MAP_ROWS = 100

interface Case {
  /** What there are `usual` of, and then ten times as many. */
  readonly what: string
  readonly usual: number
  /** Ticks that run before any is timed, and ticks that are timed. With none, it is the start that is timed. */
  readonly ticks: readonly [number, number]
  start(count: number, folder: string): Promise<Run>
}

const CASES: readonly Case[] = [
  {
    what: 'colliding entities',
    usual: 1000,
    ticks: [60, 120],
    start: (count) => simulate(crowdGame('circles', count)),
  },
  { what: 'spawns and removals a tick', usual: 50, ticks: [60, 120], start: (count) => simulate(gun(count)) },
  {
    what: 'tiles, loaded and made solid',
    usual: 20_000,
    ticks: [0, 0],
    start: (count, folder) => simulate(level(count), { folder }),
  },
]

/** Fires that many bullets in each tick, which live for half a second. */
function gun(count: number) {
  return defineGame({
    setup() {},
    tick({ world, random }) {
      for (let shot = 0; shot < count; shot++) {
        const body = { vx: 600, vy: 600 * random(), layer: 'shots', collidesWith: ['foes'] }
        world.spawn({
          tag: 'shot',
          y: 600 * random(),
          shape: { circle: 3 },
          body,
          look: { fill: '#4e6' },
          lifetime: 0.5,
        })
      }
    },
  })
}

function level(tiles: number) {
  return defineGame({
    assets: { level: { map: `${tiles}.tmj` } },
    setup({ world }) {
      world.spawnMap('level')
    },
  })
}

/** Ledges of solid tiles, scattered over a background. */
function writeLevel(folder: string, tiles: number): void {
  const random = randomStream()
  let solid = false
  const data = Array.from({ length: tiles }, () => {
    if (random() < (solid ? 0.15 : 0.03)) solid = !solid
    return solid ? 2 : 1
  })
  const size = { width: tiles / MAP_ROWS, height: MAP_ROWS }
  const cell = { tilewidth: TILE_PX, tileheight: TILE_PX }
  const collider = { id: 1, objectgroup: { objects: [{ id: 1, x: 0, y: 0, width: TILE_PX, height: TILE_PX }] } }
  const tilesets = [{ firstgid: 1, image: 'tiles.png', ...cell, tiles: [collider] }]
  const layers = [{ type: 'tilelayer', name: 'ground', ...size, data }]
  const map = { type: 'map', orientation: 'orthogonal', ...size, ...cell, tilesets, layers }
  writeFileSync(join(folder, `${tiles}.tmj`), JSON.stringify(map))
  writeFileSync(join(folder, 'tiles.png'), PNG.sync.write(new PNG({ width: 2 * TILE_PX, height: TILE_PX })))
}

/** The cost of one game, as the mean of some that are alive at once. Each is run by itself. */
async function measure(
  { ticks, start }: Case,
  count: number,
  folder: string,
  copies: number,
): Promise<[number, number]> {
  const runs: Run[] = []
  const before = liveMegabytes()
  let time = 0
  for (let copy = 0; copy < copies; copy++) {
    const starting = await milliseconds(async () => runs.push(await start(count, folder)))
    runs[copy].step(ticks[0])
    time += ticks[1] === 0 ? starting : (await milliseconds(() => runs[copy].step(ticks[1]))) / ticks[1]
  }
  const memory = liveMegabytes() - before
  for (const run of runs.splice(0)) run.dispose()
  return [time / copies, memory / copies]
}

export async function scaling(): Promise<Row[]> {
  const rows: Row[] = []
  const scratch = scratchFolder()
  for (const tiles of [20_000, 200_000]) writeLevel(scratch.path, tiles)
  for (const each of CASES) {
    const memories = { usual: [] as number[], tenfold: [] as number[] }
    const contender = (name: keyof typeof memories, count: number, copies: number) => async () => {
      const [time, memory] = await measure(each, count, scratch.path, copies)
      memories[name].push(memory)
      return time
    }
    const times = await sideBySide({
      usual: contender('usual', each.usual, 5),
      tenfold: contender('tenfold', 10 * each.usual, 1),
    })
    const row = (cost: string, usual: number[], tenfold: number[], unit: string): Row => ({
      work: `${cost} for ${(10 * each.usual).toLocaleString('en-GB')} ${each.what}`,
      beside: each.usual.toLocaleString('en-GB'),
      target: 12,
      ratios: ratios(tenfold, usual),
      detail: `${median(tenfold).toPrecision(3)} beside ${median(usual).toPrecision(3)} ${unit}`,
    })
    rows.push(row('Time', times.usual, times.tenfold, each.ticks[1] === 0 ? 'ms' : 'ms a tick'))
    rows.push(row('Memory', memories.usual.slice(1), memories.tenfold.slice(1), 'MB'))
  }
  scratch.remove()
  return rows
}
