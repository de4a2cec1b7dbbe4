// Makes the pictures, the font and the maps in games/platformer/assets:
//   node --import ./scripts/allow-typescript.js tools/art/platformer/make.ts
import { writeFileSync } from 'node:fs'
import { fontFile } from './font.ts'
import { heroSheet } from './hero.ts'
import { LAYOUTS } from './layouts.ts'
import { levelFiles, propFiles } from './map.ts'
import { clockSheet, liftSheet } from './props.ts'

const pictures = { 'hero.png': heroSheet().png(), 'lift.png': liftSheet().png(), 'clock.png': clockSheet().png() }
for (const files of [pictures, { 'letters.otf': fontFile() }, propFiles(), ...LAYOUTS.map(levelFiles)])
  for (const [name, content] of Object.entries(files))
    writeFileSync(new URL(`../../../games/platformer/assets/${name}`, import.meta.url), content)
