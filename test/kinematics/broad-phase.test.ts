import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DynamicGrid } from '../../math/spatial-hash/dynamic-grid.ts'

const overlaps = (a, b) => a[0] <= b[2] && a[2] >= b[0] && a[1] <= b[3] && a[3] >= b[1]
const side = fc.oneof({ weight: 8, arbitrary: fc.integer({ min: 8, max: 17 }) }, fc.integer({ min: 0, max: 700 }))
const place = fc.integer({ min: -200, max: 200 })
const item = fc.record({ x: place, y: place, width: side, height: side, layer: fc.constantFrom(1, 1, 1, 0x8000) })
const scene = fc.tuple(fc.array(item, { maxLength: 300, size: 'max' }), fc.constantFrom(0, 0.5, -1e6, 1e12))

test('the grid finds just the boxes that comparing all with all does, each once, and again when it is refilled', () => {
  const grid = new DynamicGrid()
  const check = ([items, origin]) => {
    const boxes = items.map(({ x, y, width, height }) => [x, y, x + width, y + height].map((at) => at + origin))
    const flat = Float64Array.from(boxes.flat())
    grid.fill(
      items.length,
      flat,
      Uint16Array.from(items, ({ layer }) => layer),
      new Uint16Array(items.length).fill(0xffff),
    )
    const partners = boxes.map((_, index) => [index])
    grid.pairUp({ pair: (one, other) => partners[one].push(other) + partners[other].push(one) })
    const expected = boxes.map((box) => [...boxes.keys()].filter((other) => overlaps(box, boxes[other])))
    const searched = boxes.map((_, index) => [...grid.found.items.subarray(0, grid.search(flat, 4 * index, 0xffff))])
    const text = (lists) => lists.map((list) => list.sort((a, b) => a - b).join()).join('\n')
    expect(text(partners)).toBe(text(expected))
    expect(text(searched)).toBe(text(expected))
  }
  fc.assert(fc.property(scene, check), { seed: 1, numRuns: 150 })
})
