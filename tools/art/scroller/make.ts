// Makes everything in games/scroller/assets:
//   node --import ./scripts/allow-typescript.js tools/art/scroller/make.ts
import { writeFileSync } from 'node:fs'
import { clouds, plane, ring, sky } from './air.ts'
import { peaks, wood } from './land.ts'

// biome-ignore format: a table
const woods = {
  ridge: wood({ seed: 11, height: 190, level: 62, swell: 30, trees: 520, treeHeights: [5, 11], colours: [0x8f5590, 0xe88f8e] }),
  hills: wood({ seed: 23, height: 190, level: 72, swell: 30, trees: 260, treeHeights: [14, 32], colours: [0x5c3c7c, 0xc06e8c] }),
  forest: wood({ seed: 37, height: 172, level: 104, swell: 22, trees: 110, treeHeights: [36, 78], colours: [0x35285e, 0x62407a] }),
  pines: wood({ seed: 52, height: 232, level: 212, swell: 12, trees: 24, treeHeights: [70, 205], colours: [0x181434, 0x120f28] }),
}
const sheets = { sky: sky(), clouds: clouds(), peaks: peaks(), ...woods, ring: ring(), plane: plane() }
for (const [name, sheet] of Object.entries(sheets)) {
  writeFileSync(new URL(`../../../games/scroller/assets/${name}.png`, import.meta.url), sheet.png())
}
