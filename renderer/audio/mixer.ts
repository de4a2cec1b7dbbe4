import type { VolumeGroup } from '../sim/api/audio.ts'
import { type LastingSounds, MAX_VOICES_OF_ONE_SOUND, type SoundCommand } from '../sim/systems/audio/sound-command.ts'
import { connectLimited } from './limiter.ts'
import type { Playhead, Sound } from './playhead.ts'

/** Past this, the oldest voice is stolen for the new one. Loops and music are not counted. */
const MAX_VOICES = 32
/** Long enough that a cut or a change makes no click. */
const GLIDE_SECONDS = 0.02

interface Voice {
  readonly command: SoundCommand
  readonly playhead: Playhead
  readonly gain: GainNode
  /** Apart from `gain`, so that a change of volume does not cut a fade short. */
  readonly fader: GainNode
  readonly panner: StereoPannerNode
}

/** Plays audio: each voice goes through its group, the master volume and a limiter. */
export class Mixer {
  readonly #context: BaseAudioContext
  readonly #sounds: ReadonlyMap<string, Sound>
  readonly #groups: Readonly<Record<VolumeGroup, GainNode>>
  #voices: Voice[] = []
  #loops: Voice[] = []
  #music: Voice[] = []

  constructor(context: BaseAudioContext, sounds: ReadonlyMap<string, Sound>) {
    this.#context = context
    this.#sounds = sounds
    const master = new GainNode(context)
    this.#groups = { master, music: new GainNode(context), effects: new GainNode(context) }
    this.#groups.music.connect(master)
    this.#groups.effects.connect(master)
    connectLimited(master)
  }

  /** The gain is the square of the volume, so that a slider's steps sound about even. */
  setVolume(group: VolumeGroup, volume: number): void {
    this.#groups[group].gain.value = volume * volume
  }

  play(command: SoundCommand): void {
    const voice = this.#start(command, false)
    if (!voice) return
    const alike = this.#voices.filter((other) => other.command.sound === command.sound)
    const oldest = alike.length >= MAX_VOICES_OF_ONE_SOUND ? alike[0] : this.#voices.at(-MAX_VOICES)
    if (oldest) this.#fadeOut(oldest, GLIDE_SECONDS)
    this.#voices = [...this.#voices.filter((other) => other !== oldest), voice]
  }

  /** Sets which music and loops play. Those that are playing already are not restarted. */
  setLoops({ music, fadeSeconds, loops }: LastingSounds): void {
    this.#music = this.#match(this.#music, music ? [music] : [], Math.max(fadeSeconds, GLIDE_SECONDS))
    this.#loops = this.#match(this.#loops, loops, GLIDE_SECONDS)
  }

  /** A short tone, by which a player can set a volume. */
  beep(group: VolumeGroup): void {
    const now = this.#context.currentTime
    const tone = new OscillatorNode(this.#context, { frequency: 660, type: 'triangle' })
    const gain = new GainNode(this.#context, { gain: 0.25 })
    gain.gain.setTargetAtTime(0, now, 0.03)
    tone.connect(gain).connect(this.#groups[group])
    tone.start()
    tone.stop(now + 0.2)
  }

  #match(playing: readonly Voice[], wanted: readonly SoundCommand[], fadeSeconds: number): Voice[] {
    const now = this.#context.currentTime
    const voices = wanted.flatMap((command) => {
      const kept = playing.find(
        ({ command: { sound, group, slot } }) =>
          sound === command.sound && group === command.group && slot === command.slot,
      )
      if (kept) {
        kept.gain.gain.setTargetAtTime(command.volume, now, GLIDE_SECONDS)
        kept.panner.pan.setTargetAtTime(command.pan, now, GLIDE_SECONDS)
        kept.playhead.setPitch(command.pitch, GLIDE_SECONDS)
        return kept
      }
      const voice = this.#start(command, true)
      voice?.fader.gain.setValueAtTime(0, now).linearRampToValueAtTime(1, now + fadeSeconds)
      return voice ?? []
    })
    for (const voice of playing) if (!voices.includes(voice)) this.#fadeOut(voice, fadeSeconds)
    return voices
  }

  #start(command: SoundCommand, loop: boolean): Voice | undefined {
    const context = this.#context
    const sound = this.#sounds.get(command.sound)
    if (!sound) return undefined
    const gain = new GainNode(context, { gain: command.volume })
    const fader = new GainNode(context)
    const panner = new StereoPannerNode(context, { pan: command.pan })
    const onEnded = (): void => {
      panner.disconnect()
      this.#voices = this.#voices.filter((other) => other.panner !== panner)
    }
    const playhead = sound({ loop, pitch: command.pitch, onEnded })
    playhead.node.connect(gain).connect(fader).connect(panner).connect(this.#groups[command.group])
    return { command, playhead, gain, fader, panner }
  }

  #fadeOut({ fader: { gain }, playhead }: Voice, seconds: number): void {
    const now = this.#context.currentTime
    const level = gain.value
    gain
      .cancelScheduledValues(now)
      .setValueAtTime(level, now)
      .linearRampToValueAtTime(0, now + seconds)
    playhead.stopIn(seconds)
  }
}
