import { ConformanceError } from 'evenstep/conformance'
import { describe, expect, test } from 'vitest'
import { bridgeThroughSwitch } from '../../conformance/hard/joints.ts'
import { caseOf } from '../../conformance/harness/case.ts'
import { DEFAULT_SETTING } from '../../conformance/harness/scene.ts'
import { engines } from '../../physics-adapters/registry/engines.ts'

/**
 * The engines that are held to the hard scenes. Each lists the cases that it is known to miss, as docs/measurements.md
 * reports them, with the furthest that a measurement outside its limit may then be from the right value.
 */
export const HELD_ENGINES: Record<string, Record<string, number> | undefined> = {
  box2d: {},

  matter: {},

  planck: {},

  rapier: {},
}

export const heldEngineNames = Object.keys(HELD_ENGINES).filter((name) => HELD_ENGINES[name])

/** Declares a test for each case on each engine. */
export function testOnHeldEngines(cases): void {
  for (const engine of heldEngineNames) {
    describe(engine, () => {
      for (const { name, run } of cases) {
        test(name, async () => {
          const bound = HELD_ENGINES[engine][name]
          const measurements = await run((await engines[engine].module()).adapter).catch((error) => {
            if (bound === undefined || !(error instanceof ConformanceError)) throw error
            return error.measurements
          })
          expect(measurements).not.toHaveLength(0)
          for (const { what, measured, expected, limit } of measurements) {
            expect(Math.abs(measured - expected), what).toBeLessThanOrEqual(Math.max(limit, bound ?? 0))
          }
        })
      }
    })
  }
}

/** Declares a test that a settled bridge stays put through a switch, for each pair of engines' names. */
export function testSwitches(pairs, planks: number, crates: number): void {
  const scene = bridgeThroughSwitch(planks, crates)
  test.each(pairs)(`${scene.name}, from %s to %s`, async (from, to) => {
    const [first, next] = await Promise.all([from, to].map(async (name) => (await engines[name].module()).adapter))
    expect(await caseOf(scene, DEFAULT_SETTING, next).run(first)).not.toHaveLength(0)
  })
}
