import { expect, test } from 'vitest'
import { load, png } from '../tiled/maps.ts'

const box = (x, more = {}) => ({ frame: { x, y: 0, w: 8, h: 8 }, ...more })
const sheetOf = async (atlas, animations?) =>
  (await load({ hero: { atlas: 'hero.json', animations } }, { 'hero.json': atlas })).sheets.get('hero')
const meta = { image: 'tiles.png' }
const tagged = (tag) => ({
  frames: [0, 1, 2, 3].map((index) => box(8 * index, { duration: 100 * (index + 1) })),
  meta: { ...meta, frameTags: [{ name: 'run', from: 1, to: 3, ...tag }] },
})

test('a trimmed and turned frame loads the same from a hash and from an array', async () => {
  const packed = {
    frame: { x: 2, y: 1, w: 30, h: 60 },
    rotated: true,
    trimmed: true,
    spriteSourceSize: { x: 5, y: 6, w: 30, h: 60 },
    sourceSize: { w: 40, h: 70 },
  }
  const frame = {
    image: 'tiles.png',
    x: 2,
    y: 1,
    width: 30,
    height: 60,
    rotated: true,
    fullWidth: 40,
    fullHeight: 70,
    offsetX: 5,
    offsetY: 6,
  }
  for (const frames of [{ 'idle.png': packed }, [{ filename: 'idle.png', ...packed }]])
    expect(await sheetOf({ frames, meta })).toMatchObject({ frames: [frame], frameNames: new Map([['idle.png', 0]]) })
})

test('frames named by numbers keep the order of the file', async () => {
  const frames = ['10', 'b', '2', '#2'].map((name, index) => `"${name}": ${JSON.stringify(box(index))}`)
  const sheet = await sheetOf(`{ "frames": { ${frames} }, "meta": { "image": "tiles.png" } }`)
  expect([...sheet.frameNames.keys()]).toEqual(['10', 'b', '2', '#2'])
  expect(sheet.frames.map(({ x }) => x)).toEqual([0, 1, 2, 3])
})

test.each([
  [{ direction: 'forward' }, [1, 2, 3], true],
  [{ direction: 'reverse' }, [3, 2, 1], true],
  [{ direction: 'pingpong' }, [1, 2, 3, 2], true],
  [{ direction: 'pingpong_reverse' }, [3, 2, 1, 2], true],
  [{ direction: 'forward', repeat: '2' }, [1, 2, 3, 1, 2, 3], false],
  [{ direction: 'pingpong', repeat: '3' }, [1, 2, 3, 2, 1, 2, 3], false],
])('the tag %j plays its frames for their durations', async (tag, frames, loop) => {
  const seconds = frames.map((frame) => (frame + 1) / 10)
  expect((await sheetOf(tagged(tag))).animations.get('run')).toEqual({ frames, seconds, loop })
})

test("animations name their frames, in TexturePacker's list and in the game's", async () => {
  const atlas = { frames: { a: box(0), b: box(8) }, animations: { walk: ['b', 'a'] }, meta }
  const { animations } = await sheetOf(atlas, { wave: { frames: ['b', 0] } })
  expect([animations.get('walk').frames, animations.get('wave').frames]).toEqual([
    [1, 0],
    [1, 0],
  ])
})

test('an atlas with a BOM, CRLF, backslashes and accents loads the same, in UTF-8 and UTF-16', async () => {
  const text =
    `\ufeff${JSON.stringify({ frames: { é: box(8) }, meta: { image: '..\\été\\a.png' } }, null, 1)}`.replaceAll(
      '\n',
      '\r\n',
    )
  for (const bytes of [Buffer.from(text), Buffer.from(text, 'utf16le')]) {
    const { sheets } = await load({ a: { atlas: 'data/a.json' } }, { 'data/a.json': bytes, 'été/a.png': png(16, 8) })
    expect(sheets.get('a')).toMatchObject({ frames: [{ image: 'été/a.png', x: 8 }], frameNames: new Map([['é', 0]]) })
  }
})

test.each([
  [
    'a missing image',
    { frames: [box(0)], meta: { image: 'gone.png' } },
    "asset 'hero': 'hero.json': 'gone.png' is missing",
  ],
  [
    'a frame outside its image',
    { frames: { a: box(60) }, meta },
    "frame 'a' lies outside 'tiles.png', which is 64 × 32",
  ],
  ['a tag that ends before it starts', tagged({ to: 0 }), "tag 'run': to needs a whole number"],
  ['a tag that repeats without measure', tagged({ repeat: '1000000000' }), 'the limit'],
  ['no pages', { textures: [] }, 'has no frames'],
  ['broken JSON', '{ "frames": ', "'hero.json' is not valid JSON"],
])('an atlas with %s is refused by name', async (_, atlas, message) => {
  await expect(sheetOf(atlas)).rejects.toThrow(message)
})

