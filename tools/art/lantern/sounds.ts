// Writes the sounds of games/lantern: node --import ./scripts/allow-typescript.js tools/art/lantern/sounds.ts
import { type Cue, echo, type Instrument, mix, play } from '../sound/mix.ts'
import { writeWav } from '../sound/wav.ts'

const fileOf = (name: string): URL => new URL(`../../../games/lantern/assets/${name}.wav`, import.meta.url)

const bell: Instrument = (hertz) => [
  { wave: 'sine', hertz, seconds: 0.8, decay: 4, volume: 0.4 },
  { wave: 'sine', hertz: 3 * hertz, seconds: 0.2, decay: 4, volume: 0.1 },
]
const drone: Instrument = (hertz, seconds) => ({
  wave: 'saw',
  hertz,
  seconds,
  attack: 0.5,
  decay: 0.5,
  lowPass: 380,
  volume: 0.22,
})
const lute: Instrument = (hertz) => ({
  wave: 'pulse',
  hertz,
  seconds: 0.4,
  decay: 3,
  lowPass: [1800, 400],
  volume: 0.16,
})
const horn: Instrument = (hertz, seconds) => ({
  wave: 'saw',
  hertz,
  seconds,
  decay: 0.6,
  lowPass: 1700,
  vibrato: [0.15, 6],
  volume: 0.25,
})
const drum: Instrument = () => ({ wave: 'sine', hertz: [110, 40], seconds: 0.18, volume: 0.5 })

/** Each with its peak, so that the game plays them all at one volume. */
const effects: Record<string, readonly [number, readonly Cue[]]> = {
  throw: [
    0.16,
    [
      { wave: 'noise', hertz: 9000, seconds: 0.12, lowPass: [4000, 700] },
      { wave: 'triangle', hertz: [700, 330], seconds: 0.08, volume: 0.5 },
    ],
  ],
  dash: [0.3, [{ wave: 'noise', hertz: 12_000, seconds: 0.2, attack: 0.04, lowPass: [600, 4000] }]],
  hit: [
    0.35,
    [
      { wave: 'square', hertz: [260, 80], seconds: 0.08, lowPass: 1800 },
      { wave: 'noise', hertz: [6000, 1200], seconds: 0.06 },
    ],
  ],
  hurt: [
    0.6,
    [{ wave: 'saw', hertz: [480, 90], seconds: 0.35, vibrato: [2, 22], lowPass: [3000, 400] }, ...play('x', 1, drum)],
  ],
  hex: [0.25, [{ wave: 'triangle', hertz: [300, 620], seconds: 0.25, vibrato: [3, 28] }]],
  fuse: [0.12, [{ wave: 'noise', hertz: 20_000, seconds: 1.3, decay: 0.3, highPass: 4000 }]],
  blast: [
    0.85,
    [
      { wave: 'noise', hertz: [5000, 150], seconds: 0.9, decay: 3, lowPass: [3000, 200] },
      { wave: 'sine', hertz: [100, 28], seconds: 0.5 },
    ],
  ],
  coin: [0.22, play('A5 E6', 0.05, (hertz) => ({ wave: 'triangle', hertz, seconds: 0.16 }))],
  kindle: [
    0.55,
    [
      { wave: 'noise', hertz: 6000, seconds: 0.8, attack: 0.1, lowPass: [300, 2000], volume: 0.6 },
      ...play('. D4 A4 D5 F#5+A5', 0.09, bell),
    ],
  ],
  roar: [
    0.75,
    [
      { wave: 'saw', hertz: [110, 45], seconds: 1.2, attack: 0.1, decay: 1, vibrato: [3, 27], lowPass: [1400, 250] },
      { wave: 'noise', hertz: [900, 200], seconds: 1, volume: 0.4 },
    ],
  ],
  chime: [0.4, play('D5 F#5 A5 D6', 0.08, bell)],
}
for (const [name, [peak, cues]] of Object.entries(effects)) writeWav(fileOf(name), mix(cues), { peak })

const [SLOW_STEP, FAST_STEP] = [0.32, 0.15]
const TUNE = `
  A4 . . D5 . . E5 F5 | E5 . . . C5 . . . | D5 . . F5 . . A5 G5 | E5 . . . . . . . |
  F5 . . A5 . . D6 . | C6 . A5 . E5 . . . | G5 . F5 . D5 . Bb4 . | C#5 . . E5 . . A4 .`
const descent = [
  ...play(
    ['D2+A2', 'A2+E3', 'Bb2+F3', 'A2+E3']
      .map((chord) => `${chord} - - - - - - - `)
      .join('')
      .repeat(2),
    SLOW_STEP,
    drone,
  ),
  ...play(
    'D3 A3 F4 A3 D4 A3 F4 A3 | A2 E3 C4 E3 A3 E3 C4 E3 | Bb2 F3 D4 F3 Bb3 F3 D4 F3 | A2 E3 C#4 E3 A3 E3 C#4 E3 | '.repeat(
      2,
    ),
    SLOW_STEP,
    lute,
  ),
  ...echo(play(TUNE, SLOW_STEP, bell), 1.5 * SLOW_STEP, 0.35),
  ...play('x . . x . . . . '.repeat(8), SLOW_STEP, drum),
]
const battle = [
  ...play(
    ['D', 'A', 'Bb', 'A']
      .map((root) => `${root}2 ${root}2 ${root}3 ${root}2 `.repeat(2))
      .join('')
      .repeat(2),
    FAST_STEP,
    horn,
  ),
  ...play(TUNE.replaceAll('.', '-'), FAST_STEP, horn),
  ...play('x . . x x . x . '.repeat(8), FAST_STEP, drum),
]
writeWav(fileOf('descent'), mix(descent, 64 * SLOW_STEP), { bits: 8, peak: 1 })
writeWav(fileOf('battle'), mix(battle, 64 * FAST_STEP), { bits: 8, peak: 1 })
