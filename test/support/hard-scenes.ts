import { ConformanceError } from 'evenstep/conformance'
import { describe, expect, test } from 'vitest'
import { engines } from '../../physics-adapters/registry/engines.ts'

/**
 * The engines that are held to the hard scenes. Each lists the cases that it is known to miss, as docs/measurements.md
 * reports them, with the furthest that a measurement outside its limit may then be from the right value.
 */
export const HELD_ENGINES: Record<string, Record<string, number> | undefined> = {
  box2d: {},

  matter: undefined,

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
