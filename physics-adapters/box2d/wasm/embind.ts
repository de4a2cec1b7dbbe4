// Builds box2d3-wasm's JavaScript interface for one instance, from what the module registers as it starts. It does the
// job of Emscripten's embind with closures, where the package's own code would call `new Function`.
import type { Codec } from './emval.ts'
import type { Instance } from './instance.ts'
import { primitiveCodec } from './primitives.ts'

type Callable = (this: unknown, ...values: unknown[]) => unknown
type Members = Record<string, unknown>

/** A C++ object. Its owner must `delete` it. */
class Handle {
  /** The byte address, or 0 once deleted. */
  address = 0
  declare destroy: (address: number) => void

  delete(): void {
    this.destroy(addressOf(this))
    this.address = 0
  }

  isDeleted(): boolean {
    return this.address === 0
  }

  isAliasOf(other: Handle): boolean {
    return other.address === this.address
  }
}

function addressOf(value: unknown, prototype: object = Handle.prototype): number {
  if (value instanceof Handle && Object.prototype.isPrototypeOf.call(prototype, value) && value.address !== 0)
    return value.address
  throw new TypeError('Box2D needs one of its own objects here, of the right class, that has not been deleted.')
}

class Binder {
  readonly module: Members = {}
  private readonly instance: Instance
  private readonly codecs: Map<number, Codec>
  /** By the id of each type: a class's constructors and prototype, an enum's values, or a value object's fields. */
  private readonly classes: Map<number, { constructors: Members; type: Members & { prototype: Members } }> = new Map()
  private readonly enums: Map<number, Members> = new Map()
  private readonly fields: Map<number, [string, PropertyDescriptor][]> = new Map()

  constructor(instance: Instance) {
    this.instance = instance
    this.codecs = instance.emval.codecs
  }

  defineType(kind: string, values: readonly number[]): void {
    const [id, name] = values
    if (kind === 'class') this.defineClass(values)
    else if (kind === 'valueObject') this.defineValueObject(values)
    else if (kind === 'enum') {
      const members: Record<string, { value: number }> = {}
      this.enums.set(id, members)
      this.module[this.instance.text(name)] = members
      this.codecs.set(id, {
        decode: (wire) => Object.values(members).find(({ value }) => value === wire),
        encode: (member) => (member as { value: number }).value,
      })
    } else {
      const codec = primitiveCodec(this.instance, kind, values)
      if (codec) this.codecs.set(id, codec)
    }
  }

  defineMember(kind: string, values: readonly number[]): void {
    const [first, second, ...rest] = values
    const text = (address: number): string => this.instance.text(address)
    const owner = this.classes.get(first)
    if (kind === 'function') this.overload(this.module, text(first), values.slice(1), false)
    else if (kind === 'constant') this.module[text(first)] = this.codec(second).decode(rest[0])
    else if (kind === 'enumValue') (this.enums.get(first) as Members)[text(second)] = { value: rest[0] }
    else if (kind === 'valueField') this.fields.get(first)?.push([text(second), this.accessors(rest, Number)])
    else if (!owner) return
    else if (kind === 'constructor') this.overload(owner.constructors, 'new', values.slice(1), false)
    else if (kind === 'staticMethod') this.overload(owner.type, text(second), rest, false)
    else if (kind === 'method') this.overload(owner.type.prototype, text(second), rest, true)
    else if (kind === 'property') {
      Object.defineProperty(owner.type.prototype, text(second), this.accessors(rest, addressOf))
    }
  }

  /** Classes may be registered before their bases. */
  inherit([id, , , base]: readonly number[]): void {
    const parent = this.classes.get(base)?.type.prototype ?? Handle.prototype
    Object.setPrototypeOf(this.classes.get(id)?.type.prototype, parent)
  }

  private codec(id: number): Codec {
    const codec = this.codecs.get(id)
    if (!codec) throw new TypeError('box2d3-wasm has no JavaScript form for a type that this call uses.')
    return codec
  }

