// Checks of what a game passes in. `call` and `field` name the place, as in
//   spawn 'crate': shape.box needs two positive numbers, got [40, NaN].
// Each returns the value, typed, and allocates nothing unless it throws.
import { EvenstepError } from './evenstep-error.ts'
import { show, suggest } from './wording.ts'

/** Two numbers, such as x and y. */
export type Pair = readonly [number, number]

export function refuse(call: string, field: string, needs: string, value: unknown): never {
  throw new EvenstepError(`${call}: ${field} needs ${needs}, got ${show(value)}.`)
}

export function finite(call: string, field: string, value: unknown): number {
  return Number.isFinite(value) ? (value as number) : refuse(call, field, 'a finite number', value)
}

export function positive(call: string, field: string, value: unknown): number {
  return Number.isFinite(value) && (value as number) > 0
    ? (value as number)
    : refuse(call, field, 'a positive number', value)
}

export function notNegative(call: string, field: string, value: unknown): number {
  return Number.isFinite(value) && (value as number) >= 0
    ? (value as number)
    : refuse(call, field, 'a number of 0 or more', value)
}

export function within(call: string, field: string, value: unknown, least: number, most: number): number {
  return typeof value === 'number' && value >= least && value <= most
    ? value
    : refuse(call, field, `a number from ${least} to ${most}`, value)
}

export function whole(call: string, field: string, value: unknown, least = 0, most = Number.MAX_SAFE_INTEGER): number {
  if (Number.isInteger(value) && (value as number) >= least && (value as number) <= most) return value as number
  const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`
  return refuse(call, field, `a whole number ${range}`, value)
}

export function flag(call: string, field: string, value: unknown): boolean {
  return typeof value === 'boolean' ? value : refuse(call, field, 'true or false', value)
}

export function text(call: string, field: string, value: unknown): string {
  return typeof value === 'string' ? value : refuse(call, field, 'a string', value)
}

export function pair(call: string, field: string, value: unknown): Pair {
  return isPair(value) ? value : refuse(call, field, 'two finite numbers', value)
}

export function positivePair(call: string, field: string, value: unknown): Pair {
  return isPair(value) && value[0] > 0 && value[1] > 0 ? value : refuse(call, field, 'two positive numbers', value)
}

export function list(call: string, field: string, value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : refuse(call, field, 'a list', value)
}

export function record(call: string, field: string, value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
    ? (value as Record<string, unknown>)
    : refuse(call, field, 'an object', value)
}

export function oneOf<Name extends string>(call: string, field: string, value: unknown, known: readonly Name[]): Name {
  if (known.includes(value as Name)) return value as Name
  throw new EvenstepError(`${call}: unknown ${field} ${show(value)}. ${suggest(String(value), known)}`)
}

/** An object with no keys but the known ones. `field` is empty for a call's own options. `inner` lists those of its parts. */
export function options(
  call: string,
  field: string,
  value: unknown,
  known: readonly string[],
  inner?: Readonly<Record<string, readonly string[]>>,
): void {
  for (const key in record(call, field || 'its argument', value)) {
    if (known.includes(key)) continue
    const home = inner && Object.keys(inner).find((part) => inner[part].includes(key))
    const wayOut = home ? `It goes in '${home}'.` : suggest(key, known)
    throw new EvenstepError(`${call}: unknown option '${field && `${field}.`}${key}'. ${wayOut}`)
  }
}

function isPair(value: unknown): value is Pair {
  return Array.isArray(value) && value.length === 2 && Number.isFinite(value[0]) && Number.isFinite(value[1])
}
