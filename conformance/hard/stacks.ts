// Tall, wide and top-heavy stacks of boxes.
import type { Entity } from '../../renderer/sim/api/entity.ts'
import type { Harness } from '../harness/harness.ts'
import type { Scene } from '../harness/scene.ts'
import { maxSpeed, timeToSleep } from './measures.ts'

/** A stack may be lower than it was built by this share of its height. */
const MAX_SINKING_PERCENT = 2

/** Boxes of that size on the floor, every other one `offset` px to the right. */
function spawnTower(harness: Harness, count: number, size: number, offset: number): Entity[] {
  harness.floor()
  return Array.from({ length: count }, (_, level) =>
    harness.spawn({ box: [size, size] }, (level % 2) * offset, -(level + 0.5) * size),
  )
}

export function unevenTower(count: number): Scene {
  return {
    name: `a tower of ${count} boxes, offset in turn, stands and sleeps`,
    needs: ['polygons', 'sleeping'],
    play(harness) {
      const size = 30 * harness.scale
      const boxes = spawnTower(harness, count, size, harness.scale)
      const top = boxes[count - 1]
      const { x, y } = top
      const seconds = timeToSleep(harness, boxes, 10)
      harness.near('sideways drift of the top (px)', top.x - x, 0, size / 6)
      harness.nearPercent('height of the top (px)', -top.y, -y, MAX_SINKING_PERCENT)
      harness.atMost('time until all sleep (s)', seconds, 10)
    },
  }
}

/** For low tick rates. */
export function restingTower(count: number): Scene {
  return {
    name: `a tower of ${count} boxes is at rest`,
    needs: ['polygons'],
    play(harness) {
      const size = 40 * harness.scale
      const boxes = spawnTower(harness, count, size, 0)
      harness.play(8)
      const speed = harness.maxOver(2, () => maxSpeed(boxes))
      harness.atMost('greatest speed from 8 to 10 s (px/s)', speed, 1)
      harness.nearPercent('height of the top (px)', -boxes[count - 1].y, (count - 0.5) * size, MAX_SINKING_PERCENT)
    },
  }
}

export function pyramid(rows: number): Scene {
  return {
    name: `a pyramid of ${rows} rows stands and sleeps`,
    needs: ['polygons', 'sleeping'],
    play(harness) {
      const size = 20 * harness.scale
      harness.floor()
      const boxes = Array.from({ length: rows }, (_, row) =>
        Array.from({ length: rows - row }, (_, index) =>
          harness.spawn({ box: [size, size] }, (index - (rows - 1 - row) / 2) * 1.05 * size, -(row + 0.5) * size),
        ),
      ).flat()
      const top = boxes[boxes.length - 1]
      const seconds = timeToSleep(harness, boxes, 15)
      harness.near('sideways drift of the top (px)', top.x, 0, 2 * Math.max(1, harness.scale))
      harness.nearPercent('height of the top (px)', -top.y, (rows - 0.5) * size, MAX_SINKING_PERCENT)
      harness.atMost('time until all sleep (s)', seconds, 15)
    },
  }
}

export function heavyOnLight(lightBoxes: number, massRatio: number): Scene {
  return {
    name: `a tower of ${lightBoxes} boxes holds one that is ${massRatio} times as heavy`,
    needs: ['polygons'],
    play(harness) {
      const size = 40 * harness.scale
      const light = spawnTower(harness, lightBoxes, size, 0)
      const height = (lightBoxes + 0.5) * size
      const heavy = harness.spawn({ box: [size, size] }, 0, -height, { mass: massRatio * light[0].mass })
      harness.play(8)
      harness.near('height of the heavy box (px)', -heavy.y, height, size / 10)
      harness.near('its sideways drift (px)', heavy.x, 0, size / 10)
      harness.atMost('greatest speed (px/s)', maxSpeed([heavy, ...light]), 5)
    },
  }
}
