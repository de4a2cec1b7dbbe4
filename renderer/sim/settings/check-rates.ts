import { within } from '../errors/check.ts'

export function checkTickRate(call: string, value: unknown): number {
  return within(call, 'tickRate', value, 1, 1000)
}

export function checkFrameCap(call: string, value: unknown): number | undefined {
  return value === undefined ? undefined : within(call, 'frameCap', value, 1, 1000)
}
