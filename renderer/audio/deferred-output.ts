import type { Assets } from '../sim/assets/assets.ts'
import { type AudioOutput, type BrokenSoundListener, openAudioOutput } from './audio-output.ts'

/** An effect that has waited longer than this no longer belongs to what is on screen. */
const STALE_MS = 500

/**
 * Queues calls until the device is open and the sounds are decoded. That starts after the first frame, so as not to
 * delay it.
 */
export function deferredOutput(assets: Assets, folder: string, onBroken: BrokenSoundListener): AudioOutput {
  let audio: AudioOutput | undefined
  let waiting: ((audio: AudioOutput) => void)[] | undefined = []
  const pass = (call: (audio: AudioOutput) => void): void => {
    if (audio) call(audio)
    else waiting?.push(call)
  }
  const open = async (): Promise<void> => {
    audio = await openAudioOutput(assets, folder, onBroken)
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
