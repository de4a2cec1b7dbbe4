import type { DeviceLatch } from '../../input/devices.ts'
import type { InputLatch } from '../../sim/input/latch.ts'

/** Forwards input to several latches of one game, so that each gets exactly the same. */
export function latchGroup(latches: readonly InputLatch[]): DeviceLatch {
  const each = (act: (latch: InputLatch) => void): void => latches.forEach(act)
  return {
    settings: latches[0].settings,
    codesOf: (player) => latches[0].codesOf(player),
    setKey: (code, down) => each((latch) => latch.setKey(code, down)),
    setPad: (player, levels) => each((latch) => latch.setPad(player, levels)),
    point: (screenX, screenY) => each((latch) => latch.point(screenX, screenY)),
    releaseAll: () => each((latch) => latch.releaseAll()),
    loseFocus: () => each((latch) => latch.loseFocus()),
  }
}
