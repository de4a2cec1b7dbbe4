import type { GameSettings } from '../sim/settings/settings.ts'
import { nameOf } from '../sim/systems/physics/load-adapter.ts'
import type { GameInstance } from './game-instance.ts'
import type { Start } from './link/runner.ts'

type HandedOver = Pick<Start, 'from' | 'slots' | 'posted' | 'physics'>

/** What a hot reload starts from: the running game, but for the settings that its author has just changed. */
export async function handOver({ settings: before, link }: GameInstance, now: GameSettings): Promise<HandedOver> {
  const gravity = now.gravity.join() === before.gravity.join() ? undefined : now.gravity
  const tickRate = now.tickRate === before.tickRate ? undefined : now.tickRate
  const physics = nameOf(now.physics) === nameOf(before.physics) ? link.status.physics : undefined
  return { ...((await link.ask({ type: 'handOver', gravity, tickRate })) as HandedOver), physics }
}
