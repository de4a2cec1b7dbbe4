// `npm run conformance`: plays every case on every engine, and writes what it measured into docs/engines.md.
import { readFileSync, writeFileSync } from 'node:fs'
import { type ConformanceCase, ConformanceError, conformanceCases, type Measurement } from '../conformance/index.ts'
import type { Adapter } from '../physics-adapters/contract.ts'
import { engineNames, engines } from '../physics-adapters/registry/engines.ts'

const PAGE = 'docs/engines.md'
const TABLES = /(<!-- measured -->\n).*?(<!-- end -->)/s

interface Outcome {
  readonly measurements: readonly Measurement[]
  readonly fault?: string
}

async function outcomeOf({ needs, run }: ConformanceCase, adapter: Adapter): Promise<Outcome | undefined> {
  if (!needs.every((need) => adapter.capabilities.includes(need))) return undefined
  try {
    return { measurements: await run(adapter) }
  } catch (error) {
    if (!(error instanceof ConformanceError)) throw error
    return { measurements: error.measurements, fault: error.message }
  }
}

function figure(value: number): string {
  const rounded =
    Math.abs(value) < 0.005 ? 0 : Number(value.toPrecision(Math.abs(value) < 1 ? 2 : Math.abs(value) < 1000 ? 4 : 5))
  return rounded.toLocaleString('en-GB', { maximumFractionDigits: 4 }).replace('-', '−')
}

const row = (cells: readonly string[]): string => `| ${cells.join(' | ')} |\n`
const head = (cells: readonly string[]): string => row(cells) + row(cells.map(() => '---'))

const adapters = await Promise.all(engineNames.map(async (name) => (await engines[name].module()).adapter))
const results: { name: string; outcomes: (Outcome | undefined)[] }[] = []
for (const played of conformanceCases) {
  const outcomes = []
  for (const adapter of adapters) outcomes.push(await outcomeOf(played, adapter))
  results.push({ name: played.name, outcomes })
}

const tally = (label: string, counts: (outcome: Outcome | undefined) => boolean): string =>
  row([
    label,
    ...adapters.map((_, column) => String(results.filter(({ outcomes }) => counts(outcomes[column])).length)),
  ])
let tables = head([`Of ${results.length} cases`, ...engineNames])
tables += tally('Within their limits', (outcome) => outcome !== undefined && !outcome.fault)
tables += tally('Outside', (outcome) => outcome?.fault !== undefined)
tables += tally('Need what the engine lacks', (outcome) => outcome === undefined)

tables += `\n${head(['Scene', 'Measured', 'Right', 'Limit', ...engineNames])}`
for (const { name, outcomes } of results) {
  const firsts = outcomes.map((outcome) => outcome?.measurements[0])
  const known = firsts.find((first) => first !== undefined)
  // Other settings of a scene, and scenes that only count or hold, are in the tally.
  if (!known || name.endsWith(')') || known.limit < 0.005) continue
  const cells = firsts.map((first) => (first ? figure(first.measured) : ''))
  tables += row([
    name[0].toUpperCase() + name.slice(1),
    known.what,
    figure(known.expected),
    `± ${figure(known.limit)}`,
    ...cells,
  ])
}

const faults = results.flatMap(({ name, outcomes }) =>
  outcomes.flatMap((each) => (each?.fault ? [`- ${name}: ${each.fault}\n`] : [])),
)
if (faults.length > 0) tables += `\nOutside their limits:\n\n${faults.join('')}`
writeFileSync(
  PAGE,
  readFileSync(PAGE, 'utf8').replace(TABLES, (_, start, end) => start + tables + end),
)
console.log(`Wrote ${PAGE}.\n${faults.join('')}`.trimEnd())
process.exitCode = faults.length > 0 ? 1 : 0
