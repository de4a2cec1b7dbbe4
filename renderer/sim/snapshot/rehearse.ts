import { EvenstepError } from '../errors/evenstep-error.ts'
import type { GameParts } from '../game/game-parts.ts'
import { restoreSnapshot, type Snapshot, takeSnapshot } from './snapshot.ts'

/** Restores a stored snapshot in a game that is then thrown away, so that one which would fail leaves the real game alone. */
export function rehearse(call: string, snapshot: Snapshot, game: GameParts): void {
  const twin = game.twin()
  try {
    restoreSnapshot(twin, snapshot, false)
    const dt = 1 / twin.time.tickRate
    twin.world.step(dt)
    twin.timers.step(dt)
    twin.camera.step(dt)
    const { world, time, camera } = takeSnapshot(call, twin)
    const numbers = [world.poses, world.forms, camera.view, [world.tick, world.nextId, world.seconds, time.seconds]]
    if (numbers.every((list) => list.every(Number.isFinite))) return
    throw new EvenstepError(`${call}: it holds something other than a number where one belongs. Save again.`)
  } finally {
    twin.world.bodies.engine.dispose()
  }
}
