// The expected pictures of maps are those of Tiled 1.8: tmxrasterizer --no-smoothing NAME.tmx NAME.png
import { readFileSync } from 'node:fs'
import { crc32 } from 'node:zlib'
import { PNG } from 'pngjs'
import { describe, expect, test } from 'vitest'
import { imageSize } from '../../renderer/sim/assets/image-size.ts'
import { openPainterRig, PAINTERS } from '../draw/painter-rig.ts'
import { json, png } from '../draw/shot.ts'
import { level, paint as paintLayer, project, tile, walls } from '../tiled/ldtk-projects.ts'

const { call, paint } = openPainterRig()
const fixture = (path) => readFileSync(new URL(`../fixtures/${path}`, import.meta.url))
const layer = (index) => ({ content: { kind: 'tiles', map: 'map', index } })
const RED = png(64, 32, () => [255, 0, 0, 255])

describe.each(PAINTERS)('the %s painter', (painter) => {
  test("puts a frame's pivot at its entity, unless the look has an anchor", async () => {
    const frames = [
      { x: 0.5, y: 1 },
      { x: 0, y: 0.25 },
    ].map((pivot) => ({ frame: { x: 0, y: 0, w: 16, h: 16 }, pivot }))
    const stage = {
      size: [80, 80],
      assets: { a: { atlas: 'a.json' } },
      files: { 'a.json': json({ frames }), 'a.png': RED },
    }
    const moments = [[0], [1], [1, { flipX: true }], [1, { anchor: [0.5, 0.5] }]].map(([frame, more]) => ({
      things: [{ x: 40, y: 40, frame, look: { image: 'a', ...more } }],
    }))
    const corners = (await paint(painter, stage, ...moments)).map((shot) => [shot.ink().left, shot.ink().top])
    expect(corners).toEqual([
      [32, 24],
      [40, 36],
      [24, 36],
      [32, 32],
    ])
  })

  // The edges of a turned tile are smoothed by one rasteriser and not by another.
  test.each([
    ['hexagonal', 0],
    ['staggered', 0],
    ['hexagonal-turned', 0.05],
  ])('draws %s.tmx as Tiled does', async (name, allowed) => {
    const { width, height, data } = PNG.sync.read(fixture(`maps/${name}.png`))
    const files = {
      'a.tmx': fixture(`maps/${name}.tmx`).toString('base64'),
      'tiles.png': fixture('maps/tiles.png').toString('base64'),
    }
    const stage = {
      size: [width, height],
      background: '#0000',
      pixelArt: true,
      assets: { map: { map: 'a.tmx' } },
      files,
    }
    const [shot] = await paint(painter, stage, { things: [layer(0)] })
    expect(shot.shareUnlike({ data }, 0.1)).toBeLessThanOrEqual(allowed)
  })

  test("shows IntGrid values in their colours, under LDtk's translucent tiles", async () => {
    const tiles = paintLayer([tile(0, 8, 0, { a: 0.4 }), tile(0, 32, 0)])
    const files = { 'a.ldtk': json(project([level('One', [tiles, walls([[1, 3]])])])), 'tiles.png': RED }
    const stage = { size: [64, 32], pixelArt: true, assets: { map: { map: 'a.ldtk' } }, files }
    const [shot] = await paint(painter, stage, { things: [layer(0), layer(1)] })
    expect([4, 12, 40].map((x) => shot.at(x, 4))).toEqual([
      [128, 64, 0, 255],
      [102, 0, 153, 255],
      [255, 0, 0, 255],
    ])
  })
})

const SIDEWAYS = Buffer.from('4d4d002a00000008000101120003000000010006000000000000', 'hex')
const inserted = (file, at, ...more) => Buffer.concat([file.subarray(0, at), ...more, file.subarray(at)])
const word = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex')
const chunk = (content) => Buffer.concat([word(content.length - 4), content, word(crc32(content))])
const exifChunk = chunk(Buffer.concat([Buffer.from('eXIf'), SIDEWAYS]))
const exifSegment = Buffer.concat([Buffer.from('ffe10022457869660000', 'hex'), SIDEWAYS])
const [jpeg, picture] = [fixture('images/plain.jpg'), Buffer.from(RED, 'base64')]
const scan = jpeg.indexOf('ffda', 0, 'hex')

test.each([
  ['a PNG with an orientation', inserted(picture, 33, exifChunk)],
  ['a PNG with an orientation after its pixels', inserted(picture, picture.length - 12, exifChunk)],
  ['a JPEG with stray bytes', inserted(jpeg, 4 + jpeg.readUInt16BE(4), Buffer.of(0, 7, 255, 0, 9))],
  ['a JPEG with an orientation after its size', inserted(jpeg, scan, exifSegment)],
  ['a JPEG with damaged Exif', inserted(jpeg, 2, Buffer.from(exifSegment).fill(0x7f, 14, 18))],
])('%s has the size that Chromium decodes', async (_, bytes) => {
  expect(imageSize('it', bytes)).toEqual(await call('decodedSize', bytes.toString('base64')))
})
