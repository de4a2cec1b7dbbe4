// Plays the reported cases on one engine, in a process of its own, and sends the outcomes to its parent.
import { type ConformanceCase, ConformanceError } from '../../conformance/index.ts'
import { type EngineName, engines } from '../../physics-adapters/registry/engines.ts'
import { type Outcome, REPORTED } from './reported-cases.ts'

const { adapter } = await engines[process.argv[2] as EngineName].module()

async function outcomeOf({ needs, run }: ConformanceCase): Promise<Outcome | undefined> {
  if (!needs.every((need) => adapter.capabilities.includes(need))) return undefined
  try {
    const measurements = await run(adapter)
    return measurements.length > 0 ? { measurements, passed: true } : undefined
  } catch (error) {
    if (!(error instanceof ConformanceError)) throw error
    return { measurements: error.measurements, passed: false }
  }
}

const outcomes = new Map<string, Outcome | undefined>()
for (const played of Object.values(REPORTED).flat()) outcomes.set(played.name, await outcomeOf(played))
process.send?.(outcomes, () => process.exit())
