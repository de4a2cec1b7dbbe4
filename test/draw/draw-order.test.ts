import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DrawOrder } from '../../renderer/draw/layout/draw-order.ts'
import { ChangedSlots, logChange } from '../../renderer/sim/picture/change-log.ts'
import { emptyPicture } from '../../renderer/sim/picture/empty-picture.ts'
import { type Appearance, type Picture, POSE } from '../../renderer/sim/picture/picture.ts'
import { seededRandom } from '../support/random.ts'

const SLOTS = 80
const lookOn = (depth: number, sortsByY: boolean) => ({ layer: { depth, sortsByY } }) as Appearance
const looks = [undefined, lookOn(-1, false), lookOn(0, true), lookOn(0, true), lookOn(0, false), lookOn(2, false)]
const change = fc.record({
  slot: fc.nat(SLOTS - 1),
  what: fc.constantFrom('spawn', 'spawn', 'look', 'depth', 'y', 'unlogged look'),
  look: fc.constantFrom(...looks),
  parent: fc.integer({ min: -SLOTS, max: SLOTS }),
  value: fc.oneof(fc.integer({ min: -2, max: 2 }), fc.double({ noNaN: true, min: -1e300, max: 1e300 })),
})

/** The order as the manual gives it, by the language's own sort. */
function fullSort({ ids, appearances, parents, depths, poses }: Picture): number[] {
  const keysOf = (slot: number) => {
    const { depth, sortsByY } = appearances[slot].layer
    let [root, relative] = [slot, 0]
    for (; sortsByY && parents[root] >= 0; root = parents[root]) relative += depths[root]
    return [depth, depths[root], sortsByY ? poses[root * POSE + 1] : Infinity, ids[root], relative, ids[slot]]
  }
  const keyed = [...ids.keys()].filter((slot) => appearances[slot]).map((slot) => ({ slot, keys: keysOf(slot) }))
  keyed.sort((a, b) => {
    const level = a.keys.findIndex((key, at) => key !== b.keys[at])
    return a.keys[level] < b.keys[level] ? -1 : 1
  })
  return keyed.map(({ slot }) => slot)
}

function follower(picture: Picture) {
  const [order, changes] = [new DrawOrder(), new ChangedSlots()]
  const update = () => {
    changes.read(picture)
    return order.update(picture, changes)
  }
  return { update, slots: () => [...order.slots.subarray(0, order.count)] }
}

test('after any spawns, removals, moves and changes of depth, the order is that of a full sort', () => {
  const ticks = fc.array(fc.array(change, { maxLength: 90, size: 'max' }), { maxLength: 8 })
  const property = fc.property(ticks, (changesByTick) => {
    const picture = emptyPicture(SLOTS)
    const { ids, depths, appearances, parents, poses } = picture
    const order = follower(picture)
    let nextId = 1
    parents.fill(-1)
    for (const changes of changesByTick) {
      for (const { slot, what, look, parent, value } of changes) {
        picture.count = Math.max(picture.count, slot + 1)
        if (what === 'spawn' || ids[slot] === 0) {
          ids[slot] = nextId++
          parents[slot] = parent >= 0 && parent < slot && ids[parent] > 0 ? parent : -1
          logChange(picture, slot)
        }
        if (what === 'y') poses[slot * POSE + 1] = value
        else if (what === 'depth') {
          depths[slot] = value
          picture.depthsRevision++
        } else {
          appearances[slot] = look
          if (what === 'unlogged look') picture.structureVersion++
          else logChange(picture, slot)
        }
      }
      picture.revision++
      order.update()
      expect(order.update()).toBe(false)
      expect(order.slots()).toEqual(fullSort(picture))
    }
  })
  fc.assert(property, { seed: 1, numRuns: 100 })
})

test.each<[string, (random: () => number, slot: number) => number]>([
  ['scattered', (random) => 720 * random()],
  ['on the rows of a grid', (random) => 16 * Math.floor(40 * random())],
  ['in a crowd, with one far away', (random, slot) => (slot === 7 ? 1e12 : random())],
  ['at every order of magnitude', (random) => 2 ** (2000 * random() - 1000)],
])('3,000 entities that are %s are sorted by y', (_name, yOf) => {
  const picture = emptyPicture(3000)
  const [order, random] = [follower(picture), seededRandom()]
  Object.assign(picture, { count: 3000, appearances: new Array(3000).fill(looks[2]) })
  picture.parents.fill(-1)
  picture.ids.set(picture.ids.map((_, slot) => 1 + ((slot * 7) % 3001)))
  for (const every of [1, 1, 50]) {
    for (let slot = 0; slot < 3000; slot += every) picture.poses[slot * POSE + 1] = yOf(random, slot)
    picture.revision++
    order.update()
    expect(order.slots()).toEqual(fullSort(picture))
  }
})
