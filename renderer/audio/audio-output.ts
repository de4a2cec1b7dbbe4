import type { VolumeGroup } from '../sim/api/audio.ts'
import type { Assets } from '../sim/assets/assets.ts'
import type { SoundReport } from '../sim/systems/audio/audio-commands.ts'
import { Mixer } from './mixer.ts'

/** How long a paused game is heard after its volume is changed. */
const PREVIEW_MS = 900

export type BrokenSoundListener = (name: string, path: string) => void

/** A game's way to the sound device. */
export interface AudioOutput {
  play(report: SoundReport): void
  /** Holds every sound where it is, or lets them go on. */
  pause(paused: boolean): void
  setVolume(group: VolumeGroup, volume: number): void
  /** Lets the player hear a group for a moment, even while paused. */
  preview(group: VolumeGroup): void
  dispose(): void
}

/** Decodes a game's sounds, and reports each that is broken. Undefined with no sounds or no device. */
export async function openAudioOutput(assets: Assets, onBroken: BrokenSoundListener): Promise<AudioOutput | undefined> {
  const context = assets.sounds.size > 0 ? openContext() : undefined
  if (!context) return undefined
  const mixer = new Mixer(context, await decodeSounds(context, assets, onBroken))
  const abort = new AbortController()
  let paused = false
  let previewTimer: ReturnType<typeof setTimeout> | undefined

  const follow = (): void => {
    // A device that has gone away refuses both, and the game goes on in silence.
    void (paused && previewTimer === undefined ? context.suspend() : context.resume()).catch(() => {})
  }
  // A browser lets a page sound only once the player has done something in it.
  for (const type of ['keydown', 'pointerdown', 'pointerup', 'gamepadconnected'])
    window.addEventListener(type, () => context.state !== 'running' && follow(), { signal: abort.signal })

  return {
    play(report: SoundReport): void {
      mixer.setLoops(report.lasting)
      // What is started on a stopped clock would all sound at once when that runs again.
      if (paused || (context.state !== 'running' && !navigator.userActivation?.isActive)) return
      for (const cue of report.plays) mixer.play(cue)
    },
    pause(on: boolean): void {
      if (on === paused) return
      paused = on
      follow()
    },
    setVolume: (group: VolumeGroup, volume: number): void => mixer.setVolume(group, volume),
    preview(group: VolumeGroup): void {
      clearTimeout(previewTimer)
      previewTimer = setTimeout(() => {
        previewTimer = undefined
        follow()
      }, PREVIEW_MS)
      follow()
      mixer.beep(group)
    },
    dispose(): void {
      abort.abort()
      clearTimeout(previewTimer)
      context.close().catch(() => {})
    },
  }
}

function openContext(): AudioContext | undefined {
  try {
    return new AudioContext()
  } catch {
    return undefined
  }
}

async function decodeSounds(
  context: BaseAudioContext,
  { sounds, files }: Assets,
  onBroken: BrokenSoundListener,
): Promise<Map<string, AudioBuffer>> {
  const buffers = new Map<string, AudioBuffer>()
  const decode = async ([name, path]: [string, string]): Promise<void> => {
    try {
      // Decoding takes the bytes away from their owner, so it gets a copy.
      buffers.set(name, await context.decodeAudioData(new Uint8Array(files.get(path) ?? []).buffer))
    } catch {
      onBroken(name, path)
    }
  }
  await Promise.all([...sounds].map(decode))
  return buffers
}
