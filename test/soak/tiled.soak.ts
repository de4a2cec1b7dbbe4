// Holds `shot` against Tiled's own tmxrasterizer, on a folder of maps that others made: ../shared/tiled, or TILED_MAPS.
import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import pixelmatch from 'pixelmatch'
import { PNG } from 'pngjs'
import { afterAll, expect, test } from 'vitest'
import { findProgram } from '../../main/launch/find-program.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { evenstep } from '../support/command.ts'

const folder = resolve(process.env.TILED_MAPS ?? '../shared/tiled')
const canRun = existsSync(folder) && findProgram('tmxrasterizer')
const maps = canRun ? readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.tmx')) : []
const scratch = scratchFolder()
afterAll(scratch.remove)

/** The tmxrasterizer of Tiled 1.8 draws neither templates nor capsules. */
const BEYOND_THE_RASTERIZER = /template=|<capsule/
/** The outlines of objects are smoothed differently. */
const MAX_UNLIKE = 0.01

if (!canRun) test.skip(`needs tmxrasterizer, and maps in ${folder}`, () => {})

test.for(maps)('%s is drawn as Tiled draws it, or refused by name', async (name, { skip }) => {
  const [map, ours, theirs] = [join(folder, name), join(scratch.path, 'ours.png'), join(scratch.path, 'theirs.png')]
  const { code, err } = await evenstep(['shot', map, '--out', ours])
  if (code !== 0) return expect(err).toMatch(/(italic text|'oblique') is not supported/)
  skip(BEYOND_THE_RASTERIZER.test(readFileSync(map, 'utf8')))
  execFileSync('tmxrasterizer', [map, theirs], {
    env: { ...process.env, QT_QPA_PLATFORM: 'offscreen' },
    stdio: 'ignore',
  })
  const [a, b] = [ours, theirs].map((file) => PNG.sync.read(readFileSync(file)))
  expect([a.width, a.height]).toEqual([b.width, b.height])
  const unlike = pixelmatch(a.data, b.data, undefined, a.width, a.height, { threshold: 0.05, includeAA: true })
  expect(unlike / (a.width * a.height)).toBeLessThan(MAX_UNLIKE)
})
