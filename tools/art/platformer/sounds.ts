// Writes the effects of games/platformer: node --import ./scripts/allow-typescript.js tools/art/platformer/sounds.ts
import { type Cue, echo, type Instrument, mix, play } from '../sound/mix.ts'
import { writeWav } from '../sound/wav.ts'

const bell: Instrument = (hertz) => [
  { wave: 'sine', hertz, seconds: 0.5, decay: 4 },
  { wave: 'sine', hertz: 3 * hertz, seconds: 0.15, decay: 4, volume: 0.3 },
]
const horn: Instrument = (hertz, seconds) => ({ wave: 'pulse', hertz, seconds, decay: 0.7, lowPass: 3500, volume: 0.5 })
const click: Instrument = () => ({ wave: 'noise', hertz: 9000, seconds: 0.02, highPass: 2000, volume: 0.6 })

/** Each with its peak, so that the game plays them all at one volume. */
const effects: Record<string, readonly [number, readonly Cue[]]> = {
  jump: [0.35, [{ wave: 'pulse', hertz: [260, 640], seconds: 0.15, decay: 1.2, lowPass: 3000 }]],
  land: [
    0.3,
    [
      { wave: 'triangle', hertz: [150, 55], seconds: 0.08 },
      { wave: 'noise', hertz: 3000, seconds: 0.05, lowPass: 900, volume: 0.6 },
    ],
  ],
  gear: [0.4, [...play('x', 0.05, click), ...play('B5 E6', 0.055, bell)]],
  jewel: [0.6, echo(play('E5 G#5 B5 D#6 F#6 B6', 0.05, bell), 0.17, 0.4, 2)],
  lantern: [0.5, play('G4 D5 G5+B5', 0.09, bell)],
  spring: [0.55, [{ wave: 'triangle', hertz: [140, 700], seconds: 0.4, decay: 1.2, vibrato: [2.5, 24] }]],
  stomp: [
    0.55,
    [
      { wave: 'square', hertz: [520, 110], seconds: 0.13, lowPass: 2200 },
      { wave: 'noise', hertz: [6000, 900], seconds: 0.08, volume: 0.6 },
    ],
  ],
  crumble: [0.45, echo([{ wave: 'noise', hertz: [2400, 300], seconds: 0.16, lowPass: 1600 }], 0.07, 0.6)],
  hurt: [
    0.65,
    [
      { wave: 'saw', hertz: [600, 70], seconds: 0.55, decay: 1, vibrato: [2, 18], lowPass: [3500, 400] },
      { wave: 'noise', hertz: [4000, 400], seconds: 0.2, volume: 0.7 },
    ],
  ],
  // It swells and stops dead, like a plucked note played backward.
  rewind: [
    0.35,
    [{ wave: 'triangle', hertz: [420, 900], seconds: 0.14, attack: 0.12, decay: 0 }, ...play('x x x', 0.044, click)],
  ],
  goal: [0.7, [...play('G4 C5 E5 G5 . E5 C5+G5+C6 - - - -', 0.1, horn), ...play('C4 . . . . . C4+C5', 0.1, bell)]],
}

for (const [name, [peak, cues]] of Object.entries(effects))
  writeWav(new URL(`../../../games/platformer/assets/${name}.wav`, import.meta.url), mix(cues), { peak })
