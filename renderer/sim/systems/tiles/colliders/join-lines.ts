import type { Pair } from '../../../errors/check.ts'
import { straightened } from './regions.ts'
import { toGrain } from './sweep.ts'

/** Joins the lines that share an end, whichever way each was drawn. */
export function joinLines(lines: readonly (readonly Pair[])[]): Pair[][] {
  const rounded = lines.map((line) => line.map(([x, y]): Pair => [toGrain(x), toGrain(y)]))
  const endingAt = new Map<string, Pair[][]>()
  for (const line of rounded)
    for (const end of [line[0], line[line.length - 1]]) {
      const others = endingAt.get(String(end))
      if (others) others.push(line)
      else endingAt.set(String(end), [line])
    }
  const used = new Set<Pair[]>()
  const extend = (joined: Pair[]): Pair[] => {
    for (;;) {
      const end = String(joined.at(-1))
      const next = endingAt.get(end)?.pop()
      if (!next) return joined
      if (used.has(next)) continue
      used.add(next)
      for (const point of (String(next[0]) === end ? next : next.toReversed()).slice(1)) joined.push(point)
    }
  }
  const joined: Pair[][] = []
  for (const line of rounded) {
    if (used.has(line)) continue
    used.add(line)
    joined.push(straightened(extend(extend([...line]).reverse()).reverse()))
  }
  return joined.filter((line) => new Set(line.map(String)).size > 1)
}
