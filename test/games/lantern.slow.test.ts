import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { simulate } from 'evenstep/testing'
import { expect, onTestFinished, test } from 'vitest'
import { planFloor } from '../../games/lantern/dungeon/layout.ts'
import game from '../../games/lantern/game.ts'
import { de } from '../../games/lantern/languages/de.ts'
import { en } from '../../games/lantern/languages/en.ts'
import { folderReader } from '../../main/games/folder-reader.ts'
import { startInside } from '../support/start.ts'
import { steer } from './lantern-pilot.ts'

/** Long enough for any fade. */
const FADE_TICKS = 60

function tap(run, action, player = 0) {
  run.press(action, player)
  run.step()
  run.release(action, player)
  run.step()
}

/** Starts a run, and reads through the welcome. */
async function begin({ players = 1, ...options } = {}) {
  const run = await simulate('games/lantern', { seed: 1, ...options })
  onTestFinished(() => run.dispose())
  run.send('title', 'begin', { slot: 'first', name: 'Ada', players })
  run.step(FADE_TICKS)
  while (run.scene.story) tap(run, 'use')
  return run
}

function pilot(run, seconds, isDone) {
  for (let tick = 0; tick < 60 * seconds && !isDone(); tick += 4) {
    steer(run)
    run.step(4)
  }
}

function jumpTo(run, depth) {
  run.state.run.depth = depth
  run.context.scenes.go('dungeon')
  run.step(2)
}

test('every room of a floor can be walked to, but for a vault that only cracked rock seals', () => {
  let seed = 1
  const random = () => {
    seed = (48_271 * seed) % 2_147_483_647
    return seed / 2_147_483_647
  }
  for (let floor = 0; floor < 100; floor++) {
    const { cells, rooms } = planFloor(random)
    const reachedThrough = (...kinds) => {
      const seen = new Set([100 * rooms[0].top + rooms[0].left])
      for (const at of seen)
        for (const next of [at - 1, at + 1, at - 100, at + 100])
          if (kinds.includes(cells[Math.floor(next / 100)][next % 100])) seen.add(next)
      return rooms.map(({ left, top }) => seen.has(100 * top + left))
    }
    expect(reachedThrough('open')).toEqual([...Array(8).fill(true), false])
    expect(reachedThrough('open', 'cracked')).toEqual(Array(9).fill(true))
  }
})

test('a pilot blasts into the vault, lights the braziers and goes down, and the host notes its achievements', async () => {
  const data = mkdtempSync(join(tmpdir(), 'lantern-'))
  onTestFinished(() => rmSync(data, { recursive: true, force: true }))
  const run = await begin({ data })
  pilot(run, 240, () => run.state.run.depth === 2)
  expect(run.state.run.depth).toBe(2)
  const noted = JSON.parse(readFileSync(join(data, 'achievements.json'), 'utf8'))
  expect(Object.keys(noted)).toEqual(expect.arrayContaining(['kindler', 'sapper']))
})

test('a pilot with every upgrade beats the boss from half its health', async () => {
  const run = await begin()
  Object.assign(run.state.run.upgrades, { flame: 4, wick: 4, lens: 4, heart: 4 })
  run.state.run.hearts[0] = 9
  jumpTo(run, 5)
  run.world.all('foe')[0].data.mind.health /= 2
  pilot(run, 120, () => run.scene.outcome)
  expect(run.scene.outcome).toBe('won')
})

test('Continue brings back the floor as it was left, with its blasted walls and its foes', async () => {
  const run = await begin()
  const facts = () => {
    const { tiles } = run.scene.walls
    const solid = Array.from({ length: 52 * 40 }, (_, at) => tiles.isSolid(at % 52, Math.floor(at / 52)))
    return [solid.filter(Boolean).length, run.world.all('foe').map(({ data }) => data.mind.constructor.name)]
  }
  const [solidAtFirst] = facts()
  const torch = run.world.all('torch')[0]
  run.scene.heroes[0].entity.teleport(torch.x, torch.y + 6)
  tap(run, 'bomb')
  run.step(100)
  const left = facts()
  expect(left[0]).toBeLessThan(solidAtFirst)
  tap(run, 'leave')
  run.step(FADE_TICKS)
  expect(run.scene.saved).toEqual([{ slot: 'first', name: 'Ada', depth: 1, players: 1 }])
  run.send('title', 'continue', 'first')
  run.step(FADE_TICKS)
  expect(facts()).toEqual(left)
})

test('the shop sells only what can be paid for, and an upgrade outlasts a defeat', async () => {
  const run = await begin()
  const [pedlar] = run.world.all('pedlar')
  run.state.run.coins = 50
  run.scene.heroes[0].entity.teleport(pedlar.x - 14, pedlar.y)
  for (let press = 0; press < 3; press++) tap(run, 'use')
  for (const ware of ['flame', 'flame', 'toString']) run.send('panels', 'buy', ware)
  tap(run, 'use')
  expect(run.state.run).toMatchObject({ coins: 20, upgrades: { flame: 1 } })
  run.state.run.hearts[0] = 0
  run.step(100)
  expect(run.scene.outcome).toBe('lost')
  run.send('panels', 'again')
  run.step(FADE_TICKS)
  expect(run.state.run).toMatchObject({ attempt: 2, coins: 0, hearts: [5], upgrades: { flame: 1 } })
})

test('two players each have their keys and half the screen, and one helps the other up', async () => {
  const run = await begin({ players: 2 })
  const [first, second] = run.scene.heroes.map(({ entity }) => entity)
  const [firstY, secondY] = [first.y, second.y]
  run.tilt('moveY', 1, 1)
  run.step(8)
  expect([first.y, second.y > secondY]).toEqual([firstY, true])
  expect(run.context.cameras.second.viewport).toEqual([241, 0, 239, 270])
  run.state.run.hearts[1] = 0
  tap(run, 'use')
  expect(run.state.run.hearts).toEqual([5, 1])
})

test('each German message has the placeholders of the English one', () => {
  const placeholders = (messages) =>
    Object.entries(messages).map(([key, message]) => [
      key,
      JSON.stringify(message)
        .match(/\{\w+\}/g)
        ?.sort(),
    ])
  expect(placeholders(de)).toEqual(placeholders(en))
})

test('with no host to answer, an achievement is still kept and the game goes on', async () => {
  const run = await startInside(game, { read: folderReader('games/lantern') })
  run.send('title', 'begin', { slot: 'first', name: 'Ada', players: 1 })
  run.step(FADE_TICKS)
  while (run.scene.story) tap(run, 'use')
  const [brazier] = run.world.all('brazier')
  run.scene.heroes[0].entity.teleport(brazier.x - 14, brazier.y)
  run.press('use')
  run.step(10)
  expect([run.context.saves.read('achievements'), run.scene.unlit]).toEqual([['kindler'], 2])
})
