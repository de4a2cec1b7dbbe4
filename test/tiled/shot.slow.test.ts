// The expected pictures are those of Tiled 1.8: tmxrasterizer NAME.tmx NAME.png
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { PNG } from 'pngjs'
import { afterAll, expect, test } from 'vitest'
import { packageRoot } from '../../main/installation.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { evenstep } from '../support/command.ts'

/** Of 255. Qt and Chromium round differently at each layer of tint and opacity. */
const ROUNDING = 3
const maps = join(packageRoot, 'test', 'fixtures', 'maps')
const scratch = scratchFolder()
afterAll(() => scratch.remove())

test.each(['everything', 'isometric'])('a shot of %s.tmx is the picture that Tiled draws', async (name) => {
  const out = join(scratch.path, `${name}.png`)
  expect(await evenstep(['shot', join(maps, `${name}.tmx`), '--out', out])).toMatchObject({ code: 0 })
  const [ours, tileds] = [out, join(maps, `${name}.png`)].map((file) => PNG.sync.read(readFileSync(file)))
  expect([ours.width, ours.height]).toEqual([tileds.width, tileds.height])
  const shown = ({ data }, at) => (at % 4 === 3 ? data[at] : (data[at] * data[at | 3]) / 255)
  const wrong = [...ours.data.keys()].filter((at) => Math.abs(shown(ours, at) - shown(tileds, at)) > ROUNDING)
  expect(wrong.length).toBe(0)
})
