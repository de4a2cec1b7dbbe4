// Emscripten's `val`: how the module's C++ holds and calls JavaScript values, such as a callback or a list of points.

/** Carries one C++ type between JavaScript and WebAssembly. */
export interface Codec {
  decode(wire: number): unknown
  /** Adds to `cleanups` what must be run once the value has been used. */
  encode(value: unknown, cleanups: (() => void)[]): number
  /** For a type that is not stored as one integer: decodes what lies at a byte address. */
  read?(address: number): unknown
}

interface Heap {
  readonly i32: Int32Array
  text(address: number): string
}

// biome-ignore lint/suspicious/noExplicitAny: C++ decides what these values are.
type Dynamic = any
type Invoker = (target: Dynamic, method: number, cleanupsAddress: number, args: number) => number

/** Their handles are fixed, and are never counted. Handles are even, and start at 2. */
const CONSTANTS: readonly unknown[] = [undefined, null, true, false]
const ARGUMENT_BYTES = 8
const INVOKER_KINDS = ['call', 'method', 'construct', 'cast'] as const

/** The values that one instance holds, by handle. */
export class Emval {
  /** By the id of each type. Filled when the bindings are first asked for. */
  readonly codecs: Map<number, Codec> = new Map()
  private readonly held: Map<number, { readonly value: unknown; count: number }> = new Map()
  private readonly invokers: Invoker[] = []
  private lastHandle: number = 2 * CONSTANTS.length

  /** Whether the bindings have been asked for. */
  get isUsed(): boolean {
    return this.codecs.size > 0
  }

  hold(value: unknown): number {
    if (CONSTANTS.includes(value)) return 2 * CONSTANTS.indexOf(value) + 2
    this.lastHandle += 2
    this.held.set(this.lastHandle, { value, count: 1 })
    return this.lastHandle
  }

  valueOf(handle: number): Dynamic {
    if (handle <= 2 * CONSTANTS.length) return CONSTANTS[handle / 2 - 1]
    const entry = this.held.get(handle)
    if (entry) return entry.value
    throw new Error("A callback that was given to world.native('box2d') is gone. Set it again after a restore.")
  }

  release(handle: number): void {
    const entry = this.held.get(handle)
    if (entry && --entry.count === 0) this.held.delete(handle)
  }

  imports(heap: Heap): Record<string, unknown> {
    return {
      createInvoker: (count: number, types: number, kind: number) =>
        this.invokers.push(this.invokerFor(heap, [...heap.i32.subarray(types >> 2, (types >> 2) + count)], kind)) - 1,
      invoke: (invoker: number, handle: number, method: number, cleanups: number, args: number) =>
        this.invokers[invoker](handle === 0 ? undefined : this.valueOf(handle), method, cleanups, args),
      decref: (handle: number) => this.release(handle),
      incref: (handle: number) => {
        const entry = this.held.get(handle)
        if (entry) entry.count++
      },
      getGlobal: (name: number) => this.hold(name ? (globalThis as Dynamic)[heap.text(name)] : globalThis),
      getProperty: (object: number, key: number) => this.hold(this.valueOf(object)[this.valueOf(key)]),
      setProperty: (object: number, key: number, value: number) => {
        this.valueOf(object)[this.valueOf(key)] = this.valueOf(value)
      },
      instanceOf: (object: number, type: number) => this.valueOf(object) instanceof this.valueOf(type),
      newArray: () => this.hold([]),
      newObject: () => this.hold({}),
      newString: (address: number) => this.hold(heap.text(address)),
      runDestructors: (handle: number) => {
        for (const cleanUp of this.valueOf(handle)) cleanUp()
        this.release(handle)
      },
    }
  }

  private invokerFor(heap: Heap, types: number[], kindIndex: number): Invoker {
    const [result, ...parameters] = types.map((type) => this.codecs.get(type) as Codec)
    const kind = INVOKER_KINDS[kindIndex]
    return (target, method, cleanupsAddress, args) => {
      const values = parameters.map((codec, index) => {
        const address = args + ARGUMENT_BYTES * index
        return codec.read ? codec.read(address) : codec.decode(heap.i32[address >> 2])
      })
      let [value] = values
      if (kind === 'call') value = target(...values)
      if (kind === 'method') value = target[heap.text(method)](...values)
      if (kind === 'construct') value = new target(...values)
      const cleanups: (() => void)[] = []
      const wire = result.encode(value, cleanups)
      if (cleanups.length > 0) heap.i32[cleanupsAddress >> 2] = this.hold(cleanups)
      return wire
    }
  }
}
