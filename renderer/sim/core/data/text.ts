// Plain data as text, with what JSON loses: shared parts and cycles, Maps, Sets, typed arrays, NaN and undefined.
import { parse, stringify } from 'devalue'
import { EvenstepError, messageOf } from '../../errors/evenstep-error.ts'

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
