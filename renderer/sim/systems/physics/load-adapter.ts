import type { Adapter } from '../../../../physics-adapters/contract.ts'
import { engineNames, engines } from '../../../../physics-adapters/registry/engines.ts'
import { oneOf } from '../../errors/check.ts'

export function nameOf(choice: string | Adapter): string {
  return typeof choice === 'string' ? choice : choice.name
}

/** Loads one of our engines, or one of the plugins that a game lists, by its name. */
export async function loadAdapter(choice: string | Adapter, listed: readonly (string | Adapter)[]): Promise<Adapter> {
  const plugins = listed.filter((engine) => typeof engine !== 'string')
  let adapter = typeof choice === 'string' ? plugins.find(({ name }) => name === choice) : choice
  if (!adapter) {
    oneOf('physics', 'engine', choice, [...engineNames, ...plugins.map(nameOf)])
    adapter = (await engines[choice as keyof typeof engines].module()).adapter
  }
  await adapter.load?.()
  return adapter
}
