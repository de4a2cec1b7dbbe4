// What Evenstep adds to an engine's own step. `ENGINE=rapier npm run bench -- adapters` runs one engine.
import { simulate } from 'evenstep/testing'
import { bare } from './adapters/bare.ts'
import { BOX_PX, BOXES, boxes, FRICTION, GRAVITY, meanHeight, type Pile, walls } from './adapters/pile.ts'
import { type Benchmark, median, type Row, ratios, sideBySide } from './benchmark.ts'

type Engine = keyof typeof bare

const TARGETS: Record<Engine, number> = { matter: 1.5, planck: 1.15, rapier: 1.15 }
const SETTLING_TICKS = 180
const TICKS_PER_ROUND = 30
const ROUNDS = 15

async function throughEvenstep(physics: Engine): Promise<Pile> {
  const run = await simulate({
    physics,
    gravity: [0, GRAVITY],
    setup({ world }) {
      const fixed = { type: 'static', friction: FRICTION } as const
      for (const { x, y, width, height } of walls) world.spawn({ x, y, shape: { box: [width, height] }, body: fixed })
      const body = { friction: FRICTION, canSleep: false }
      for (const place of boxes) world.spawn({ ...place, tag: 'box', shape: { box: [BOX_PX, BOX_PX] }, body })
      return {}
    },
  })
  return {
    tick: () => run.step(),
    height: () => meanHeight(run.world.all('box'), ({ y }) => y),
    dispose: () => run.dispose(),
  }
}

/** In CPU time, which takes in the garbage collector's threads. */
function millisecondsPerTick(pile: Pile, ticks: number): number {
  const start = process.cpuUsage()
  for (let tick = 0; tick < ticks; tick++) pile.tick()
  const { user, system } = process.cpuUsage(start)
  return (user + system) / 1000 / ticks
}

async function compare(engine: Engine): Promise<Row> {
  const piles = [await throughEvenstep(engine), await bare[engine]()]
  for (const pile of piles) millisecondsPerTick(pile, SETTLING_TICKS)
  const [ours, theirs] = piles.map((pile) => () => millisecondsPerTick(pile, TICKS_PER_ROUND))
  const costs = await sideBySide({ ours, theirs }, ROUNDS)
  const times = [costs.ours, costs.theirs].map((each) => median(each).toFixed(2)).join(' beside ')
  const heights = piles.map((pile) => pile.height().toFixed(0)).join(' and ')
  for (const pile of piles) pile.dispose()
  return {
    work: `A tick of ${BOXES.toLocaleString('en-GB')} piled boxes on \`${engine}\``,
    beside: 'the bare engine, with the same steps and iterations',
    target: TARGETS[engine],
    ratios: ratios(costs.ours, costs.theirs),
    detail: `${times} ms; boxes ${heights} px high on average`,
  }
}

const benchmark: Benchmark = {
  async run() {
    const rows: Row[] = []
    for (const engine of Object.keys(bare) as Engine[]) {
      if ((process.env.ENGINE ?? engine) === engine) rows.push(await compare(engine))
    }
    return rows
  },
}

export default benchmark
