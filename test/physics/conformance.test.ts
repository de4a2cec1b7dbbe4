import { ConformanceError, conformanceCases } from 'evenstep/conformance'
import { describe, expect, test } from 'vitest'
import { engines } from '../../physics-adapters/registry/engines.ts'
import { textbookEngines } from '../support/engines.ts'

describe.each(textbookEngines)('%s', async (engine) => {
  const { adapter } = await engines[engine].module()
  for (const { name, needs, run } of conformanceCases) {
    test.runIf(needs.every((need) => adapter.capabilities.includes(need)))(name, async () => {
      expect(await run(adapter)).not.toHaveLength(0)
    })
  }
})

test('every case has a name of its own', () => {
  expect(new Set(conformanceCases.map(({ name }) => name)).size).toBe(conformanceCases.length)
})

test('an engine with the wrong gravity fails, and is told by how much', async () => {
  const { adapter } = await engines.kinematics.module()
  const create = (motion) => {
    const engine = adapter.create(motion)
    const setGravity = engine.setGravity.bind(engine)
    return Object.assign(engine, { setGravity: (x, y) => setGravity(x, y / 2) })
  }
  const fall = conformanceCases.find(({ name }) => name === 'a body falls 500 px in a second')
  const error = await fall.run({ ...adapter, name: 'moon', create }).catch((thrown) => thrown)
  expect(error).toBeInstanceOf(ConformanceError)
  expect(error.message).toContain("On 'moon', fall (px) is 250, not 500")
})
