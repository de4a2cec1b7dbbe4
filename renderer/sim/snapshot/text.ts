// Plain data as text, with what JSON loses: shared parts and cycles, Maps, Sets, typed arrays, NaN and undefined.
import { parse, stringify } from 'devalue'
import { EvenstepError, messageOf } from '../errors/evenstep-error.ts'

export function toText(call: string, value: unknown): string {
  try {
    return stringify(value)
  } catch (error) {
    const why = error instanceof RangeError ? 'it is nested too deeply. Use an array.' : messageOf(error)
    throw new EvenstepError(`${call}: the data cannot be saved, as ${why}`)
  }
}

export function fromText(text: string): unknown {
  return parse(text)
}

/** FNV-1a, to tell damage from data. */
export function checksum(data: string | Uint8Array): number {
  let sum = 0x811c9dc5
  for (let i = 0; i < data.length; i++) {
    sum = Math.imul(sum ^ (typeof data === 'string' ? data.charCodeAt(i) : data[i]), 0x01000193)
  }
  return sum >>> 0
}
