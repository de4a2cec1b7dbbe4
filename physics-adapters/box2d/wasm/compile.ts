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
const I64 = 0x7e
/** A module whose only content is a function type that returns a SIMD vector. */
const SIMD_PROBE = [...HEADER, 1, 5, 1, 0x60, 0, 1, 0x7b]
/**
 * A module that stands between Box2D and our callbacks, as a table takes only functions of WebAssembly, and as the
 * clock's 64-bit argument would be a new BigInt in each call of JavaScript:
 *
 *     (import "a" "a" (func $a (param i32 i32 i32 i32 i32) (result i32)))  (export "a" (func $a))
 *     (import "a" "b" (func $b (param i32 i32 i32 i32 i32) (result i32)))  (export "b" (func $b))
 *     (import "a" "c" (func $c (result i32)))
 *     (func (export "c") (param i32 i64 i32) (result i32) (call $c))
 */
const CALLBACKS = [
  HEADER,
  [1, 21, 3, 0x60, 5, I32, I32, I32, I32, I32, 1, I32, 0x60, 0, 1, I32, 0x60, 3, I32, I64, I32, 1, I32],
  [2, 19, 3, 1, 0x61, 1, 0x61, 0, 0, 1, 0x61, 1, 0x62, 0, 0, 1, 0x61, 1, 0x63, 0, 1],
  [3, 2, 1, 2],
  [7, 13, 3, 1, 0x61, 0, 0, 1, 0x62, 0, 1, 1, 0x63, 0, 3],
  [10, 6, 1, 4, 0, 0x10, 2, 0x0b],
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
