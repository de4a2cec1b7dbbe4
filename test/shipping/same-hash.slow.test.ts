import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { loadGame } from '../../main/bundle/load-game.ts'
import { simGame } from '../../main/games/sim-game.ts'
import { simInDeno } from '../../main/launch/sim-in-deno.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { engineNames } from '../../physics-adapters/registry/engines.ts'
import { writeFiles } from '../support/command.ts'
import { openElectron } from '../support/electron.ts'
import { hashInPage, STIRRED_HEAP } from './stirred-heap.ts'

const [TICKS, SEED] = [600, 7]

const scratch = scratchFolder()
const file = join(writeFiles(scratch.path, { 'game.ts': STIRRED_HEAP }), 'game.ts')
let electron, game
beforeAll(async () => {
  game = await loadGame(file)
  electron = await openElectron(file)
  await electron.page.evaluate(() => evenstep.player.dispose())
})
afterAll(async () => {
  await electron?.close()
  scratch.remove()
})

test.each(engineNames)("'%s' gives one hash on Node, Deno and Electron", async (physics) => {
  const request = { id: file, physics, seed: SEED, ticks: TICKS }
  const hashOf = ({ report, error }) => error ?? report.hash
  const node = hashOf(await simGame(game, scratch.path, request))
  const deno = hashOf(await simInDeno(file, request))
  const inElectron = await electron.page.evaluate(hashInPage, request)
  expect({ deno, electron: inElectron }).toEqual({ deno: node, electron: node })
  expect(hashOf(await simGame(game, scratch.path, { ...request, seed: SEED + 1 }))).not.toBe(node)
})
