import { exp, hypot } from '../../math/portable-math.ts'
import { GRAVITY } from '../harness/harness.ts'
import { RATES, RATES_AND_SIZES, type Scene } from '../harness/scene.ts'

/** Force fields reach an adapter as forces, sampled by what it says of its `substeps`. */
export const fields: readonly Scene[] = [
  {
    name: 'a uniform field accelerates every mass alike',
    needs: [],
    also: RATES_AND_SIZES,
    play(harness) {
      const ball = harness.spawn({ circle: 20 * harness.scale }, 0, 0)
      harness.world.field({ type: 'uniform', acceleration: [300, 0] })
      harness.play(1)
      harness.nearPercent('speed after 1 s (px/s)', ball.vx, 300, 0.1)
    },
  },
  {
    name: 'a circular orbit in a point field keeps its radius for five turns',
    needs: [],
    also: RATES,
    play(harness) {
      const [radius, speed] = [100, 150]
      const planet = harness.spawn({ circle: 2 }, radius, 0, { vy: speed })
      harness.world.field({ type: 'point', at: [0, 0], strength: speed * speed * radius })
      const stray = harness.maxOver((5 * 2 * Math.PI * radius) / speed, () =>
        Math.abs(hypot(planet.x, planet.y) - radius),
      )
      harness.near('furthest from 100 px (px)', stray, 0, 2 * harness.tickScale)
    },
  },
  {
    name: 'linear drag brings a body to the speed of the wind',
    needs: [],
    also: RATES,
    play(harness) {
      const ball = harness.spawn({ circle: 10 }, 0, 0)
      harness.world.field({ type: 'drag', linear: 2, wind: [100, 0] })
      harness.play(1)
      harness.nearPercent('speed after 1 s (px/s)', ball.vx, 100 * (1 - exp(-2)), 0.5)
    },
  },
  {
    name: 'quadratic drag gives a fall its terminal speed',
    needs: [],
    also: RATES,
    play(harness) {
      harness.turnOnGravity()
      const ball = harness.spawn({ circle: 10 }, 0, 0)
      harness.world.field({ type: 'drag', quadratic: 0.025 })
      harness.play(2)
      harness.nearPercent('terminal speed (px/s)', ball.vy, Math.sqrt(GRAVITY / 0.025), 0.5)
    },
  },
]
