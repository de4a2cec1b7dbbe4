import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { folderReader } from '../../main/games/folder-reader.ts'
import { InputLatch } from '../../renderer/sim/input/latch.ts'
import { checkGame } from '../../renderer/sim/settings/settings.ts'
import { startInside } from '../support/start.ts'
import { written } from './written.ts'

/** Each game's goal, and the controls that its first screen names. */
const GAMES = {
  'games/contraption': [/chequered flag/, 'throttle- throttle+ lean- lean+ engine recover'],
  'games/crates': [/Knock 6 crates into the sea/, 'height- height+ power- power+ throw restart'],
  'games/fountain': [/stays on the curve/, ''],
  'games/interpolation': [/Blended between/, 'pause quit'],
  'games/orbits': [/keeps to its circle/, 'faster slower'],
  'games/platformer': [/Reach the clock/, 'run- run+ jump rewind'],
  'games/scroller': [/rings in a row/, 'steer- steer+ throttle- throttle+'],
  'games/swarm': [/bring down the queen/i, 'flyX- flyX+ flyY- flyY+ aimX- aimX+ aimY- aimY+ fire nova start'],
  'templates/bounce': [/Keep the ball in the air/, 'serve move- move+'],
  'templates/platformer': [/Gather every coin/, 'run- run+ jump restart'],
  'templates/top-down': [/Dodge/, 'across- across+ down- down+'],
}

async function open(folder) {
  const game = (await import(resolve(folder, 'game.ts'))).default
  return { game, run: await startInside(game, { read: folderReader(folder) }) }
}

test.each(Object.entries(GAMES))(
  '%s shows its goal, its keys and how to pause at once, and names the new keys after a rebinding',
  async (folder, [goal, names]) => {
    const { game, run } = await open(folder)
    const controls = names.split(' ').filter(Boolean)
    const cold = written(game, run)
    expect(cold).toMatch(goal)
    expect(cold).toMatch(/(Esc|Space): pause|PAUSE\nESC/)
    for (const control of controls)
      expect(cold.toUpperCase()).toContain(run.context.preferences.label(control).toUpperCase())

    const latch = new InputLatch(checkGame(game).input)
    latch.rebind(controls.map((control, at) => ({ player: 0, control, code: at < 10 ? `Numpad${at}` : 'ShiftRight' })))
    latch.latch(run.recording.simulation.core.inputFrame)
    run.recording.step()
    const rebound = written(game, run)
    for (const at of controls.keys()) expect(rebound).toMatch(new RegExp(at < 10 ? `Numpad ${at}` : 'Right shift', 'i'))
    expect(rebound).not.toMatch(/[←↑→↓]|Space|Enter/i)
  },
)

test("on a pad, swarm's title names each stick once, and Start for the pause", async () => {
  const { game, run } = await open('games/swarm')
  run.press('PadRT')
  run.step()
  expect(written(game, run)).toMatch(/LEFT STICK ↑ ← ↓ →\nSHOOT\nRIGHT STICK ↑ ← ↓ →\nNOVA\nRT\nPAUSE\nSTART\nPRESS A$/)
})

test('the bounce template says when the ball has fallen', async () => {
  const { game, run } = await open('templates/bounce')
  run.press('serve')
  run.press('move-')
  run.step(120)
  expect(written(game, run)).toMatch(/The ball fell.*Space: serve/s)
})

test('the top-down template says when the hero is hit, and waits to be played again', async () => {
  const { game, run } = await open('templates/top-down')
  run.step(600)
  expect(written(game, run)).toMatch(/Space: play again.*You were hit after 4\.\d seconds/s)
  run.press('again')
  run.step(60)
  expect(written(game, run)).toMatch(/Time 1\.0.*Dodge/s)
})

test('the platformer template has a wall at each end, and says when the last coin is gathered', async () => {
  const { game, run } = await open('templates/platformer')
  const { hero } = run.state
  // The walls reach 10 px into the level, and the hero is 28 px wide.
  for (const [way, x] of [
    [-1, 24],
    [1, 1576],
  ]) {
    run.tilt('run', way)
    run.step(360)
    expect(hero.x).toBeCloseTo(x, 0)
  }
  run.tilt('run', 0)
  for (const { x, y } of run.world.all('coin')) {
    hero.teleport(x, y)
    run.step(2)
  }
  run.step(60)
  expect(written(game, run)).toMatch(/Time (12\.\d) +Best \1\nYou win, in your best time/)
  run.press('restart')
  run.step(2)
  expect(written(game, run)).toContain('5 to go')
})
