// The fields of a state that a rewind or a restore leaves as they are.
import { list, options, text } from '../errors/check.ts'
import type { GameParts } from '../game/game-parts.ts'

export function checkKeep(call: string, given: unknown): readonly string[] {
  options(call, '', given, ['keep'])
  return list(call, 'keep', (given as { keep?: unknown }).keep ?? []).map((field) => text(call, 'keep', field))
}

/** Runs `goBack`, and then puts those fields of the game's state, and of the scene's if it is the same, back. */
export function keeping(fields: readonly string[], { director }: GameParts, goBack: () => void): void {
  const { state, sceneState, current } = director
  goBack()
  carryOver(state, director.state, fields)
  if (current === director.current) carryOver(sceneState, director.sceneState, fields)
}

function carryOver(from: unknown, to: unknown, fields: readonly string[]): void {
  if (typeof from !== 'object' || typeof to !== 'object' || !from || !to) return
  for (const field of fields) {
    if (Object.hasOwn(from, field)) Object.assign(to, { [field]: (from as Record<string, unknown>)[field] })
  }
}