  private defineClass(values: readonly number[]): void {
    const name = this.instance.text(values[10])
    const constructors: Members = {}
    function type(...parameters: unknown[]): unknown {
      if (!constructors.new) throw new TypeError(`${name} has no constructor.`)
      return (constructors.new as Callable)(...parameters)
    }
    type.prototype.destroy = this.instance.functionAt(values[12])
    this.classes.set(values[0], { constructors, type: type as never })
    this.module[name] = type
    const codec: Codec = {
      decode: (address) => (address === 0 ? null : Object.assign(Object.create(type.prototype), { address })),
      encode: (value) => (value === null ? 0 : addressOf(value, type.prototype)),
    }
    // The class itself, a pointer to it, and a constant pointer.
    for (const id of values.slice(0, 3)) this.codecs.set(id, codec)
  }

  private defineValueObject([id, , , constructorIndex, , destructorIndex]: readonly number[]): void {
    const [create, destroy] = [constructorIndex, destructorIndex].map((index) => this.instance.functionAt(index))
    const fields: [string, PropertyDescriptor][] = []
    this.fields.set(id, fields)
    this.codecs.set(id, {
      decode(address) {
        const value = Object.fromEntries(fields.map(([name, { get }]) => [name, get?.call(address)]))
        destroy(address)
        return value
      },
      encode(value, cleanups) {
        const missing = fields.find(([name]) => (value as Members | undefined)?.[name] === undefined)
        if (missing) throw new TypeError(`Box2D needs an object with '${missing[0]}' here, such as an id.`)
        const address = create()
        cleanups.push(() => destroy(address))
        for (const [name, { set }] of fields) set?.call(address, (value as Members)[name])
        return address
      },
    })
  }

  private accessors(values: readonly number[], locate: (self: unknown) => number): PropertyDescriptor {
    const [getType, , getter, getContext, setType, , setter, setContext] = values
    const get = (self: unknown): unknown =>
      this.codec(getType).decode(this.instance.functionAt(getter)(getContext, locate(self)))
    const set = (self: unknown, value: unknown): void => {
      const cleanups: (() => void)[] = []
      this.instance.functionAt(setter)(setContext, locate(self), this.codec(setType).encode(value, cleanups))
      for (const cleanUp of cleanups) cleanUp()
    }
    return {
      enumerable: true,
      get() {
        return get(this)
      },
      set(value: unknown) {
        if (setter === 0) throw new TypeError('This property of a Box2D object is read-only.')
        set(this, value)
      },
    }
  }

  /** Adds a function. Those of one name are told apart by their number of arguments. */
  private overload(target: Members, name: string, signature: readonly number[], isMethod: boolean): void {
    const [count, types, , invoker, context] = signature
    const [result, ...parameters] = this.instance.i32.subarray(types >> 2, (types >> 2) + count)
    const other = Object.hasOwn(target, name) ? (target[name] as Callable) : undefined
    const invoke = (values: unknown[]): unknown => {
      const cleanups: (() => void)[] = []
      try {
        const wires = parameters.map((type, index) => this.codec(type).encode(values[index], cleanups))
        return this.codec(result).decode(this.instance.functionAt(invoker)(context, ...wires))
      } finally {
        for (const cleanUp of cleanups) cleanUp()
      }
    }
    target[name] = function (this: unknown, ...values: unknown[]): unknown {
      const all = isMethod ? [this, ...values] : values
      if (all.length === parameters.length) return invoke(all)
      if (other) return other.apply(this, values)
      throw new TypeError(`Box2D's ${name} does not take ${values.length} arguments.`)
    }
  }
}

/** The functions, classes, enums and constants of box2d3-wasm, acting on this instance. */
export function bind(instance: Instance): Members {
  const { registrations } = instance.compiled
  const binder = new Binder(instance)
  for (const { kind, values } of registrations) binder.defineType(kind, values)
  for (const { kind, values } of registrations) if (kind === 'class') binder.inherit(values)
  for (const { kind, values } of registrations) binder.defineMember(kind, values)
  return Object.defineProperty(binder.module, 'HEAPU8', { get: () => instance.u8 })
}
