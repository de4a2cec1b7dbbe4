// Writes the music of games/platformer: node --import ./scripts/allow-typescript.js tools/art/platformer/music.ts
import { type Cue, echo, type Instrument, mix, play } from '../sound/mix.ts'
import { writeWav } from '../sound/wav.ts'

const musicBox: Instrument = (hertz) => [
  { wave: 'sine', hertz, seconds: 0.7, decay: 3, volume: 0.4 },
  { wave: 'sine', hertz: 4 * hertz, seconds: 0.1, decay: 3, volume: 0.08 },
]
const reed: Instrument = (hertz, seconds) => ({
  wave: 'pulse',
  hertz,
  seconds,
  attack: 0.01,
  decay: 0.7,
  lowPass: 2600,
  vibrato: [0.1, 6],
  volume: 0.24,
})
const flute: Instrument = (hertz, seconds) => ({
  wave: 'triangle',
  hertz,
  seconds,
  attack: 0.04,
  decay: 0.5,
  vibrato: [0.18, 5],
  volume: 0.42,
})
const harp: Instrument = (hertz) => ({ wave: 'square', hertz, seconds: 0.22, lowPass: [1800, 500], volume: 0.11 })
const bass: Instrument = (hertz, seconds) => ({ wave: 'triangle', hertz, seconds, decay: 0.7, volume: 0.5 })
const tick: Instrument = () => ({ wave: 'noise', hertz: 22_050, seconds: 0.04, decay: 4, highPass: 5000, volume: 0.13 })
const thump: Instrument = () => ({ wave: 'sine', hertz: [130, 45], seconds: 0.12, volume: 0.5 })

interface Piece {
  /** The length of an eighth, which is one step. */
  readonly stepSeconds: number
  /** Root, third and fifth, for each bar. */
  readonly chords: string
  readonly tune: string
  readonly lead: Instrument
  /** One bar of each part. R, T and V stand for the chord's root, third and fifth. */
  readonly parts: readonly (readonly [string, Instrument])[]
}

const pieces: Record<string, Piece> = {
  meadow: {
    stepSeconds: 0.21,
    chords:
      'C E G | F A C | C E G | G B D | C E G | F A C | G B D | C E G | A C E | E G B | F A C | C E G | D F A | A C E | D F# A | G B D',
    tune: `
      E5 . G5 E5 C5 - D5 E5 | F5 - A5 F5 C5 - . . | E5 . G5 E5 C6 - B5 A5 | G5 - D5 - B4 - . . |
      E5 . G5 E5 C5 - D5 E5 | F5 G5 A5 - C6 - A5 F5 | G5 - F5 D5 B4 - D5 - | C5 - - . G4 . C5 . |
      A5 - - G5 E5 - C5 E5 | G5 - - E5 B4 - . . | A4 C5 F5 - E5 F5 A5 - | G5 - E5 - C5 - . . |
      D5 E5 F5 - A5 - F5 D5 | E5 - C5 - A4 - C5 E5 | F#5 - A5 - D5 - E5 F#5 | G5 . G5 F5 D5 - B4 .`,
    lead: reed,
    parts: [
      ['R2 - . . V2 - . R3', bass],
      ['. . T4+V4 . . . T4+V4 .', harp],
      ['x . . . x . . .', thump],
      ['. . x . . x x .', tick],
    ],
  },
  caverns: {
    stepSeconds: 0.28,
    chords: 'D F A | D F A | Bb D F | A C# E | D F A | G Bb D | Bb D F | A C# E',
    tune: `
      D5 . . A5 . . F5 E5 | D5 . A4 . . . . . | D5 . . Bb5 . . A5 F5 | E5 . C#5 . A4 . . . |
      F5 . . A5 . . D6 C6 | Bb5 . G5 . D5 . . . | F5 . D5 . Bb4 . D5 F5 | E5 . . C#5 . . A4 .`,
    lead: musicBox,
    parts: [
      ['R2 - - R2 - - V2 -', bass],
      ['R3 V3 T4 V3 R4 V3 T4 V3', harp],
      ['x . . x . . . .', thump],
      ['. . . . . . x .', tick],
    ],
  },
  summit: {
    stepSeconds: 0.2,
    chords:
      'E G B | C E G | G B D | D F# A | E G B | C E G | A C E | B D# F# | C E G | D F# A | G B D | E G B | A C E | C E G | B D# F# | B D# F#',
    tune: `
      B4 - E5 - G5 - - F#5 | E5 - - - G5 - A5 - | B5 - - A5 G5 - D5 - | F#5 - - - - - . . |
      B4 - E5 - G5 - - B5 | C6 - - B5 G5 - E5 - | A5 - - G5 E5 - C5 - | D#5 - - - F#5 - - . |
      G5 - - - E5 - G5 - | A5 - - - F#5 - A5 - | B5 - D6 - B5 - A5 G5 | E5 - - - - - . . |
      C5 - E5 - A5 - B5 C6 | G5 - - - E5 - G5 - | F#5 - - - B5 - - - | D#5 - F#5 - B4 - - .`,
    lead: flute,
    parts: [
      ['R2 - R2 R2 - R2 V2 -', bass],
      ['R4 V4 T4 V4 R4 V4 T4 V4', harp],
      ['x . . x . . x .', thump],
      ['. x x . x x . x', tick],
    ],
  },
}

for (const [name, { stepSeconds, chords, tune, lead, parts }] of Object.entries(pieces)) {
  const bars = chords.split(' | ').map((chord) => chord.split(' '))
  const backing = parts.flatMap(([bar, instrument]): Cue[] => {
    const line = bars.map((notes) => bar.replace(/[RTV]/g, (degree) => notes['RTV'.indexOf(degree)]))
    return play(line.join(' '), stepSeconds, instrument)
  })
  const cues = [...backing, ...echo(play(tune, stepSeconds, lead), 1.5 * stepSeconds, 0.25, 2)]
  const file = new URL(`../../../games/platformer/assets/${name}.wav`, import.meta.url)
  writeWav(file, mix(cues, 8 * bars.length * stepSeconds), { bits: 8, peak: 1 })
}
