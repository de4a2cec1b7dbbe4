import type { Assets } from '../sim/assets/assets.ts'
import { type AudioOutput, type BrokenSoundListener, openAudioOutput } from './audio-output.ts'

/** An effect that has waited longer than this no longer belongs to what is on screen. */
const STALE_MS = 500

/**
 * A audio that takes calls at once, and passes them on when the device is open and the sounds are decoded. That
 * starts after the first frame, which so does not wait for it. Undefined for a game with no sounds.
 */
export function deferredOutput(assets: Assets, onBroken: BrokenSoundListener): AudioOutput | undefined {
  if (assets.sounds.size === 0) return undefined
  let audio: AudioOutput | undefined
  let waiting: ((audio: AudioOutput) => void)[] | undefined = []
  const pass = (call: (audio: AudioOutput) => void): void => {
    if (audio) call(audio)
    else waiting?.push(call)
  }
  const open = async (): Promise<void> => {
    audio = await openAudioOutput(assets, onBroken)
    const calls = waiting ?? []
    waiting = undefined
    for (const call of calls) pass(call)
  }
  requestAnimationFrame(() => setTimeout(open))
  return {
    play(report): void {
      if (audio) audio.play(report)
      else {
        const dueMs = performance.now()
        const copy = structuredClone(report)
        pass((ready) => ready.play(performance.now() - dueMs > STALE_MS ? { ...copy, plays: [] } : copy))
      }
    },
    pause: (paused) => pass((ready) => ready.pause(paused)),
    setVolume: (group, volume) => pass((ready) => ready.setVolume(group, volume)),
    preview: (group) => audio?.preview(group),
    dispose: () => pass((ready) => ready.dispose()),
  }
}
