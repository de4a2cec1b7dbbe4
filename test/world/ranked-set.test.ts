import fc from 'fast-check'
import { expect, test } from 'vitest'
import { RankedSet } from '../../renderer/sim/collections/ranked-set.ts'

test('a ranked set holds what a Set would, in the order of the ranks', () => {
  const steps = fc.array(fc.tuple(fc.constantFrom('toggle', 'toggle', 'delete', 'first', 'list'), fc.nat(12)), {
    maxLength: 80,
    size: 'max',
  })
  const agrees = fc.property(steps, (list) => {
    const [ranked, plain] = [new RankedSet(), new Set()]
    for (const [step, rank] of list) {
      const sorted = [...plain].sort((a, b) => a - b)
      if (step === 'first') expect(ranked.first()).toBe(sorted[0])
      else if (step === 'list') expect(ranked.toArray()).toEqual(sorted)
      else if (step === 'delete' || plain.has(rank)) expect(ranked.delete(rank, rank)).toBe(plain.delete(rank))
      else {
        ranked.add(rank, rank)
        plain.add(rank)
      }
      expect(ranked.size).toBe(plain.size)
    }
  })
  fc.assert(agrees, { seed: 1, numRuns: 200 })
})
