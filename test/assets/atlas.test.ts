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
  ['a tag past the last frame', tagged({ to: 4 }), "tag 'run': to needs a whole number from 1 to 3"],
  ['a tag that repeats without measure', tagged({ repeat: '1000000000' }), 'the limit'],
  ['several pages', { textures: [] }, 'multi-pack atlas, which is not supported'],
  ['broken JSON', '{ "frames": ', "'hero.json' is not valid JSON"],
])('an atlas with %s is refused by name', async (_, atlas, message) => {
  await expect(sheetOf(atlas)).rejects.toThrow(message)
})
