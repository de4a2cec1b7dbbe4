import { readBinary } from './binary.ts'
import { type Build, checkBinary, SCALAR_BUILD, SIMD_BUILD } from './internals.ts'

/** A function of WebAssembly, or one that it calls. */
export type WasmFunction = (...values: number[]) => number

export interface WasmMemory {
  readonly buffer: ArrayBufferLike
  grow(pages: number): number
}

/** What we use of the runtime's `WebAssembly`, which the language's own types leave out. */
interface WasmRuntime {
  validate(bytes: Uint8Array): boolean
  compile(bytes: Uint8Array): Promise<object>
  Module: { imports(module: object): { name: string }[] }
  Instance: new (module: object, imports: object) => { exports: Record<string, unknown> }
  Memory: new (limits: { initial: number; maximum: number; shared: boolean }) => WasmMemory
}

export const wasm: WasmRuntime = (globalThis as unknown as { WebAssembly: WasmRuntime }).WebAssembly

/** One call by which the module announces a type or a function for JavaScript. */
export interface Registration {
  readonly kind: string
  readonly values: readonly number[]
}

/** A build that is ready to be instantiated. */
export interface Compiled {
  readonly build: Build
  readonly module: object
  readonly callbacks: object
  /** Filled by the first instance. They are the same for all. */
  readonly registrations: Registration[]
}

const HEADER = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]
const I32 = 0x7f
/** A module whose only content is a function type that returns a SIMD vector. */
const SIMD_PROBE = [...HEADER, 1, 5, 1, 0x60, 0, 1, 0x7b]
/**
 * A table takes only functions of WebAssembly. This module imports two from five integers to one, `a.a` and `a.b`, and
 * exports them again as `a` and `b`.
 */
const CALLBACKS = [
  HEADER,
  [1, 10, 1, 0x60, 5, I32, I32, I32, I32, I32, 1, I32],
  [2, 13, 2, 1, 0x61, 1, 0x61, 0, 0, 1, 0x61, 1, 0x62, 0, 0],
  [7, 9, 2, 1, 0x61, 0, 0, 1, 0x62, 0, 1],
].flat()

/** The SIMD build, unless this runtime lacks SIMD or shared memory. */
export function fastestBuild(): Build {
  try {
    new wasm.Memory({ initial: 0, maximum: 0, shared: true })
    return wasm.validate(new Uint8Array(SIMD_PROBE)) ? SIMD_BUILD : SCALAR_BUILD
  } catch {
    return SCALAR_BUILD
  }
}

export async function compile(build: Build): Promise<Compiled> {
  const bytes = await readBinary(build.name)
  checkBinary(build, bytes)
  const [module, callbacks] = await Promise.all([wasm.compile(bytes), wasm.compile(new Uint8Array(CALLBACKS))])
  return { build, module, callbacks, registrations: [] }
}
