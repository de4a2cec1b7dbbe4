import type { Codec } from './emval.ts'
import type { Instance } from './instance.ts'

declare const TextEncoder: new () => { encode(text: string): Uint8Array }
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string }

/** In the order by which the module names them. */
const VIEWS = [Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array, Float32Array, Float64Array]

/** The codec for a registered type that has no members. Undefined if the registration is of something else. */
export function primitiveCodec(instance: Instance, kind: string, values: readonly number[]): Codec | undefined {
  const { emval, exports } = instance
  const [, second, bytes, min] = values
  const view = (): DataView => new DataView(instance.u8.buffer)
  const same = (value: unknown): number => value as number
  switch (kind) {
    case 'void':
      return { decode: () => undefined, encode: () => 0 }
    case 'bool':
      return { decode: (wire) => wire !== 0, encode: (value) => (value ? 1 : 0) }
    case 'integer':
      return { decode: (wire) => (min === 0 ? wire >>> 0 : wire), encode: same }
    case 'bigint':
      return {
        decode: (wire) => BigInt.asUintN(64, BigInt(wire)),
        encode: (value) => same(BigInt(value as bigint)),
        read: (address) => view().getBigUint64(address, true),
      }
    case 'float':
      return { decode: same, encode: same, read: (at) => view()[bytes === 4 ? 'getFloat32' : 'getFloat64'](at, true) }
    case 'emval':
      return {
        decode(handle) {
          const value = emval.valueOf(handle)
          emval.release(handle)
          return value
        },
        encode: (value) => emval.hold(value),
      }
    case 'memoryView': {
      // A length, and then an address.
      const read = (at: number): unknown =>
        new VIEWS[second](instance.u8.buffer as ArrayBuffer, instance.i32[(at >> 2) + 1], instance.i32[at >> 2])
      return { decode: read, encode: same, read }
    }
    case 'string':
      // A length in bytes, and then the bytes.
      return {
        decode(address) {
          const text = new TextDecoder().decode(
            instance.u8.slice(address + 4, address + 4 + instance.i32[address >> 2]),
          )
          exports.free(address)
          return text
        },
        encode(value, cleanups) {
          const text = new TextEncoder().encode(`${value}\0`)
          const address = exports.malloc(4 + text.length)
          instance.i32[address >> 2] = text.length - 1
          instance.u8.set(text, address + 4)
          cleanups.push(() => exports.free(address))
          return address
        },
      }
    default:
      return undefined
  }
}
