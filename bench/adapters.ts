// A whole tick on each rigid-body engine, beside a yardstick's step alone, as its manual would run it.
// To run fewer rows: ENGINE=rapier SCENE=pile BODIES=1000 BESIDE=bare npm run bench -- adapters
import type { EngineName } from 'evenstep'
import { bareBox2d } from './adapters/bare/box2d.ts'
import { bareMatter, phaserMatter } from './adapters/bare/matter.ts'
import { barePlanck } from './adapters/bare/planck.ts'
import { bareRapier } from './adapters/bare/rapier.ts'
import { ours } from './adapters/ours.ts'
import { type Entrant, FULL, isAsked, race, type Schedule, SHORT } from './adapters/race.ts'
import { type Scene, scenes } from './adapters/scenes.ts'
import type { Benchmark } from './benchmark.ts'

const COUNTS = [1000, 5000]

interface Match {
  readonly engine: EngineName
  readonly beside: string
  readonly theirs: Entrant
  readonly target: number
  readonly schedule: Schedule
  /** Unless given, every scene. */
  readonly scene?: keyof typeof scenes
}

const ourRapier: Entrant = (scene) => ours('rapier', scene)

const MATCHES: readonly Match[] = [
  { engine: 'box2d', beside: 'bare Box2D', theirs: bareBox2d, target: 1.15, schedule: FULL },
  { engine: 'box2d', beside: 'our `rapier`', theirs: ourRapier, target: 0.4, schedule: FULL, scene: 'pile' },
  { engine: 'box2d', beside: "Phaser's matter physics", theirs: phaserMatter, target: 1 / 3, schedule: SHORT },
  { engine: 'box2d', beside: 'bare planck', theirs: barePlanck, target: 0.07, schedule: SHORT },
  { engine: 'rapier', beside: 'bare Rapier', theirs: bareRapier, target: 1.25, schedule: FULL },
  { engine: 'planck', beside: 'bare planck', theirs: barePlanck, target: 1.5, schedule: SHORT, scene: 'pile' },
  { engine: 'matter', beside: 'bare matter-js', theirs: bareMatter, target: 1.5, schedule: SHORT, scene: 'pile' },
]

const benchmark: Benchmark = {
  async run(report) {
    for (const { engine, beside, theirs, scene, ...rest } of MATCHES) {
      if (!isAsked('ENGINE', engine) || !isAsked('BESIDE', beside)) continue
      const entrants = [(each: Scene) => ours(engine, each), theirs] as const
      const match = { ...rest, names: [`\`${engine}\``, beside] as const, entrants }
      for (const [name, makeScene] of Object.entries(scenes)) {
        if ((scene ?? name) !== name || !isAsked('SCENE', name)) continue
        for (const count of COUNTS) if (isAsked('BODIES', count)) report(await race(match, makeScene, count))
      }
    }
  },
}

export default benchmark
