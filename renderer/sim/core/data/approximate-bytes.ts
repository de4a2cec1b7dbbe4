import { isHandle } from './handle.ts'

const BYTES_AN_OBJECT = 32
const BYTES_A_VALUE = 12

/** About how much memory some plain data takes. */
export function approximateBytes(root: unknown): number {
  const seen = new Set<unknown>([root])
  let bytes = 0
  for (const object of seen) {
    if (typeof object !== 'object' || object === null || isHandle(object)) continue
    if (ArrayBuffer.isView(object) || object instanceof ArrayBuffer) bytes += object.byteLength
    else {
      for (const value of Symbol.iterator in object ? (object as Iterable<unknown>) : Object.values(object)) {
        bytes += typeof value === 'string' ? value.length : BYTES_A_VALUE
        if (typeof value === 'object') seen.add(value)
      }
    }
    bytes += BYTES_AN_OBJECT
  }
  return bytes
}
