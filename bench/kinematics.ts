// Our own engine. `PART=garbage npm run bench -- kinematics` runs one part.
import type { Benchmark } from './benchmark.ts'
import { collisions } from './kinematics/collisions.ts'
import { falling } from './kinematics/falling.ts'
import { garbage } from './kinematics/garbage.ts'
import { scaling } from './kinematics/scaling.ts'

const PARTS = { falling, collisions, scaling, garbage }

export default {
  async run(report) {
    for (const [name, part] of Object.entries(PARTS))
      if ((process.env.PART ?? name) === name) for (const row of await part()) report(row)
  },
} satisfies Benchmark
