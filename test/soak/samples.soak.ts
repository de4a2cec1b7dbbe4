import { dirname } from 'node:path'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { expect, test } from 'vitest'
import { folderReader } from '../../main/games/folder-reader.ts'
import { samples } from '../../main/games/locate-game.ts'
import { checkGame } from '../../renderer/sim/settings/settings.ts'
import { fidget } from '../support/fidget.ts'
import { startInside } from '../support/start.ts'

setFlagsFromString('--expose-gc')
const collect = runInNewContext('gc')
/** The recording is bounded by a test of its own. Short stretches fill it in the first minutes, so all else must be flat. */
const segmentBytes = 2 ** 17

function megabytes() {
  collect()
  collect()
  const { heapUsed, external } = process.memoryUsage()
  return (heapUsed + external) / 2 ** 20
}

test.each(samples())('an hour of $id leaves memory flat and every pose a number', async ({ id, file }) => {
  const game = (await import(file)).default
  const settings = checkGame(game)
  const run = await startInside(game, { read: folderReader(dirname(file)), segmentBytes })
  const readings = []
  for (let minute = 1; minute <= 60; minute++) {
    fidget(run, settings, 60 * settings.tickRate, minute)
    expect(run.picture.poses.every(Number.isFinite)).toBe(true)
    readings.push(megabytes())
  }
  // One reading can be megabytes high and the next level again. A leak moves the median as far as it moves the peak.
  const [first, second] = [readings.slice(0, 30), readings.slice(30)].map((half) => half.sort((a, b) => a - b)[15])
  console.log(`${id}: ${first.toFixed(1)} MB in the first half hour, and ${second.toFixed(1)} MB in the second`)
  expect(second - first).toBeLessThan(Math.max(3, 0.05 * first))
})
