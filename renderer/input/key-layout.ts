import type { KeyLayout } from '../sim/input/latch.ts'

/** Empty where the browser will not say. */
export async function readKeyLayout(): Promise<KeyLayout> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<KeyLayout> } }
  return (await keyboard?.getLayoutMap().catch(() => undefined)) ?? new Map()
}
