import type { ConformanceCase, Measurement } from '../../conformance/index.ts'
import { type Outcome, REPORTED } from './reported-cases.ts'

/** For each engine, its outcomes by the names of the cases. */
export type Results = ReadonlyMap<string, ReadonlyMap<string, Outcome | undefined>>

/** A smaller limit is that of a count or an exact comparison, which the tally covers. */
const MIN_LIMIT = 0.005

const row = (cells: readonly string[]): string => `| ${cells.join(' | ')} |\n`
const head = (cells: readonly string[]): string => row(cells) + row(cells.map(() => '---'))
const isWithin = ({ measured, expected, limit }: Measurement): boolean => Math.abs(measured - expected) <= limit
const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1)

function figure(value: number): string {
  const size = Math.abs(value)
  const rounded = size < MIN_LIMIT ? 0 : Number(value.toPrecision(size < 1 ? 2 : size < 1000 ? 4 : 5))
  return rounded.toLocaleString('en-GB', { maximumFractionDigits: 4 }).replace('-', '−')
}

/** How many cases of each set an engine meets, of those that it can play. */
export function tally(results: Results): string {
  const sets = [
    ['Textbook cases', REPORTED.textbook],
    ['Hard scenes', REPORTED.hard],
    ['Exact snapshots, and sleep after a rebuild', REPORTED.optional],
  ] as const
  const rows = sets.map(([label, cases]) => {
    const cells = Array.from(results.values(), (outcomes) => {
      const played = cases.flatMap(({ name }) => outcomes.get(name) ?? [])
      return `${played.filter(({ passed }) => passed).length} of ${played.length}`
    })
    return row([`${label} (${cases.length})`, ...cells])
  })
  return head(['Met, of those that it can play', ...results.keys()]) + rows.join('')
}

/** A row for each case's first measurement, and for each other that some engine misses. Misses are bold. */
export function measurementTable(results: Results, cases: readonly ConformanceCase[], everyCase: boolean): string {
  let table = head(['Scene', 'Measured', 'Right', 'Limit', ...results.keys()])
  for (const { name } of cases) {
    const lists = Array.from(results.values(), (outcomes) => outcomes.get(name)?.measurements)
    let scene = capitalised(name)
    lists
      .find((list) => list)
      ?.forEach(({ what, expected, limit }, at) => {
        const found = lists.map((list) => list?.[at])
        const isMissed = found.some((one) => one && !isWithin(one))
        if (!isMissed && (at > 0 || (limit < MIN_LIMIT && !everyCase))) return
        const cells = found.map((one) =>
          one ? (isWithin(one) ? figure(one.measured) : `**${figure(one.measured)}**`) : '',
        )
        table += row([scene, what, figure(expected), `± ${figure(limit)}`, ...cells])
        scene = ''
      })
  }
  return table
}
