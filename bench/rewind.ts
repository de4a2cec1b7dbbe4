// What keeping a history and going back through it cost, beside plain ticks of the same game.
import type { Context, EngineName, Game } from 'evenstep'
import type { Run } from 'evenstep/testing'
import { loadEngines } from '../renderer/sim/game/load-engines.ts'
import { recordGame } from '../renderer/sim/game/record-game.ts'
import { runOf } from '../renderer/sim/headless/run.ts'
import { loadGameFiles } from '../renderer/sim/headless/start-recording.ts'
import { type Benchmark, median, type Row, ratios, sideBySide } from './benchmark.ts'
import { milliseconds } from './kinematics/cost.ts'

/** Long enough to take in a key frame of any world. */
const TICKS = 120
const ROLLED_BACK = 8
const ALLOWED_EXTRA_MS = 0.5
const ROUNDS = 3

interface Scene {
  readonly name: string
  readonly engines: readonly EngineName[]
  setup(context: Context): unknown
}

/** A body that keeps the engine awake, as a player does. */
function spawnPlayer({ world }: Context): void {
  world.spawn({ x: 50, y: -30, shape: { circle: 5 }, body: { restitution: 1, canSleep: false } })
}

const SCENES: readonly Scene[] = [
  {
    name: '2,000 static tiles',
    engines: ['box2d', 'rapier', 'matter', 'kinematics'],
    setup(context) {
      for (let i = 0; i < 2000; i++) {
        context.world.spawn({
          x: (i % 200) * 16,
          y: Math.floor(i / 200) * 64,
          shape: { box: [16, 16] },
          body: { type: 'static' },
        })
      }
      spawnPlayer(context)
    },
  },
  {
    name: 'an unchanging 256 × 256 grid of objects',
    engines: ['kinematics'],
    setup(context) {
      spawnPlayer(context)
      return Array.from({ length: 256 }, () => Array.from({ length: 256 }, () => ({ kind: 1, hp: 2 })))
    },
  },
  {
    name: 'a pile of 1,000',
    engines: ['box2d', 'rapier', 'matter'],
    setup({ world }) {
      for (const [x, y, box] of [
        [500, 50, [1200, 100]],
        [-50, -500, [100, 1200]],
        [1050, -500, [100, 1200]],
      ] as const) {
        world.spawn({ x, y, shape: { box }, body: { type: 'static' } })
      }
      for (let i = 0; i < 1000; i++) {
        const row = Math.floor(i / 50)
        world.spawn({
          x: 15 + (i % 50) * 19.5 + (row % 2) * 4,
          y: -10 - row * 18,
          shape: { box: [16, 16] },
          body: { canSleep: false },
        })
      }
    },
  },
]

/** As in a package, with none of development's checks. */
async function start({ setup }: Scene, physics: EngineName, rewind: Game['rewind']): Promise<Run> {
  const [settings, assets] = await loadGameFiles({ physics, gravity: [0, 1000], setup, rewind }, undefined)
  const callbacks = { store: () => {}, request: () => {}, warn: console.error }
  const engines = await loadEngines(settings, physics)
  return runOf(recordGame({ ...engines, settings, assets, callbacks, id: '', seed: 1, slots: [] }))
}

function rewind(run: Run, ticks: number): void {
  run.context.time.rewind(ticks)
  run.step()
}

/** Milliseconds a tick, in each round. */
async function measure(
  scene: Scene,
  physics: EngineName,
): Promise<Record<'plain' | 'keeping' | 'rewinding' | 'again', number[]>> {
  const [plain, keeping] = [await start(scene, physics, undefined), await start(scene, physics, { seconds: 5 })]
  const aTick = async (work: () => void): Promise<number> => (await milliseconds(work)) / TICKS
  for (const run of [plain, keeping]) run.step(TICKS)
  const costs = await sideBySide(
    {
      plain: () => aTick(() => plain.step(TICKS)),
      keeping: () => aTick(() => keeping.step(TICKS)),
      async rewinding() {
        const hash = keeping.hash()
        // It takes in the first tick forward, in which the engine catches up.
        const cost = await aTick(() => {
          for (let left = TICKS - 1; left > 0; left--) rewind(keeping, 1)
          keeping.step()
        })
        keeping.step(TICKS - 2)
        if (keeping.hash() !== hash) throw new Error(`${scene.name} went on otherwise after a rewind on ${physics}.`)
        return cost
      },
      async again() {
        let cost = 0
        for (let done = 0; done < TICKS; done += ROLLED_BACK) {
          keeping.step()
          cost += await aTick(() => {
            rewind(keeping, ROLLED_BACK)
            keeping.step(ROLLED_BACK)
          })
        }
        return cost
      },
    },
    ROUNDS,
  )
  for (const run of [plain, keeping]) run.dispose()
  return costs
}

async function rowsOf(scene: Scene): Promise<Row[]> {
  const measured: [EngineName, Awaited<ReturnType<typeof measure>>][] = []
  for (const engine of scene.engines) measured.push([engine, await measure(scene, engine)])
  type Costs = (typeof measured)[number][1]
  /** The ratio is that of the worst engine. */
  function row(
    work: string,
    beside: string,
    target: number,
    ours: keyof Costs,
    theirs: keyof Costs,
    bound = (ms: number): number => ms,
  ): Row {
    const each = measured.map(([, costs]) => ratios(costs[ours], costs[theirs].map(bound)))
    const figures = measured.map(
      ([engine, costs]) =>
        `${engine} ${median(costs[ours]).toPrecision(2)} beside ${median(costs[theirs]).toPrecision(2)}`,
    )
    const [worst] = each.toSorted((a, b) => median(b) - median(a))
    return {
      work: `${work}, with ${scene.name}`,
      beside,
      target,
      ratios: worst,
      detail: `ms a tick: ${figures.join(', ')}`,
    }
  }
  const allowed = (ms: number): number => Math.max(1.5 * ms, ms + ALLOWED_EXTRA_MS)
  return [
    row('A rewinding tick', 'a forward one', 3, 'rewinding', 'keeping'),
    row('A tick that keeps history', '1.5 times one that does not, or 0.5 ms more', 1, 'keeping', 'plain', allowed),
    row('Going back eight ticks and running them again', 'eight ticks', 1.5, 'again', 'keeping'),
  ]
}

export default {
  async run(report) {
    for (const scene of SCENES)
      if (scene.name.includes(process.env.SCENE ?? '')) for (const row of await rowsOf(scene)) report(row)
  },
} satisfies Benchmark
