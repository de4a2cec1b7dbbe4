import type { Assets } from '../sim/assets/assets.ts'
import { type AudioOutput, type BrokenSoundListener, openAudioOutput } from './audio-output.ts'

/** An effect that has waited longer than this no longer belongs to what is on screen. */
const STALE_MS = 500

export interface DeferredOutput extends AudioOutput {
  /** Call in each frame. The device is opened after the first, so as not to delay that. */
  poll(): void
}

/** Queues calls until the device is open and the sounds are decoded. */
export function deferredOutput(assets: Assets, folder: string, onBroken: BrokenSoundListener): DeferredOutput {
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
  let isOpening = false
  return {
    poll(): void {
      if (!isOpening) setTimeout(open)
      isOpening = true
    },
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
