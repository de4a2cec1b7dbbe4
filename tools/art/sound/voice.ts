/** Samples a second. Enough for effects and chip music, at half the size of CD sound. */
export const SAMPLE_RATE = 22_050

export type Wave = 'sine' | 'triangle' | 'saw' | 'square' | 'pulse' | 'noise'

/** One value, or the first and the last of a glide. */
type Glide = number | readonly [number, number]

/** One sound: an oscillator, through a filter, under an envelope. */
export interface Voice {
  readonly wave: Wave
  /** Its pitch. For noise, how often it takes a new value: low rumbles and high hisses. */
  readonly hertz: Glide
  /** Its whole length. */
  readonly seconds: number
  /** 1 unless given. */
  readonly volume?: number
  /** Seconds in which it rises. 0.003 unless given. */
  readonly attack?: number
  /** How it falls: 0 holds to the end, 1 falls evenly, 2 (the default) is plucked and 5 is struck. */
  readonly decay?: number
  /** Takes off what lies above this many hertz. */
  readonly lowPass?: Glide
  /** Takes off what lies below this many hertz. */
  readonly highPass?: number
  /** How far the pitch wavers, in semitones, and how many times a second. */
  readonly vibrato?: readonly [number, number]
}

/** Every voice ends with a fade this long, in seconds, so that none clicks. */
const RELEASE = 0.008
const PULSE_DUTY = 0.25
/** Under 2 the filter rings a little, which makes a sweep sing. */
const FILTER_DAMPING = 1

export function render(voice: Voice): Float32Array {
  const { wave, seconds, volume = 1, attack = 0.003, decay = 2, vibrato = [0, 0] } = voice
  const samples = new Float32Array(Math.round(seconds * SAMPLE_RATE))
  const oscillate = wave === 'noise' ? noise() : tone(wave)
  const lowPass = filter()
  const highPass = filter()
  for (let index = 0; index < samples.length; index++) {
    const time = index / SAMPLE_RATE
    const progress = index / samples.length
    const waver = 2 ** ((vibrato[0] * Math.sin(2 * Math.PI * vibrato[1] * time)) / 12)
    let value = oscillate((along(voice.hertz, progress) * waver) / SAMPLE_RATE)
    if (voice.lowPass) value = lowPass(value, along(voice.lowPass, progress))
    if (voice.highPass) value -= highPass(value, voice.highPass)
    const envelope = Math.min(1, time / (attack || 1e-9), (seconds - time) / RELEASE) * (1 - progress) ** decay
    samples[index] = value * envelope * volume
  }
  return samples
}

/** Glides are even in pitch, not in hertz. */
function along(glide: Glide, progress: number): number {
  return typeof glide === 'number' ? glide : glide[0] * (glide[1] / glide[0]) ** progress
}

/** Each call advances by that fraction of a cycle. */
function tone(wave: Exclude<Wave, 'noise'>): (step: number) => number {
  let phase = 0
  return (step) => {
    phase = (phase + step) % 1
    if (wave === 'sine') return Math.sin(2 * Math.PI * phase)
    if (wave === 'triangle') return 4 * Math.abs(((phase + 0.75) % 1) - 0.5) - 1
    if (wave === 'saw') return saw(phase, step)
    return saw(phase, step) - saw((phase + (wave === 'square' ? 0.5 : PULSE_DUTY)) % 1, step)
  }
}

/** Its drop is rounded over a sample either side, as a sharp one would fold back into sour overtones. */
function saw(phase: number, step: number): number {
  const sharp = 2 * phase - 1
  if (phase < step) return sharp + (1 - phase / step) ** 2
  return phase > 1 - step ? sharp - (1 - (1 - phase) / step) ** 2 : sharp
}

/** Seeded, so that a script always writes the same file. */
function noise(): (step: number) => number {
  let state = 1
  let phase = 1
  return (step) => {
    for (phase += step; phase >= 1; phase--) state = (Math.imul(state, 1664525) + 1013904223) | 0
    return state / 2 ** 31
  }
}

/** A two-pole state-variable low-pass filter, integrated by the trapezoid rule so that it is stable at any cutoff. */
function filter(): (value: number, hertz: number) => number {
  let band = 0
  let low = 0
  return (value, hertz) => {
    const gain = Math.tan(Math.PI * Math.min(0.49, hertz / SAMPLE_RATE))
    const bandNow = (band + gain * (value - low)) / (1 + gain * (gain + FILTER_DAMPING))
    const lowNow = low + gain * bandNow
    band = 2 * bandNow - band
    low = 2 * lowNow - low
    return lowNow
  }
}
