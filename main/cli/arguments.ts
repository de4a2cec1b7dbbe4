// Readers of the command's arguments. Each throws an error that commander puts after the option's name.
import { InvalidArgumentError } from 'commander'
import { engineNames } from '../../physics-adapters/registry/engines.ts'
import { suggest } from '../../renderer/sim/errors/wording.ts'

export interface EngineSwitch {
  readonly tick: number
  readonly engine: string
}

const MAX_SEED = 2 ** 32 - 1

export function count(text: string): number {
  if (/^\d+$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text)
  throw new InvalidArgumentError('It needs a whole number of 0 or more.')
}

export function seed(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_SEED) return Number(text)
  throw new InvalidArgumentError(`It needs a whole number from 0 to ${MAX_SEED}.`)
}

export function oneOf<Name extends string>(known: readonly Name[]): (text: string) => Name {
  return (text) => {
    if (known.includes(text as Name)) return text as Name
    throw new InvalidArgumentError(suggest(text, known))
  }
}

export function names(text: string): string[] {
  const list = text.split(',').map((name) => name.trim())
  if (!list.includes('')) return list
  throw new InvalidArgumentError(`It needs names with commas between, such as ${engineNames.slice(0, 2)}.`)
}

export function engineSwitch(text: string, earlier: readonly EngineSwitch[] = []): EngineSwitch[] {
  const [, tick, engine] = /^(\d+):(.+)$/.exec(text) ?? []
  if (!engine) throw new InvalidArgumentError('It needs a tick and an engine, such as 300:rapier.')
  return [...earlier, { tick: count(tick), engine }]
}
