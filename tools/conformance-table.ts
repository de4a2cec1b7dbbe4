// `npm run conformance`: plays the conformance cases on every engine, and writes what it measured into the docs.
import { fork } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { engineNames } from '../physics-adapters/registry/engines.ts'
import { type Outcome, REPORTED } from './conformance/reported-cases.ts'
import { measurementTable, tally } from './conformance/tables.ts'

type Outcomes = Map<string, Outcome | undefined>

/** It runs as it is, so its misses are reported and are no fault. */
const UNCORRECTED = 'matter-js'

function measure(engine: string): Promise<Outcomes> {
  return new Promise((resolve, reject) => {
    fork(new URL('conformance/measure-engine.ts', import.meta.url), [engine], { serialization: 'advanced' })
      .on('message', (outcomes) => resolve(outcomes as Outcomes))
      .on('close', (code) => reject(new Error(`Measuring '${engine}' ended with code ${code}.`)))
  })
}

/** Replaces what lies between `<!-- name -->` and the next `<!-- end -->`. */
function fill(page: string, tables: Record<string, string>): void {
  const marked = /(<!-- (\w+) -->\n).*?(<!-- end -->)/gs
  const text = readFileSync(page, 'utf8').replace(marked, (_, start, name, end) => start + tables[name] + end)
  writeFileSync(page, text)
  console.log(`Wrote ${page}.`)
}

const results = new Map<string, Outcomes>(engineNames.map((engine) => [engine, new Map()]))
const waiting = [...engineNames]
async function work(): Promise<void> {
  for (let engine = waiting.shift(); engine; engine = waiting.shift()) results.set(engine, await measure(engine))
}
await Promise.all(Array.from({ length: availableParallelism() }, work))

// The name of a scene's other settings ends in brackets.
const defaultSettings = REPORTED.textbook.filter(({ name }) => !name.endsWith(')'))
fill('docs/engines.md', { tally: tally(results) })
fill('docs/measurements.md', {
  hard: measurementTable(results, REPORTED.hard, true),
  textbook: measurementTable(results, defaultSettings, false),
})

for (const [engine, outcomes] of results) {
  for (const { name } of engine === UNCORRECTED ? [] : [...REPORTED.textbook, ...REPORTED.optional]) {
    if (outcomes.get(name)?.passed !== false) continue
    console.error(`'${engine}' misses: ${name}`)
    process.exitCode = 1
  }
}
