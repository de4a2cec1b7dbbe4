// The game's own data, under the names by which errors and replays point into it.
import { EvenstepError } from '../../errors/evenstep-error.ts'
import { pathText, UnsavableError } from '../data/data-kind.ts'
import { flatten } from '../data/flatten.ts'
import type { Core } from '../world/core.ts'
import type { NamedData } from '../world/core-system.ts'

/** One of the game's systems cannot be saved, so neither can the game. */
export class UnsavableSystemError extends EvenstepError {
  constructor(call: string, name: string, why: string) {
    super(`${call}: the system '${name}' cannot be saved. ${why}`)
  }
}

export function namedData(core: Core): NamedData {
  // The order of these keys is the order in which errors and replays look.
  const names: NamedData = { state: undefined, scene: undefined, systems: {} }
  for (const { system, state } of core.systems.having('nameData')) system.nameData(state, names)
  return names
}

/** The same error, with the path that the game's author knows. */
export function withNamedPath(call: string, core: Core, found: UnsavableError): EvenstepError {
  try {
    flatten(call, namedData(core), { classes: core.settings.classes })
  } catch (error) {
    if (!(error instanceof UnsavableError)) throw error
    const [group, name, ...within] = error.path
    if (group !== 'systems') return error
    const place = pathText(['state', ...within.slice(0, 8)])
    return new UnsavableSystemError(call, String(name), `Its ${place} is ${error.what}. Give the system save and load.`)
  }
  return new UnsavableError(call, found.path, found.what)
}
