// What passes between a game and its host module travels as text, so that its size is known and both sides get a copy.
import { pathText, UnsavableError } from '../../core/data/data-kind.ts'
import { flatten } from '../../core/data/flatten.ts'
import { fromText, toText } from '../../core/data/text.ts'
import { unflatten } from '../../core/data/unflatten.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'

export const HOST_CHANNEL = 'host'

/** An empty list, as text. */
export const NO_ARGUMENTS = '[[]]'

/** What the system sends on that channel. */
export interface HostCall {
  readonly name: string
  readonly args: string
}

/** What is posted back: a value as text, or an error. */
export interface HostAnswer {
  readonly name: string
  readonly value?: string
  readonly error?: string
}

/** `call` starts any error, and `root` is what that calls the data. */
export function encodeHostData(call: string, root: string, data: unknown, maxMb: number): string {
  const refuse = (why: string): never => {
    throw new EvenstepError(`${call}: ${why}.`)
  }
  try {
    const markerOf = (): never => refuse(`${root} holds an entity or another handle. Pass its numbers`)
    const text = toText(flatten(call, data, { classes: new Map(), markerOf }))
    return text.length <= maxMb * 2 ** 20 ? text : refuse(`${root} is larger than ${maxMb} MB. Pass less at a time`)
  } catch (error) {
    if (!(error instanceof UnsavableError)) throw error
    return refuse(`${pathText([root, ...error.path])} is ${error.what}. Pass plain data`)
  }
}

export function decodeHostData(text: string): unknown {
  return unflatten(fromText(text), { instance: () => ({}), handle: (marker) => marker })
}
