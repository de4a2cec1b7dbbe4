import { cos, sin } from '../../math/portable-math.ts'
import type { Entity } from '../../renderer/sim/api/entity.ts'
import type { Harness } from '../harness/harness.ts'
import { RATES, RATES_AND_SIZES, type Scene } from '../harness/scene.ts'

/** Drops a ball, and returns how high it rises after each bounce. */
function rebounds(harness: Harness, height: number, restitution: number, seconds: number): number[] {
  const radius = 20 * harness.scale
  harness.floor()
  const ball = harness.spawn({ circle: radius }, 0, -radius - height, { restitution })
  const peaks: number[] = []
  let { y, vy } = ball
  harness.play(seconds, () => {
    if (vy < 0 && ball.vy >= 0) peaks.push(-Math.min(y, ball.y) - radius)
    y = ball.y
    vy = ball.vy
  })
  return peaks
}

function twins(harness: Harness, restitution: number, massRatio: number): [Entity, Entity] {
  const radius = 20 * harness.scale
  const first = harness.spawn({ circle: radius }, -2 * radius - 47, 0, { vx: 300, restitution })
  const second = harness.spawn({ circle: radius }, 0, 0, { mass: first.mass * massRatio, restitution })
  harness.play(0.5)
  return [first, second]
}

/** Restitution and momentum. */
export const bounces: readonly Scene[] = [
  {
    name: 'a ball dropped 300 px at restitution 0.8 rises 192 px',
    needs: ['polygons'],
    also: RATES_AND_SIZES,
    play(harness) {
      harness.nearPercent('rise (px)', rebounds(harness, 300, 0.8, 1.6)[0], 192, 6 * harness.tickScale)
    },
  },
  {
    name: 'a ball at restitution 1 keeps its height over ten bounces',
    needs: ['polygons'],
    also: RATES,
    play(harness) {
      const peaks = rebounds(harness, 200, 1, 14).slice(0, 10)
      harness.nearPercent('tenth rise (px)', peaks[9], 200, 6 * harness.tickScale)
      harness.nearPercent('highest rise (px)', Math.max(...peaks), 200, 6 * harness.tickScale)
    },
  },
  {
    name: 'a ball at restitution 0.7 comes to rest',
    needs: ['polygons'],
    also: RATES,
    play(harness) {
      harness.floor()
      const ball = harness.spawn({ circle: 20 }, 0, -70, { restitution: 0.7 })
      harness.play(3)
      const stir = harness.maxOver(0.5, () => Math.abs(ball.y + 20))
      harness.near('furthest from resting (px)', stir, 0, 0.5)
    },
  },
  {
    name: 'a ball at 20 px/s comes back from a wall at restitution 1',
    needs: ['polygons'],
    also: RATES_AND_SIZES,
    play(harness) {
      harness.spawn({ box: [100, 2000] }, 50, 0, { type: 'static' })
      const ball = harness.spawn({ circle: 20 * harness.scale }, -20 * harness.scale - 5.1, 0, {
        vx: 20,
        restitution: 1,
      })
      harness.play(1)
      harness.nearPercent('velocity (px/s)', ball.vx, -20, 3)
    },
  },
  {
    name: 'a ball is mirrored by a slanted wall, at the greater of their restitutions',
    needs: ['polygons'],
    also: RATES,
    play(harness) {
      const angle = 0.5
      harness.spawn({ box: [40, 2000] }, 200, 0, { type: 'static', friction: 0, restitution: 0.9 }, angle)
      const ball = harness.spawn({ circle: 10 }, 0, 0, { vx: 400, restitution: 0.2 })
      harness.play(1)
      harness.nearPercent(
        'velocity off the wall (px/s)',
        ball.vx * cos(angle) + ball.vy * sin(angle),
        -360 * cos(angle),
        3,
      )
      harness.nearPercent('velocity along it (px/s)', ball.vx * sin(angle) - ball.vy * cos(angle), 400 * sin(angle), 3)
    },
  },
  {
    name: 'a ball at 300 px/s hands its speed to its twin at restitution 1',
    needs: [],
    // Small twins pass each other within a tick at this speed, as bodies may that are not bullets.
    also: RATES_AND_SIZES.filter(({ scale }) => scale >= 1),
    play(harness) {
      const [first, second] = twins(harness, 1, 1)
      harness.nearPercent("twin's speed (px/s)", second.vx, 300, 3)
      harness.near('speed left (px/s)', first.vx, 0, 9)
    },
  },
  {
    name: 'a ball shares its momentum with one of three times its mass at restitution 0',
    needs: [],
    also: RATES,
    play(harness) {
      const [first, second] = twins(harness, 0, 3)
      harness.nearPercent('speed of the heavy one (px/s)', second.vx, 75, 3)
      harness.nearPercent('momentum over the first mass (px/s)', first.vx + 3 * second.vx, 300, 0.1)
    },
  },
  {
    name: 'a kinematic bat sends a ball off at twice its own speed',
    needs: [],
    play(harness) {
      const bat = harness.spawn({ circle: 30 }, -81, 0, { type: 'kinematic', vx: 200 })
      const ball = harness.spawn({ circle: 20 }, 0, 0, { restitution: 1 })
      harness.play(0.5)
      harness.nearPercent("ball's speed (px/s)", ball.vx, 400, 3)
      harness.nearPercent("bat's speed (px/s)", bat.vx, 200, 0.001)
    },
  },
]
