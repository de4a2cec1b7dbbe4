// What Evenstep adds to matter-js and planck as they are: the 'matter-js' engine, and a world that a game builds itself.
// To run fewer rows: ENGINE=evenstep/planck SCENE=pile BODIES=1000 npm run bench -- own-physics
import { matterSystem } from 'evenstep/matter'
import { planckSystem } from 'evenstep/planck'
import { simulate } from 'evenstep/testing'
import { bareMatter } from './adapters/bare/matter.ts'
import { barePlanck } from './adapters/bare/planck.ts'
import { ours } from './adapters/ours.ts'
import { isAsked, race, type Schedule, SHORT } from './adapters/race.ts'
import { type Contender, PX_PER_METRE, type Scene, scenes } from './adapters/scenes.ts'
import type { Benchmark } from './benchmark.ts'

const TARGET = 1.15
const COUNTS = [1000, 5000]
const MATTER_SCHEDULE: Schedule = { warmUp: 1000, settling: 20, rounds: 7, ticks: 3 }

/** The very world that the bare side builds, stepped by the system. */
async function ownMatter(scene: Scene): Promise<Contender> {
  const { engine, turnWalls, depths } = await bareMatter(scene)
  const game = { systems: [matterSystem({ setup: () => engine })], setup: () => ({}), tick: turnWalls }
  const run = await simulate(game)
  return { tick: () => run.step(), depths, dispose: () => run.dispose() }
}

async function ownPlanck(scene: Scene): Promise<Contender> {
  const { world, depths } = await barePlanck(scene)
  const game = { systems: [planckSystem({ setup: () => world, scale: PX_PER_METRE, yUp: false })], setup: () => ({}) }
  const run = await simulate(game)
  return { tick: () => run.step(), depths, dispose: () => run.dispose() }
}

const MATCHES = [
  ['`matter-js`', (scene: Scene) => ours('matter-js', scene), 'bare matter-js', bareMatter, MATTER_SCHEDULE],
  ['`evenstep/matter`', ownMatter, 'bare matter-js', bareMatter, MATTER_SCHEDULE],
  ['`evenstep/planck`', ownPlanck, 'bare planck', barePlanck, SHORT],
] as const

const benchmark: Benchmark = {
  async run(report) {
    for (const [name, entrant, beside, theirs, schedule] of MATCHES) {
      const match = { names: [name, beside], entrants: [entrant, theirs], target: TARGET, schedule } as const
      for (const [scene, makeScene] of Object.entries(scenes)) {
        if (!isAsked('ENGINE', name) || !isAsked('SCENE', scene)) continue
        for (const count of COUNTS) if (isAsked('BODIES', count)) report(await race(match, makeScene, count))
      }
    }
  },
}

export default benchmark
