import type { System } from '../api/system.ts'
import { list, options, record, refuse, text } from '../errors/check.ts'
import { EvenstepError } from '../errors/evenstep-error.ts'
import { checkVersions } from './check-versions.ts'

const FUNCTIONS = ['setup', 'tick', 'lateTick', 'save', 'load', 'dispose'] as const
const OPTIONS: readonly (keyof System)[] = ['name', ...FUNCTIONS, 'version', 'migrations']

/** What `defineSystem` is given. */
export function checkNewSystem(given: unknown): void {
  options('defineSystem', '', given, OPTIONS)
  checkSystem('defineSystem', given)
  const { name, save, load } = given as System
  if (!save !== !load) throw new EvenstepError(`defineSystem '${name}': it has one of save and load. Give both.`)
}

export function checkSystems(call: string, given: unknown): readonly System[] {
  const systems = list(call, 'systems', given).map((system) => checkSystem(`${call} systems`, system))
  const twice = systems.find(({ name }, index) => systems.findIndex((other) => other.name === name) < index)
  if (twice) throw new EvenstepError(`${call}: two of its systems are named '${twice.name}'. Rename one.`)
  return systems
}

function checkSystem(call: string, given: unknown): System {
  const system = record(call, 'a system', given) as unknown as System
  if (!text(call, 'name', system.name) || system.name === '__proto__') refuse(call, 'name', 'a word', system.name)
  const place = `${call} '${system.name}'`
  for (const field of FUNCTIONS) {
    const isLeftOut = field !== 'setup' && system[field] === undefined
    if (!isLeftOut && typeof system[field] !== 'function') refuse(place, field, 'a function', system[field])
  }
  checkVersions(place, '', system.version ?? 1, system.migrations)
  return system
}

/** The names of the classes, by their prototypes. */
export function checkClasses(call: string, given: unknown): ReadonlyMap<object, string> {
  const names = new Map<object, string>()
  for (const [name, value] of Object.entries(record(call, 'classes', given))) {
    if (typeof value !== 'function' || !value.prototype) return refuse(call, `classes.${name}`, 'a class', value)
    for (let level = value; level !== Function.prototype; level = Object.getPrototypeOf(level)) {
      const fault = hiddenStateOf(String(level))
      if (fault) throw new EvenstepError(`${call}: classes.${name} ${fault}`)
    }
    names.set(value.prototype, name)
  }
  return names
}

/** Instances are saved by their own fields and made again with no constructor, which would lose these. */
function hiddenStateOf(source: string): string | undefined {
  const member = /\bthis\.(#[\w$]+)/.exec(source)?.[1]
  if (member) return `uses ${member}, and no save can reach a # member. Use TypeScript's private instead.`
  const base = /^function (\w+)\(\) \{\s*\[native code\]/.exec(source)?.[1]
  return base && base !== 'Object' ? `extends ${base}, whose contents are no fields. Keep one in a field.` : undefined
}
