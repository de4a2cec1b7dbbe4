// Writes the sounds of games/swarm: node --import ./scripts/allow-typescript.js tools/art/swarm/sounds.ts
import { type Cue, echo, type Instrument, mix, play } from '../sound/mix.ts'
import { writeWav } from '../sound/wav.ts'

const fileOf = (name: string): URL => new URL(`../../../games/swarm/assets/${name}.wav`, import.meta.url)

const chime: Instrument = (hertz, seconds) => ({ wave: 'pulse', hertz, seconds: seconds * 2, lowPass: 4000 })

const effects: Record<string, readonly Cue[]> = {
  shot: [{ wave: 'pulse', hertz: [1300, 260], seconds: 0.09, lowPass: [6000, 900] }],
  pop: [
    { wave: 'noise', hertz: [7000, 700], seconds: 0.2, decay: 3, lowPass: [6000, 500] },
    { wave: 'triangle', hertz: [420, 70], seconds: 0.13 },
  ],
  boom: [
    { wave: 'noise', hertz: [5000, 150], seconds: 0.9, decay: 2.5, lowPass: [4000, 120] },
    { wave: 'sine', hertz: [130, 28], seconds: 0.7 },
  ],
  hurt: [
    { wave: 'saw', hertz: [520, 50], seconds: 0.5, decay: 1, vibrato: [3, 28], lowPass: [4000, 400] },
    { wave: 'noise', hertz: [3000, 200], seconds: 0.4, volume: 0.8 },
  ],
  pickup: play('E5 A5 C#6 E6', 0.05, chime),
  wave: play('A3+E4 . A4+E5 - -', 0.08, chime),
  victory: play('A4 C#5 E5 A5 . E5 A4+C#5+A5 - - -', 0.1, chime),
}
for (const [name, cues] of Object.entries(effects)) writeWav(fileOf(name), mix(cues))

// Eight bars in A minor, at 140 beats a minute. A step is a sixteenth.
const STEP_SECONDS = 60 / 140 / 4
const BARS = 8

const kick: Instrument = () => ({ wave: 'sine', hertz: [150, 38], seconds: 0.17, decay: 1.5, volume: 1 })
const snare: Instrument = () => [
  { wave: 'noise', hertz: 11_000, seconds: 0.16, decay: 3, highPass: 900, volume: 0.3 },
  { wave: 'triangle', hertz: [230, 150], seconds: 0.08, volume: 0.35 },
]
const hat: Instrument = () => ({ wave: 'noise', hertz: 22_050, seconds: 0.05, decay: 4, highPass: 6000, volume: 0.12 })
const bass: Instrument = (hertz, seconds) => ({
  wave: 'saw',
  hertz,
  seconds,
  decay: 0.6,
  lowPass: [1300, 220],
  volume: 0.5,
})
const pluck: Instrument = (hertz) => ({ wave: 'square', hertz, seconds: 0.14, lowPass: [3200, 700], volume: 0.11 })
const lead: Instrument = (hertz, seconds) =>
  [0.997, 1.003].map((detune) => ({
    wave: 'saw',
    hertz: hertz * detune,
    seconds,
    attack: 0.015,
    decay: 0.4,
    lowPass: [3000, 1500],
    vibrato: [0.12, 5.5],
    volume: 0.13,
  }))

const chords = ['A C E', 'A C E', 'F A C', 'G B D', 'A C E', 'C E G', 'F A C', 'E G# B'].map((chord) =>
  chord.split(' '),
)
const bassLine = chords.map(([root]) => `. ${root}1 ${root}2 ${root}1 `.repeat(4)).join('')
const arpeggio = chords.map(([a, b, c]) => `${a}3 ${c}4 ${b}4 ${a}4 ${c}3 ${b}4 ${a}4 ${c}4 `.repeat(2)).join('')
const tune = `
  A4 - - . E5 - - . D5 - C5 - B4 - C5 - | A4 - - - - - . . . . . . E4 - G4 - |
  A4 - - . F5 - - . E5 - C5 - A4 - C5 - | D5 - - - - - B4 - G4 - - - . . . . |
  A4 - - . E5 - - . A5 - G5 - E5 - D5 - | E5 - - - - - G5 - E5 - - - C5 - D5 - |
  C5 - - . A4 - - . C5 - F5 - E5 - D5 - | E5 - - - - - B4 - G#4 - - - B4 - - .`

const music = [
  ...play('x . . . '.repeat(4 * BARS), STEP_SECONDS, kick),
  ...play(`${'. . . . x . . . '.repeat(2 * BARS - 1)} . . . . x . x x`, STEP_SECONDS, snare),
  ...play('. . x . . . x x '.repeat(2 * BARS), STEP_SECONDS, hat),
  ...play(bassLine, STEP_SECONDS, bass),
  ...echo([...play(arpeggio, STEP_SECONDS, pluck), ...play(tune, STEP_SECONDS, lead)], 3 * STEP_SECONDS, 0.3, 2),
]
writeWav(fileOf('music'), mix(music, 16 * BARS * STEP_SECONDS), { bits: 8, peak: 1 })
