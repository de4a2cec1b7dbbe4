// `npm run scene -- ENGINE PATTERN`: plays the conformance cases whose names match, and prints every measurement.
// ENGINE may be `from:to`, for a switch between two engines. PATTERN may also be `quick`, `slow` or `seeds=FIRST-LAST`.

import { bridgeThroughSwitch } from '../conformance/hard/joints.ts'
import { caseOf } from '../conformance/harness/case.ts'
import { DEFAULT_SETTING } from '../conformance/harness/scene.ts'
import {
  type ConformanceCase,
  ConformanceError,
  conformanceCases,
  generatedCase,
  hardCases,
  type Measurement,
} from '../conformance/index.ts'
import type { Adapter } from '../physics-adapters/contract.ts'
import { engineNames, engines } from '../physics-adapters/registry/engines.ts'

function fail(message: string): never {
  console.error(`${message}\nUsage: npm run scene -- ENGINE[:ENGINE] (PATTERN | quick | slow | seeds=FIRST-LAST)`)
  process.exit(2)
}

async function adapterOf(name: string): Promise<Adapter> {
  const known = engineNames.find((engine) => engine === name)
  if (!known) fail(`'${name}' is not one of ${engineNames.join(', ')}.`)
  return (await engines[known].module()).adapter
}

function select(pattern: string, next: Adapter | undefined): readonly ConformanceCase[] {
  const seeds = /^seeds=(\d+)-(\d+)$/.exec(pattern)?.slice(1).map(Number)
  if (seeds) return Array.from({ length: seeds[1] - seeds[0] + 1 }, (_, index) => generatedCase(seeds[0] + index))
  if (pattern === 'quick' || pattern === 'slow') return hardCases.filter(({ slow }) => slow === (pattern === 'slow'))
  const all = next
    ? [bridgeThroughSwitch(16, 2), bridgeThroughSwitch(60, 3)].map((scene) => caseOf(scene, DEFAULT_SETTING, next))
    : [...conformanceCases, ...hardCases]
  return all.filter(({ name }) => new RegExp(pattern).test(name))
}

function describe({ what, measured, expected, limit }: Measurement): string {
  const [got, right, within] = [measured, expected, limit].map((value) => Number(value.toPrecision(4)))
  return `  ${Math.abs(measured - expected) <= limit ? ' ' : '!'} ${what}: ${got} (${right} ± ${within})`
}

const [names = '', pattern = ''] = process.argv.slice(2)
const [adapter, next] = await Promise.all(names.split(':').map(adapterOf))
const cases = select(pattern, next).filter(({ needs }) => needs.every((need) => adapter.capabilities.includes(need)))
if (cases.length === 0) fail(`No case that '${adapter.name}' can play matches '${pattern}'.`)
for (const { name, run } of cases) {
  const before = process.cpuUsage()
  const outcome = await run(adapter).catch((error) =>
    error instanceof ConformanceError ? error : Promise.reject(error),
  )
  const { user, system } = process.cpuUsage(before)
  const failed = outcome instanceof ConformanceError
  if (failed) process.exitCode = 1
  console.log(`${failed ? 'FAIL' : 'ok'} ${name} [${Math.round((user + system) / 1000)} ms of CPU]`)
  for (const measurement of failed ? outcome.measurements : outcome) console.log(describe(measurement))
}
