import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { checkReplay } from 'evenstep/testing'
import { expect, test } from 'vitest'
import { folderReader } from '../../main/games/folder-reader.ts'
import { engines } from '../../physics-adapters/registry/engines.ts'
import game from '../fixtures/release-2/game/game.ts'
import { motionOf, observe } from '../fixtures/release-2/game/observe.ts'
import { startInside, tap } from '../support/start.ts'

const TICKS_LATER = 40

const fixture = (path) => new URL(`../fixtures/release-2/${path}`, import.meta.url)
const recordOf = (physics) => JSON.parse(readFileSync(fixture(`saves/${physics}.json`), 'utf8'))
const hasChanged = async (physics) => (await engines[physics].module()).adapter.version !== recordOf(physics).version

test.each(game.engines)("release 2's slots from %s open whole, and the game goes on as it did", async (physics) => {
  const { saved, later, slots } = recordOf(physics)
  const read = folderReader(fileURLToPath(fixture('game')))
  const run = await startInside(game, { physics, read, slots: Object.entries(slots) })
  expect([run.state.best.constructor.name, run.state.best.coins]).toEqual(['Purse', 1])

  tap(run, 'restore')
  expect({ motion: motionOf(run), rest: observe(run) }).toEqual(saved)
  run.step(TICKS_LATER)
  expect(observe(run)).toEqual(later.rest)
  if (!(await hasChanged(physics))) expect(motionOf(run)).toEqual(later.motion)
})

test.each(game.engines)(
  "release 2's replay on %s plays to its hashes, unless the engine has changed",
  async (physics) => {
    const played = checkReplay(game, fixture(`replays/${physics}.replay`), { folder: fixture('game') })
    const error = await played.catch((thrown) => thrown)
    if (error && (await hasChanged(physics))) expect(error.message).toMatch(/has changed/)
    else expect(error).toBeUndefined()
  },
)
