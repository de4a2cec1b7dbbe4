// Records docs/images/blending.gif from the `interpolation` sample, on a 50 Hz display. Needs ffmpeg.
//   node --import ./scripts/allow-typescript.js tools/blending-gif.ts
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { packageRoot } from '../main/installation.ts'
import { openElectron } from '../test/support/electron.ts'
import { film } from './film.ts'

/** The highest rate that every browser plays a GIF at. */
const HZ = 50
/** There and back: 19 ticks each way, at 10 a second. */
const SECONDS = 3.8

const electron = await openElectron()
try {
  const frames = { count: Math.round((SECONDS + 1) * HZ), hz: HZ }
  const pictures = await film(electron.page, { game: 'interpolation', script: [], size: [640, 260], frames })
  const palette = 'split[a][b];[a]palettegen=max_colors=64[p];[b][p]paletteuse=dither=none'
  const out = join(packageRoot, 'docs', 'images', 'blending.gif')
  const args = ['-y', '-v', 'error', '-f', 'image2pipe', '-framerate', String(HZ), '-i', '-', '-vf', palette, out]
  execFileSync('ffmpeg', args, { input: Buffer.concat(pictures.slice(HZ)) })
} finally {
  await electron.close()
}
