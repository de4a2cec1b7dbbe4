import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { checkAssets } from '../../renderer/sim/assets/check-assets.ts'
import { loadAssets } from '../../renderer/sim/game/load-assets.ts'
import { load, png, reader } from '../tiled/maps.ts'

const IMAGES = new URL('../fixtures/images/', import.meta.url)
const sizeOf = async (bytes) => {
  const [{ width, height }] = (await load({ a: { image: 'a' } }, { a: bytes })).sheets.get('a').frames
  return [width, height]
}

test.each(readdirSync(IMAGES))('the size of %s is read from its header', async (name) => {
  expect(await sizeOf(readFileSync(new URL(name, IMAGES)))).toEqual([21, 13])
})

test('a photograph that Exif turns on its side has its sides swapped', async () => {
  const jpeg = readFileSync(new URL('plain.jpg', IMAGES))
  const exif = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex')
  expect(await sizeOf(Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]))).toEqual([13, 21])
})

test('a grid is cut row by row, and its animations take their rate', async () => {
  const animations = { run: { frames: [1, 4], rate: 4 }, fall: { frames: [0], loop: false } }
  const { sheets } = await load(
    { hero: { image: 'tiles.png', frameSize: [18, 12], margin: 1, spacing: 2, animations } },
    {},
  )
  const sheet = sheets.get('hero')
  expect(sheet.frames.map(({ x, y }) => [x, y])).toEqual([1, 15].flatMap((y) => [1, 21, 41].map((x) => [x, y])))
  expect(Object.fromEntries(sheet.animations)).toEqual({
    run: { frames: [1, 4], seconds: [0.25, 0.25], loop: true },
    fall: { frames: [0], seconds: [0.1], loop: false },
  })
})

test('a file that two assets share is read once, and progress counts up to all of them', async () => {
  const [reads, progress] = [[], []]
  const read = (path) => {
    reads.push(path)
    return reader({ 'a/b.wav': 'RIFF' })(path)
  }
  const declared = checkAssets({
    a: { image: './tiles.png' },
    b: { image: 'a/../tiles.png' },
    c: { sound: 'a\\b.wav' },
  })
  const assets = await loadAssets(declared, read, (done, total) => progress.push(done / total))
  expect(reads).toEqual(['tiles.png', 'a/b.wav'])
  expect(progress).toEqual([0, 1 / 3, 2 / 3, 1])
  expect(assets.sounds.get('c')).toBe('a/b.wav')
})

test.each([
  [{ image: 'gone.png' }, "asset 'hero': 'gone.png' is missing"],
  [{ image: 'page.png' }, "asset 'hero': 'page.png' is not a PNG, JPEG, GIF or WebP image"],
  [{ image: 'half.png' }, "asset 'hero': 'half.png' is cut short"],
  [{ sound: 'empty.ogg' }, "asset 'hero': 'empty.ogg' is empty"],
  [{ image: '../tiles.png' }, "outside the game's folder"],
  [{ image: 'https://example.com/a.png' }, "outside the game's folder"],
  [{ imgae: 'tiles.png' }, "Did you mean 'image'?"],
  ['tiles.png', "its kind, as in { image: 'tiles.png' }"],
  [{ image: 'tiles.png', frameSize: [100, 8] }, 'is 64 × 32, too small for one 100 × 8 frame'],
  [
    { image: 'tiles.png', animations: { run: { frames: [1] } } },
    "animation 'run': there is no frame 1. The image is cut into 1",
  ],
])('the asset %j is refused with its name', async (hero, message) => {
  const files = {
    'page.png': '<!doctype html><title>Not found</title>',
    'half.png': png(64, 32).subarray(0, 60),
    'empty.ogg': '',
  }
  await expect(async () => load({ hero }, files)).rejects.toThrow(message)
})
