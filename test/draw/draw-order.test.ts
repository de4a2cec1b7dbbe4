import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DrawOrder } from '../../renderer/draw/layout/draw-order.ts'
import { emptyPicture } from '../../renderer/sim/picture/empty-picture.ts'
import type { Appearance } from '../../renderer/sim/picture/picture.ts'

const SLOTS = 40
const looks = [undefined, ...[-1, 0, 0, 2].map((depth) => ({ layer: { depth } }) as Appearance)]
const change = fc.record({
  slot: fc.nat(SLOTS - 1),
  respawn: fc.boolean(),
  look: fc.constantFrom(...looks),
  depth: fc.integer({ min: -2, max: 2 }),
})

test('after any spawns, removals and changes of depth, the order is that of a full sort', () => {
  const ticks = fc.array(fc.array(change, { maxLength: 30 }), { maxLength: 12 })
  const property = fc.property(ticks, (changesByTick) => {
    const picture = emptyPicture(SLOTS)
    const { ids, depths, appearances } = picture
    const order = new DrawOrder()
    let nextId = 1
    for (const changes of changesByTick) {
      for (const { slot, respawn, look, depth } of changes) {
        picture.count = Math.max(picture.count, slot + 1)
        if (respawn || ids[slot] === 0) ids[slot] = nextId++
        appearances[slot] = look
        depths[slot] = depth
      }
      picture.castRevision++
      expect(order.update(picture)).toBe(true)
      expect(order.update(picture)).toBe(false)
      const layerDepth = (slot: number) => appearances[slot]?.layer.depth ?? 0
      const sorted = [...ids.keys()]
        .filter((slot) => appearances[slot])
        .sort((a, b) => layerDepth(a) - layerDepth(b) || depths[a] - depths[b] || ids[a] - ids[b])
      expect([...order.slots.subarray(0, order.count)]).toEqual(sorted)
    }
  })
  fc.assert(property, { seed: 1, numRuns: 200 })
})
