// Many bodies that never meet. The benchmark times these at two sizes, to find costs that grow faster than the count.
import type { Scene } from '../harness/scene.ts'
import { maxOf } from './measures.ts'

const SECONDS = 0.5

/** One column, which is the worst case for a broad phase that sorts along x. */
export function tallLevel(count: number): Scene {
  return {
    name: `a column of ${count} bodies moves freely`,
    needs: ['polygons'],
    play(harness) {
      const boxes = Array.from({ length: count }, (_, index) =>
        harness.spawn({ box: [10, 10] }, 0, 30 * index, { vy: 10 }),
      )
      harness.play(SECONDS)
      const error = maxOf(boxes, ({ y }, index) => Math.abs(y - 30 * index - 10 * SECONDS))
      harness.atMost('greatest error in place (px)', error, 0.5)
      harness.count('contacts begun', harness.began, 0)
    },
  }
}

export function manyBullets(count: number): Scene {
  return {
    name: `${count} bullets fly past as many balls`,
    needs: ['bullets'],
    play(harness) {
      const bullets = Array.from({ length: count }, (_, index) => {
        const [x, y] = [(index % 50) * 100, Math.floor(index / 50) * 100]
        harness.spawn({ circle: 8 }, x, y + 50, { vx: 200 })
        return harness.spawn({ circle: 2 }, x, y, { bullet: true, vx: 600 })
      })
      harness.play(SECONDS)
      const error = maxOf(bullets, ({ x }, index) => Math.abs(x - (index % 50) * 100 - 600 * SECONDS))
      harness.atMost('greatest error in place (px)', error, 0.5)
      harness.count('contacts begun', harness.began, 0)
    },
  }
}
