import { render, SAMPLE_RATE, type Voice } from './voice.ts'

/** A voice that starts `at` that many seconds, or at once. */
export type Cue = Voice & { readonly at?: number }

/** An instrument: the voices of one note. */
export type Instrument = (hertz: number, seconds: number) => Cue | readonly Cue[]

const SEMITONES: Readonly<Record<string, number>> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 }
const CONCERT_A_HERTZ = 440

/** The pitch of a note such as 'A4', 'F#3' or 'Bb2'. */
function hertzOf(note: string): number {
  const match = /^([A-G])([#b]?)(\d)$/.exec(note)
  if (!match) throw new Error(`'${note}' is not a note. Write one like 'A4', 'F#3' or 'Bb2'.`)
  const [, letter, accidental, octave] = match
  const sharps = accidental === '#' ? 1 : accidental === 'b' ? -1 : 0
  return CONCERT_A_HERTZ * 2 ** (Number(octave) - 4 + (SEMITONES[letter] + sharps) / 12)
}

/**
 * Plays a line of steps, each that many seconds long: a note ('A4'), a chord ('A3+C4+E4'), 'x' for a drum, '-' to hold
 * the note before, or '.' to rest. '|' may mark the bars.
 */
export function play(line: string, stepSeconds: number, instrument: Instrument): Cue[] {
  const steps = line.split(/[\s|]+/).filter(Boolean)
  return steps.flatMap((step, index) => {
    if (step === '.' || step === '-') return []
    let length = 1
    while (steps[index + length] === '-') length++
    return step
      .split('+')
      .flatMap((note) => instrument(note === 'x' ? CONCERT_A_HERTZ : hertzOf(note), length * stepSeconds))
      .map((cue) => ({ ...cue, at: index * stepSeconds + (cue.at ?? 0) }))
  })
}

/** The cues, and copies of them that follow at that interval, each fainter by `feedback`. */
export function echo(cues: readonly Cue[], seconds: number, feedback: number, repeats: number = 3): Cue[] {
  return Array.from({ length: repeats + 1 }, (_, repeat) =>
    cues.map((cue) => ({
      ...cue,
      at: (cue.at ?? 0) + repeat * seconds,
      volume: (cue.volume ?? 1) * feedback ** repeat,
    })),
  ).flat()
}

/** Sums cues. With `loopSeconds` it is that long, and what rings past the end comes round, so the join is not heard. */
export function mix(cues: readonly Cue[], loopSeconds?: number): Float32Array {
  const seconds = loopSeconds ?? Math.max(...cues.map((cue) => (cue.at ?? 0) + cue.seconds))
  const sum = new Float32Array(Math.round(seconds * SAMPLE_RATE) + (loopSeconds ? 0 : 1))
  for (const cue of cues) {
    const start = Math.round((cue.at ?? 0) * SAMPLE_RATE)
    for (const [index, sample] of render(cue).entries()) sum[(start + index) % sum.length] += sample
  }
  return sum
}
