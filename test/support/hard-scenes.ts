import { describe, expect, test } from 'vitest'
import { bridgeThroughSwitch } from '../../conformance/hard/joints.ts'
import { caseOf } from '../../conformance/harness/case.ts'
import { DEFAULT_SETTING } from '../../conformance/harness/scene.ts'
import { engines } from '../../physics-adapters/registry/engines.ts'

/** The engines that are held to the hard scenes. */
export const heldEngineNames = ['box2d', 'matter', 'planck', 'rapier']

/** Declares a test for each case on each engine. */
export function testOnHeldEngines(cases): void {
  describe.each(heldEngineNames)('%s', (engine) => {
    for (const { name, run } of cases) {
      test(name, async () => {
        expect(await run((await engines[engine].module()).adapter)).not.toHaveLength(0)
      })
    }
  })
}

/** Declares a test that a settled bridge stays put through a switch, for each pair of engines' names. */
export function testSwitches(pairs, planks: number, crates: number): void {
  const scene = bridgeThroughSwitch(planks, crates)
  test.each(pairs)(`${scene.name}, from %s to %s`, async (from, to) => {
    const [first, next] = await Promise.all([from, to].map(async (name) => (await engines[name].module()).adapter))
    expect(await caseOf(scene, DEFAULT_SETTING, next).run(first)).not.toHaveLength(0)
  })
}
