/** One line of the report: our cost over a yardstick's, once for each round. */
export interface Row {
  readonly work: string
  readonly beside: string
  /** The greatest ratio that meets the target. */
  readonly target: number
  readonly ratios: readonly number[]
  /** The absolute figures behind the ratios. */
  readonly detail: string
}

/** What each file of this folder that `run.ts` lists exports by default. */
export interface Benchmark {
  /** Reports each row as soon as it is measured. */
  run(report: (row: Row) => void): Promise<void>
}

/** Does the work once, and says what it cost. */
type Measure = () => number | Promise<number>

/**
 * Measures every contender in each round, starting from a different one each time, so that a change in the machine's
 * load falls on all alike. A first round, in which the code is still being compiled, is thrown away.
 */
export async function sideBySide<Name extends string>(
  contenders: Record<Name, Measure>,
  rounds = 5,
): Promise<Record<Name, number[]>> {
  const names = Object.keys(contenders) as Name[]
  const costs = Object.fromEntries(names.map((name) => [name, [] as number[]])) as Record<Name, number[]>
  for (let round = 0; round <= rounds; round++) {
    const first = round % names.length
    for (const name of [...names.slice(first), ...names.slice(0, first)]) {
      const cost = await contenders[name]()
      if (round > 0) costs[name].push(cost)
    }
  }
  return costs
}

/** Round by round. */
export function ratios(ours: readonly number[], theirs: readonly number[]): number[] {
  return ours.map((cost, round) => cost / theirs[round])
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2
}
