// Draws games/*/cover.png with the real painter, each at a moment of a scripted run.
//   node --import ./scripts/allow-typescript.js tools/covers.ts [GAME…]
import { writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { samples } from '../main/games/locate-game.ts'
import { openElectron } from '../test/support/electron.ts'
import { film, type Take } from './film.ts'

const COVER_SIZE = [640, 360] as const

/** A sample that is not here is shown whole, two seconds in. */
const TAKES: Readonly<Record<string, Partial<Take>>> = {
  contraption: { script: [30, ['press', 'throttle+'], 150], crop: [60, 70, 760] },
  crates: { script: [30, ['press', 'throw'], 1, ['release', 'throw'], 75], crop: [0, 60, 820] },
  fountain: { script: [900], crop: [0, 150, 800] },
  interpolation: { script: [8], crop: [0, 36, 448], frames: { count: 2, hz: 25 } },
  lantern: { script: [120], crop: [253, 30, 640 / 3] },
  orbits: { script: [600], crop: [100, 130, 600] },
  platformer: { script: [120] },
  scroller: { script: [40], crop: [40, 50, 860] },
  swarm: { script: [5, ['press', 'start'], 1, ['release', 'start'], ['press', 'aimX+'], 500] },
  testbed: { script: [108], crop: [300, 150, 940] },
}

const named = process.argv.slice(2)
const electron = await openElectron()
try {
  for (const { id, file } of samples().filter(({ id }) => named.length === 0 || named.includes(id))) {
    const pictures = await film(electron.page, { game: id, size: COVER_SIZE, script: [120], ...TAKES[id] })
    const png = pictures[pictures.length - 1]
    writeFileSync(join(dirname(file), 'cover.png'), png)
    console.log(`${id}: ${Math.round(png.length / 1024)} KB`)
  }
} finally {
  await electron.close()
}
