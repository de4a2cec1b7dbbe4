import { copyFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { simulate } from 'evenstep/testing'
import { expect, onTestFinished, test } from 'vitest'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { blocks } from '../docs/blocks.ts'
import { WHITE } from './kitchen-sink.ts'
import { json, png } from './shot.ts'

test("the guide's sprites play a sheet's animation at its rate, and an atlas's tags by their durations", async () => {
  const { path, remove } = scratchFolder()
  onTestFinished(remove)
  const frames = [100, 50, 200].map((duration, at) => ({ frame: { x: 16 * at, y: 0, w: 16, h: 16 }, duration }))
  const frameTags = [
    { name: 'idle', from: 0, to: 0 },
    { name: 'run', from: 1, to: 2 },
  ]
  const strip = png(48, 16, () => WHITE)
  const files = {
    'coin.png': strip,
    'hero.png': strip,
    'hero.json': json({ frames, meta: { image: 'hero.png', frameTags } }),
  }
  for (const [name, content] of Object.entries(files)) writeFileSync(join(path, name), content, 'base64')
  copyFileSync('games/platformer/assets/letters.otf', join(path, 'letters.otf'))
  const { code } = blocks.find(({ file }) => file === 'sprites/game.ts')
  writeFileSync(join(path, 'game.ts'), code)

  const run = await simulate(join(path, 'game.ts'))
  onTestFinished(() => run.dispose())
  const { coin, hero } = run.state
  run.press('ArrowLeft')
  const shown = Array.from({ length: 60 }, () => {
    run.step(1)
    return { coin: coin.frame, hero: hero.frame }
  })
  // A second has 3 turns of the coin, at 5 ticks a frame, and 4 strides, of 3 ticks and 12.
  expect([0, 1, 2].map((frame) => shown.filter(({ coin }) => coin === frame).length)).toEqual([15, 30, 15])
  expect([0, 1, 2].map((frame) => shown.filter(({ hero }) => hero === frame).length)).toEqual([0, 12, 48])
  run.release('ArrowLeft')
  run.step(2)
  expect([hero.animation, hero.frame]).toEqual(['idle', 0])
})
