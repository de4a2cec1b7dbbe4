import { ConformanceError, optionalCases } from 'evenstep/conformance'
import { describe, expect, test } from 'vitest'
import { engineNames, engines } from '../../physics-adapters/registry/engines.ts'

const meets = (adapter, needs) => needs.every((need) => adapter.capabilities.includes(need))

describe.each(engineNames)('%s', async (engine) => {
  const { adapter } = await engines[engine].module()
  for (const { name, needs, run } of optionalCases) {
    test.runIf(meets(adapter, needs))(name, async ({ skip }) => {
      if ((await run(adapter)).length === 0) skip()
    })
  }
})

describe('the cases themselves', async () => {
  const { adapter } = await engines.kinematics.module()
  const named = (start) => optionalCases.find(({ name }) => name.startsWith(start))
  const withMethods = (methods) => ({
    ...adapter,
    create(motion) {
      const engine = adapter.create(motion)
      return Object.assign(engine, methods(engine, motion))
    },
  })

  test('pass over an engine without the optional methods', async () => {
    const plain = withMethods(() => ({ snapshot: undefined, restore: undefined, sleep: undefined }))
    for (const { run } of optionalCases) expect(await run(plain)).toEqual([])
  })

  test('refuse an engine that has only one of snapshot and restore', async () => {
    const half = withMethods(() => ({ snapshot: () => 0, restore: undefined }))
    await expect(named('taking a snapshot').run(half)).rejects.toThrow('methods of snapshot and restore is 1, not 2')
  })

  test('catch a snapshot that changes the world', async () => {
    const nudging = withMethods((_, motion) => ({ snapshot: () => (motion.velocities[9] += 1e-12), restore() {} }))
    await expect(named('taking a snapshot').run(nudging)).rejects.toThrow(/step \d+ gave "body 3 /)
  })

  test('catch a restore that only adds the bodies again', async () => {
    const forgetful = withMethods((engine) => ({
      snapshot: () => 0,
      restore(_, { bodies }) {
        engine.setGravity(0, 1000)
        for (const [id, body] of bodies.entries()) if (body) engine.addBody(id, body)
      },
    }))
    const pile = optionalCases.find(({ name }) => /as text.*a pile/.test(name))
    await expect(pile.run(forgetful)).rejects.toThrow(ConformanceError)
  })
})
