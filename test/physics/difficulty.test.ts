import { expect, test } from 'vitest'
import { Difficulty } from '../../physics-adapters/corrections/difficulty.ts'

const RULE = { usual: 4, max: 32, chainLength: 1, jointMassRatio: 2, contactMassRatio: 1 }

/** Bodies of these masses, each above the one before. 0 is a static body. */
function world(masses, asleep = new Set()) {
  const poses = Float64Array.from(masses.flatMap((_, id) => [0, -10 * id, 0]))
  const difficulty = new Difficulty({ poses }, { isAsleep: (id) => asleep.has(id) })
  difficulty.setGravity(0, 1000)
  for (const [id, mass] of masses.entries()) difficulty.addBody(id, { type: mass ? 'dynamic' : 'static', mass })
  return difficulty
}

function measures(difficulty) {
  difficulty.measure()
  return [difficulty.chainLength, difficulty.jointMassRatio, difficulty.contactMassRatio]
}

test('a plain pile takes the usual substeps, and more in proportion when a tick is longer', () => {
  const pile = world([0, 1, 2, 3, 9])
  for (let id = 0; id < 4; id++) pile.began(id, id + 1)
  expect([120, 60, 20, 10, 1].map((rate) => pile.substeps(RULE, 1 / rate))).toEqual([4, 4, 12, 24, 32])
})

test('a bridge is as long as its joints, in whatever order they were made, until one goes', () => {
  const bridge = world([...Array(99).fill(1), 0])
  for (let made = 0; made < 100; made++) {
    const id = (37 * made + 50) % 100
    bridge.addJoint(id, { type: 'pin', a: id - 1, b: id })
  }
  expect(measures(bridge)).toEqual([100, 1, 1])
  expect(bridge.substeps(RULE, 1 / 60)).toBe(10)
  bridge.removeJoint(30)
  expect(measures(bridge)).toEqual([69, 1, 1])
})

test('a mass ratio counts across rigid joints, but not across a spring or while the bodies sleep', () => {
  const asleep = new Set()
  const chain = world([1, 5, 25, 900], asleep)
  chain.addJoint(0, { type: 'rope', a: 0, b: 1 })
  chain.addJoint(1, { type: 'weld', a: 1, b: 2 })
  chain.addJoint(2, { type: 'spring', a: 2, b: 3 })
  expect(measures(chain)).toEqual([2, 25, 1])
  for (const id of [0, 1, 2]) asleep.add(id)
  expect(measures(chain)).toEqual([0, 1, 1])
})

test('a heavy body counts while it lies on a light one, and not beneath it', () => {
  const stack = world([1, 100, 0.1])
  stack.began(0, 1)
  stack.began(1, 0)
  stack.began(1, 2)
  expect(measures(stack)).toEqual([0, 1, 100])
  stack.ended(0, 1)
  expect(measures(stack)).toEqual([0, 1, 100])
  stack.removeBody(0)
  stack.addBody(0, { type: 'dynamic', mass: 1 })
  expect(measures(stack)).toEqual([0, 1, 1])
  stack.setGravity(0, -1000)
  expect(measures(stack)).toEqual([0, 1, 1000])
})
