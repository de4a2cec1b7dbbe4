// Runs what a game made with `defineSystem` as one of the core's systems.
import type { System } from '../../api/system.ts'
import { EvenstepError, messageOf } from '../../errors/evenstep-error.ts'
import { approximateBytes } from '../data/approximate-bytes.ts'
import { UnsavableError } from '../data/data-kind.ts'
import { flatten } from '../data/flatten.ts'
import { copyData } from '../data/unflatten.ts'
import type { Core } from '../world/core.ts'
import { type CoreSystem, USES_CORE } from '../world/core-system.ts'
import type { AnySystem } from '../world/system-list.ts'
import { UnsavableSystemError, withNamedPath } from './named-data.ts'

/** Before the name of each of a game's systems, so that it cannot be that of a built-in one, now or in a later release. */
const PREFIX = 'game:'

interface Holder {
  readonly core: Core
  value: unknown
  isSetUp: boolean
}

export function nameInCore(name: string): string {
  return PREFIX + name
}

export function isOfGame({ name }: AnySystem): boolean {
  return name.startsWith(PREFIX)
}

/** The state of one of the game's `systems`. */
export function gameSystemState(core: Core, system: { readonly name: string }): unknown {
  const listed = core.settings.systems.find(({ name }) => name === system?.name)
  if (!listed)
    throw new EvenstepError(`use: '${system?.name}' is not one of the game's systems. List it in defineGame.`)
  if (USES_CORE in listed) return core.systems.stateOf(listed.name)
  return setUp(listed, core.systems.stateOf(nameInCore(listed.name)) as Holder)
}

function setUp(system: System, holder: Holder): unknown {
  if (holder.isSetUp) return holder.value
  const { core } = holder
  const { inScene } = core
  core.inScene = false
  holder.value = system.setup(core.context)
  holder.isSetUp = true
  core.inScene = inScene
  if (!(holder.value instanceof Promise)) return holder.value
  throw new EvenstepError(`The setup of the system '${system.name}' cannot be async. Await at the top of its file.`)
}

export function asCoreSystem(system: System): AnySystem {
  if (USES_CORE in system) return system as unknown as AnySystem
  const { name, version, migrations } = system

  /** A copy of what its `save` returns, which may share parts with the state. */
  function describe(call: string, { core, value }: Holder): unknown {
    try {
      return copyData('What its save returned', system.save?.(value), core.settings.classes)
    } catch (error) {
      throw new UnsavableSystemError(call, name, messageOf(error))
    }
  }

  function replace(holder: Holder, value: unknown): void {
    if (holder.isSetUp && holder.value !== value) system.dispose?.(holder.value)
    holder.value = value
    holder.isSetUp = true
  }

  const wrapped: CoreSystem<Holder, { readonly value: unknown }, unknown> = {
    name: nameInCore(name),
    version,
    migrations,
    setup: (core) => ({ core, value: undefined, isSetUp: false }),
    start: (_, holder) => void setUp(system, holder),
    tick(core, holder) {
      system.tick?.(core.context, holder.value)
      core.settle()
    },
    lateTick: (core, holder) => system.lateTick?.(core.context, holder.value),
    dispose: (holder) => holder.isSetUp && system.dispose?.(holder.value),
    save(holder, how) {
      if (!system.save) return { value: holder.value }
      const value = describe(how.call, holder)
      how.bytes += approximateBytes(value)
      return { value }
    },
    load(core, saved, holder) {
      const present = holder.isSetUp ? holder.value : undefined
      if (!saved) {
        if (holder.isSetUp) system.dispose?.(present)
        holder.isSetUp = false
        setUp(system, holder)
      } else if (!system.load) replace(holder, saved.value)
      else replace(holder, system.load(core.context, copyData(name, saved.value, core.settings.classes), present))
    },
    listData: (holder, roots) => system.save ?? roots.push(holder.value),
    nameData(holder, names) {
      try {
        names.systems[name] = system.save ? system.save(holder.value) : holder.value
      } catch {
        // It is left out of hashes. Saving says why.
      }
    },
    encode: ({ value }) => value,
    decode: (_, value) => ({ value }),
  }
  return wrapped
}

/** Throws if a restore would leave behind a system whose state no save can hold. */
export function requireRestorableSystems(call: string, core: Core): void {
  for (const system of core.settings.systems) {
    if (system.save || USES_CORE in system) continue
    const { value } = core.systems.stateOf(nameInCore(system.name)) as Holder
    try {
      flatten(call, value, { classes: core.settings.classes })
    } catch (error) {
      throw error instanceof UnsavableError ? withNamedPath(call, core, error) : error
    }
  }
}
