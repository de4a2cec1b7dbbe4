import type { Assets } from '../sim/assets/assets.ts'
import { openSpeaker, type Speaker } from './speaker.ts'

/** An effect that has waited longer than this no longer belongs to what is on screen. */
const STALE_MS = 500

/**
 * A speaker that takes calls at once, and passes them on when the device is open and the sounds are decoded. That
 * starts after the first frame, which so does not wait for it. Undefined for a game with no sounds.
 */
export function waitingSpeaker(assets: Assets, complain: (message: string) => void): Speaker | undefined {
  if (assets.sounds.size === 0) return undefined
  let speaker: Speaker | undefined
  let waiting: ((speaker: Speaker) => void)[] | undefined = []
  const pass = (call: (speaker: Speaker) => void): void => {
    if (speaker) call(speaker)
    else waiting?.push(call)
  }
  const open = async (): Promise<void> => {
    speaker = await openSpeaker(assets, complain)
    const calls = waiting ?? []
    waiting = undefined
    for (const call of calls) pass(call)
  }
  requestAnimationFrame(() => setTimeout(open))
  return {
    hear(report): void {
      if (speaker) speaker.hear(report)
      else {
        const dueMs = performance.now()
        const copy = structuredClone(report)
        pass((ready) => ready.hear(performance.now() - dueMs > STALE_MS ? { ...copy, plays: [] } : copy))
      }
    },
    pause: (paused) => pass((ready) => ready.pause(paused)),
    setVolume: (group, volume) => pass((ready) => ready.setVolume(group, volume)),
    preview: (group) => speaker?.preview(group),
    dispose: () => pass((ready) => ready.dispose()),
  }
}
