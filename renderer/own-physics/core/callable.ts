import { refuse } from '../../sim/errors/check.ts'

export function callable(call: string, field: string, value: unknown): void {
  if (typeof value !== 'function') refuse(call, field, 'a function', value)
}
