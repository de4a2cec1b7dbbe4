import type { VolumeGroup } from '../sim/api/audio.ts'
import type { Assets } from '../sim/assets/assets.ts'
import { stagedPath } from '../sim/hosting/staged-path.ts'
import type { SoundReport } from '../sim/systems/audio/sound-command.ts'
import { Mixer } from './mixer.ts'
import { decodedSound, type Sound } from './playhead.ts'
import { streamedSound } from './streamed-sound.ts'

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

/** Decodes a game's sounds, and reports each that is broken. Undefined with no device. */
export async function openAudioOutput(
  assets: Assets,
  folder: string,
  onBroken: BrokenSoundListener,
): Promise<AudioOutput | undefined> {
  const context = openContext()
  if (!context) return undefined
  const mixer = new Mixer(context, await loadSounds(context, assets, folder, onBroken))
  const abort = new AbortController()
  let paused = false
  let previewTimer: ReturnType<typeof setTimeout> | undefined

  const applyPause = (): void => {
    // A device that has gone away refuses both, and the game goes on in silence.
    void (paused && previewTimer === undefined ? context.suspend() : context.resume()).catch(() => {})
  }
  // A browser lets a page sound only once the player has done something in it.
  for (const type of ['keydown', 'pointerdown', 'pointerup', 'gamepadconnected'])
    window.addEventListener(type, () => context.state !== 'running' && applyPause(), { signal: abort.signal })

  return {
    play(report: SoundReport): void {
      mixer.setLoops(report.lasting)
      // Sounds started while the context is suspended would all play at once when it resumes.
      if (paused || (context.state !== 'running' && !navigator.userActivation?.isActive)) return
      for (const cue of report.plays) mixer.play(cue)
    },
    pause(on: boolean): void {
      if (on === paused) return
      paused = on
      applyPause()
    },
    setVolume: (group: VolumeGroup, volume: number): void => mixer.setVolume(group, volume),
    preview(group: VolumeGroup): void {
      clearTimeout(previewTimer)
      previewTimer = setTimeout(() => {
        previewTimer = undefined
        applyPause()
      }, PREVIEW_MS)
      applyPause()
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

async function loadSounds(
  context: AudioContext,
  { sounds, streams, files }: Assets,
  folder: string,
  onBroken: BrokenSoundListener,
): Promise<Map<string, Sound>> {
  const loaded = new Map<string, Sound>()
  const load = async ([name, path]: [string, string]): Promise<void> => {
    try {
      if (streams.has(name))
        loaded.set(
          name,
          streamedSound(context, folder + stagedPath(path), () => onBroken(name, path)),
        )
      // Decoding detaches the bytes, so it gets a copy.
      else
        loaded.set(
          name,
          decodedSound(context, await context.decodeAudioData(new Uint8Array(files.get(path) ?? []).buffer)),
        )
    } catch {
      onBroken(name, path)
    }
  }
  await Promise.all([...sounds].map(load))
  return loaded
}
