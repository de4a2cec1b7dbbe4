// Many collisions at once, or in quick succession.
import { hypot } from '../../math/portable-math.ts'
import type { Entity } from '../../renderer/sim/api/entity.ts'
import type { Scene } from '../harness/scene.ts'
import { energyOf, maxOf, maxSpeed, spawnRoom } from './measures.ts'
import { Random } from './random.ts'

const ELASTIC = { restitution: 1, friction: 0 } as const

export function elasticGas(count: number, seconds: number): Scene {
  return {
    name: `${count} frictionless boxes at restitution 1 keep their energy for ${seconds} s`,
    needs: ['polygons'],
    play(harness) {
      const { scale } = harness
      const size = 20 * scale
      const random = new Random(count)
      harness.turnOnGravity()
      spawnRoom(harness, 400 * scale, 40 * scale)
      const boxes = Array.from({ length: count }, (_, index) => {
        const [x, y] = [-170 + (index % 10) * 36, -150 + Math.floor(index / 10) * 50]
        const body = { ...ELASTIC, vx: random.between(-200, 200), vy: random.between(-200, 200) }
        return harness.spawn({ box: [size, size] }, x * scale, y * scale, body)
      })
      const energy = (): number => boxes.reduce((sum, box) => sum + energyOf(box, (size * size) / 6, 190 * scale), 0)
      const start = energy()
      let least = 1
      const greatest = harness.maxOver(seconds, () => {
        const ratio = energy() / start
        least = Math.min(least, ratio)
        return ratio
      })
      harness.near('greatest energy ⁄ energy at the start', Math.max(1, greatest), 1, 0.1)
      harness.near('least energy ⁄ energy at the start', least, 1, 0.2)
    },
  }
}

/** Newton's cradle, without the strings. The count includes the ball that strikes, and `speed` is in px/s. */
export function rowOfBalls(count: number, speed: number): Scene {
  return {
    name: `a row of ${count} balls passes on a blow at ${speed} px/s`,
    needs: [],
    play(harness) {
      const { scale } = harness
      const balls = Array.from({ length: count }, (_, index) =>
        harness.spawn({ circle: 20 * scale }, (index > 0 ? 41 * index : -100) * scale, 0, {
          ...ELASTIC,
          vx: index > 0 ? 0 : speed,
        }),
      )
      harness.play(1 + ((100 + count) * scale) / speed)
      harness.nearPercent('velocity of the last ball (px/s)', balls[count - 1].vx, speed, 3)
      harness.atMost('greatest speed of the others (px/s)', maxSpeed(balls.slice(0, -1)), 0.03 * speed)
    },
  }
}

export function oneSpot(count: number): Scene {
  return {
    name: `${count} balls that are spawned on one spot part gently`,
    needs: [],
    play(harness) {
      const radius = 10 * harness.scale
      const maxPartingSpeed = 200 * Math.max(1, harness.scale)
      const balls = Array.from({ length: count }, () => harness.spawn({ circle: radius }, 0, 0))
      const speed = harness.maxOver(2, () => maxSpeed(balls))
      const overlap = maxOf(balls, (a) => maxOf(balls, (b) => (a === b ? 0 : 2 * radius - hypot(a.x - b.x, a.y - b.y))))
      harness.atMost('greatest speed (px/s)', speed, maxPartingSpeed)
      harness.atMost('deepest overlap after 2 s (px)', overlap, radius / 10)
      harness.atMost('greatest mean speed (px/s)', maxOf(balls, ({ x, y }) => hypot(x, y)) / 2, maxPartingSpeed)
    },
  }
}

/** Sixty boxes a second are dropped into a square drum with thin walls, which turns at 1 rad/s. */
export function drum(count: number, seconds: number): Scene {
  return {
    name: `${count} small boxes stay in a turning drum for ${seconds} s`,
    needs: ['polygons'],
    play(harness) {
      const { scale } = harness
      const [half, wall] = [200 * scale, 10 * scale]
      const compound = [-half, half].flatMap((offset) => [
        { box: [2 * half, wall] as const, y: offset },
        { box: [wall, 2 * half] as const, x: offset },
      ])
      harness.turnOnGravity()
      harness.spawn({ compound }, 0, 0, { type: 'kinematic', spin: 1 })
      const boxes: Entity[] = []
      harness.play(seconds, (elapsed) => {
        while (boxes.length < Math.min(count, 60 * elapsed)) {
          boxes.push(harness.spawn({ box: [8 * scale, 8 * scale] }, ((boxes.length % 10) * 12 - 60) * scale, 0))
        }
      })
      harness.count('boxes that escaped', boxes.filter(({ x, y }) => !(hypot(x, y) < 1.5 * half)).length, 0)
    },
  }
}
