import { list, options, text } from '../../errors/check.ts'

/** The fields of a state that a rewind or a restore is to leave as they are. */
export function checkKeep(call: string, given: unknown): readonly string[] {
  options(call, '', given, ['keep'])
  return list(call, 'keep', (given as { keep?: unknown }).keep ?? []).map((field) => text(call, 'keep', field))
}
