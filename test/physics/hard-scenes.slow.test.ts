import { conformanceCases, generatedCase, hardCases } from 'evenstep/conformance'
import { expect, test } from 'vitest'
import { engines } from '../../physics-adapters/registry/engines.ts'
import { heldEngineNames, testOnHeldEngines, testSwitches } from '../support/hard-scenes.ts'

testOnHeldEngines([...hardCases.filter(({ slow }) => !slow), ...[1, 2, 3, 4].map(generatedCase)])

// Each engine is left once and entered once. The soak has every pair.
const ring = heldEngineNames.map((from, index) => [from, heldEngineNames[(index + 1) % heldEngineNames.length]])
testSwitches(ring, 16, 2)

test('every hard case has a name of its own, and none is among the textbook cases', () => {
  const names = [...hardCases, ...conformanceCases].map(({ name }) => name)
  expect(new Set(names).size).toBe(names.length)
})

test('a generated case is the same each time that it is played', async () => {
  const { adapter } = await engines.kinematics.module()
  const poses = []
  const create = (motion) => {
    poses.push(motion)
    return adapter.create(motion)
  }
  const { run } = generatedCase(1)
  for (const play of [run, run, generatedCase(3).run]) await play({ ...adapter, create }).catch(() => {})
  expect(poses[0].poses).toEqual(poses[1].poses)
  expect(poses[0].poses).not.toEqual(poses[2].poses)
})

test('a generated case notices an engine that makes energy', async () => {
  const { adapter } = await engines.kinematics.module()
  const create = (motion) => {
    const engine = adapter.create(motion)
    const setGravity = engine.setGravity.bind(engine)
    return Object.assign(engine, { setGravity: (x, y) => setGravity(x, 2 * y) })
  }
  await expect(generatedCase(1).run({ ...adapter, create })).rejects.toThrow('energy gained')
})