const sheetFrom = async (path, files) => (await load({ hero: { atlas: path } }, files)).sheets.get('hero')

test("a frame's pivot or anchor is kept, and so is the pivot of Aseprite's slice from its key on", async () => {
  const frames = [box(0, { pivot: { x: 0.5, y: 1 } }), box(8, { anchor: { x: 0, y: 0.25 } }), box(16)]
  expect((await sheetOf({ frames, meta })).pivots).toEqual([[0.5, 1], [0, 0.25], undefined])
  const slices = [{ keys: [{ frame: 1, bounds: { x: 1, y: 2, w: 4, h: 4 }, pivot: { x: 1, y: 4 } }] }]
  const sliced = await sheetOf({ frames: [box(0), box(8), box(16)], meta: { ...meta, slices } })
  expect(sliced.pivots).toEqual([undefined, [0.25, 0.75], [0.25, 0.75]])
})

test("Aseprite's inner padding is cut off", async () => {
  const padded = { frame: { x: 20, y: 0, w: 14, h: 12 }, spriteSourceSize: { x: 3, y: 1, w: 10, h: 8 } }
  const { frames } = await sheetOf({ frames: [{ ...padded, sourceSize: { w: 16, h: 16 } }], meta })
  expect(frames[0]).toMatchObject({ x: 22, y: 2, width: 10, height: 8, offsetX: 3, offsetY: 1, fullWidth: 16 })
})

test('a tag keeps those of its frames that were exported, and one with none is left out', async () => {
  expect((await sheetOf(tagged({ to: 9 }))).animations.get('run').frames).toEqual([1, 2, 3])
  expect((await sheetOf(tagged({ from: 4, to: 9 }))).animations.size).toBe(0)
})

test("Phaser's textures, and packs that name each other, each make one sheet", async () => {
  const [a, b] = [[box(0, { filename: 'a' })], [box(8, { filename: 'b' })]]
  const files = {
    'more.png': png(16, 8),
    'phaser.json': {
      textures: [
        { image: 'tiles.png', frames: a },
        { image: 'more.png', frames: b },
      ],
    },
    '0.json': { frames: a, animations: { walk: ['b', 'a'] }, meta: { ...meta, related_multi_packs: ['1.json'] } },
    '1.json': { frames: b, meta: { image: 'more.png', related_multi_packs: ['0.json'] } },
  }
  for (const path of ['phaser.json', '0.json']) {
    const { frames, frameNames } = await sheetFrom(path, files)
    expect([frames.map(({ image }) => image), frameNames.get('b')]).toEqual([['tiles.png', 'more.png'], 1])
  }
  expect((await sheetFrom('0.json', files)).animations.get('walk').frames).toEqual([1, 0])
})

test("Starling's XML gives trimmed, turned and pivoted frames", async () => {
  const xml = `<?xml version="1.0"?><TextureAtlas imagePath="tiles.png">
    <SubTexture name="a&amp;b0000" x="2" y="4" width="10" height="6" rotated="true"
      frameX="-1" frameY="-3" frameWidth="8" frameHeight="16" pivotX="2" pivotY="16"/>
    <SubTexture name="a&amp;b0001" x="20" y="0" width="4" height="16"/></TextureAtlas>`
  const { frames, frameNames } = await sheetFrom('hero.xml', { 'hero.xml': xml })
  expect(frames).toMatchObject([
    { x: 2, y: 4, width: 6, height: 10, rotated: true, offsetX: 1, offsetY: 3, fullWidth: 8, pivot: [0.25, 1] },
    { x: 20, width: 4, height: 16, fullWidth: 4, offsetX: 0, pivot: [0.5, 1] },
  ])
  expect(frameNames.get('a&b0001')).toBe(1)
})

test.each([
  ['C:\\Users\\artist\\sheet.png', 'art/sheet.png'],
  ['/home/artist/sheet.png', 'art/sheet.png'],
  ['../../export/sheet.png', 'art/sheet.png'],
  ['sprites.png', 'art/hero.png'],
  [undefined, 'art/hero.png'],
])('an atlas that names the image %s uses %s beside it', async (image, found) => {
  const files = {
    'art/hero.json': { frames: [box(0)], meta: { image } },
    'art/sheet.png': png(8, 8),
    'art/hero.png': png(8, 8),
  }
  expect((await sheetFrom('art/hero.json', files)).frames[0].image).toBe(found)
})
