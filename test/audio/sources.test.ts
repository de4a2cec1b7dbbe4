import { join } from 'node:path'
import { simulate } from 'evenstep/testing'
import { afterAll, expect, test } from 'vitest'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { writeWav } from '../../tools/art/sound/wav.ts'

const scratch = scratchFolder()
afterAll(() => scratch.remove())
writeWav(join(scratch.path, 'hum.wav'), new Float32Array(100))

/** A game of 800 × 600, which listens from 400, 300. `heard` is the volume and pan of each loop after a tick. */
async function start() {
  const game = { assets: { hum: { sound: 'hum.wav' } }, setup: () => ({}) }
  const run = await simulate(game, { folder: scratch.path })
  const heard = () => {
    run.step()
    return run.context.audio.take().lasting.loops.map(({ volume, pan }) => [volume, pan])
  }
  return { ...run.context, heard }
}

test('each source has a loop of its own, which fades with distance, follows it, and ends with it', async () => {
  const { world, audio, camera, heard } = await start()
  const [near, far] = [600, 0].map((x) => world.spawn({ x, y: 300 }))
  for (const source of [near, far]) audio.loop('hum', { source, range: 400, volume: 2 })
  expect(heard()).toEqual([[2 * 0.5 ** 2, 0.375]])
  camera.x = 300
  expect(heard()).toEqual([
    [2 * 0.25 ** 2, 0.5625],
    [2 * 0.25 ** 2, -0.5625],
  ])
  far.teleport(300, 400)
  near.remove()
  world.spawn({ x: 300, y: 300 })
  expect(heard()).toEqual([[2 * 0.75 ** 2, 0]])
  audio.stop('hum', far)
  expect(heard()).toEqual([])
})

test("a child's sound comes from where it is in the world, and one that is played once fades too", async () => {
  const { world, audio } = await start()
  const source = world.spawn({ x: 100, y: 0, parent: world.spawn({ x: 400, y: 300 }) })
  audio.play('hum', { source, range: 200 })
  audio.play('hum', { x: 430, y: 340, range: 100 })
  audio.play('hum', { x: 5000, y: 0 })
  expect(audio.take().plays.map(({ volume }) => volume)).toEqual([0.25, 0.25])
  expect(() => audio.play('hum', { source, x: 0 })).toThrow('x needs to be left out where source is given')
  expect(() => audio.play('hum', { x: 0, range: 5 })).toThrow('audio.play: y needs a finite number')
})

test('of many sources the 16 loudest play, and a saved game brings them back', async () => {
  const { world, audio, saves, heard } = await start()
  for (let away = 99; away >= 0; away--)
    audio.loop('hum', { source: world.spawn({ x: 400, y: 300 + away }), range: 100 })
  saves.saveGame('slot')
  const loudest = Array.from({ length: 16 }, (_, away) => [expect.closeTo((1 - away / 100) ** 2, 9), 0])
  expect(heard()).toEqual(loudest)
  audio.stop('hum')
  expect(heard()).toEqual([])
  saves.restoreGame('slot')
  expect(heard()).toEqual(loudest)
})
