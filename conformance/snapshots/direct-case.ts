import type { Adapter, Capability, Engine } from '../../physics-adapters/contract.ts'
import { type ConformanceCase, judged } from '../harness/case.ts'
import type { Measurement } from '../harness/harness.ts'
import { Driver } from './driver.ts'

/** Makes a new world, which is disposed when the case ends. */
export type NewWorld = () => Driver

/** A case for optional methods of `Engine`. For an engine that has none of them, it resolves to no measurements. */
export function directCase(
  name: string,
  needs: readonly Capability[],
  methods: readonly (keyof Engine)[],
  play: (newWorld: NewWorld) => Measurement[],
): ConformanceCase {
  async function run(adapter: Adapter): Promise<Measurement[]> {
    await adapter.load?.()
    const worlds: Driver[] = []
    const newWorld = (): Driver => worlds[worlds.push(new Driver(adapter)) - 1]
    try {
      const { engine } = newWorld()
      const present = methods.filter((method) => engine[method]).length
      if (present === 0) return []
      const whole = {
        what: `methods of ${methods.join(' and ')}`,
        measured: present,
        expected: methods.length,
        limit: 0,
      }
      return judged(adapter, present < methods.length ? [whole] : play(newWorld))
    } finally {
      for (const { engine } of worlds) engine.dispose()
    }
  }
  return { name, needs, run }
}
