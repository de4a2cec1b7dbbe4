import { deflateSync, gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { FLIPPED_DIAGONALLY, FLIPPED_X, mapOf, place, png, properties, quadsOf, tileLayer, tileset } from './maps.ts'

const GIDS = [1, 0, 3, FLIPPED_X + 8, 5, 0]
const QUADS = [
  [0, 0, 16, 16, 0, 0],
  [32, 0, 16, 16, 2, 0],
  [0, 16, 16, 16, 7, 4],
  [16, 16, 16, 16, 4, 0],
]
const RAW = Buffer.from(Uint32Array.from(GIDS).buffer)
const TILESET = '<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>'
const tmx = (data, tiles = TILESET) => `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16">
 ${tiles}
 <layer name="ground" width="3" height="2">${data}</layer>
</map>`
const packed = (compression, bytes) => `<data encoding="base64" compression="${compression}">\n ${bytes}\n</data>`

test.each([
  ['CSV', `<data encoding="csv">\n${GIDS.join(',\n')}\n</data>`],
  ['XML tiles', `<data>${GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data>`],
  ['base64', packed('', RAW.toString('base64'))],
  ['zlib', packed('zlib', deflateSync(RAW).toString('base64'))],
  ['gzip', packed('gzip', gzipSync(RAW).toString('base64'))],
  // Packed by the zstd command, from a file and from a pipe.
  ['zstd of a known size', packed('zstd', 'KLUv/SAYwQAAAQAAAAAAAAADAAAACAAAgAUAAAAAAAAA')],
  ['streamed zstd', packed('zstd', 'KLUv/QRYwQAAAQAAAAAAAAADAAAACAAAgAUAAAAAAAAA4xeTYg==')],
])('a layer saved as %s gives the same tiles', async (_, data) => {
  expect(quadsOf((await place(tmx(data), { path: 'level.tmx' })).tileMap)).toEqual(QUADS)
})

test('a JSON layer gives the same tiles as a list and as packed data', async () => {
  const zlib = { encoding: 'base64', compression: 'zlib', data: deflateSync(RAW).toString('base64') }
  for (const more of [{}, zlib])
    expect(quadsOf((await place(mapOf([tileLayer([GIDS.slice(0, 3), GIDS.slice(3)], more)]))).tileMap)).toEqual(QUADS)
})

test('a map with a BOM, CRLF, backslashes and accents, whose tileset is in another folder, loads the same', async () => {
  const windows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`
  const map = tmx(
    `<data encoding="csv">\n${GIDS}\n</data>`,
    '<tileset firstgid="1" source="..\\décor &amp; co\\é.tsx"/>',
  )
  const tsx = '<tileset tilewidth="16" tileheight="16">\n<image source=".\\images\\été #1.png"/>\n</tileset>'
  const files = { 'décor & co/é.tsx': windows(tsx), 'décor & co/images/été #1.png': png(64, 32) }
  const { tileMap, assets } = await place(windows(map), { path: 'maps/level.tmx', files })
  expect(quadsOf(tileMap)).toEqual(QUADS)
  expect([...assets.files.keys()]).toEqual(['décor & co/images/été #1.png', 'décor & co/é.tsx', 'maps/level.tmx'])
})

test('margin and spacing place the frames of a tileset, and its transparent colour is kept', async () => {
  const tilesets = [tileset({ tilewidth: 12, tileheight: 12, margin: 2, spacing: 4, transparentcolor: '#ff00ff' })]
  const { assets, tileMap } = await place(mapOf([], { tilesets }))
  const { frames } = assets.sheets.get(tileMap.sheet)
  expect(frames.map(({ x, y }) => [x, y])).toEqual([2, 18].flatMap((y) => [2, 18, 34, 50].map((x) => [x, y])))
  expect(frames[0].colourKey).toBe(0xff00ff)
})

test('the chunks of an infinite map at negative places are drawn and solid there', async () => {
  const chunks = [{ x: -16, y: -32, width: 2, height: 1, data: [0, 2] }]
  const layer = { type: 'tilelayer', chunks, properties: properties({ solid: true }) }
  const { tileMap, colliders, bounds } = await place(mapOf([layer], { infinite: true }))
  expect(quadsOf(tileMap)).toEqual([[-240, -512, 16, 16, 1, 0]])
  expect(colliders).toMatchObject([{ x: -232, y: -504, shape: { box: [16, 16] } }])
  expect(bounds).toEqual([-240, -512, 16, 16])
})

test('a large tile stands on the bottom left of its cell, moved by its offset, also on its side', async () => {
  const tiles = [{ id: 5, image: 'tiles.png', x: 8, y: 0, width: 48, height: 32 }]
  const tilesets = [{ firstgid: 1, tiles, tileoffset: { x: 3, y: -2 } }]
  const { tileMap } = await place(mapOf([tileLayer([[6, FLIPPED_DIAGONALLY + 6]])], { tilesets }))
  expect(quadsOf(tileMap)).toEqual([
    [3, 16 - 32 - 2, 48, 32, 0, 0],
    [19, 16 - 48 - 2, 32, 48, 0, 1],
  ])
})

test('a tile drawn at the size of the grid may keep its aspect', async () => {
  const tiles = [{ id: 0, image: 'tiles.png' }]
  const tilesets = [{ firstgid: 1, tiles, tilerendersize: 'grid', fillmode: 'preserve-aspect-fit' }]
  expect(quadsOf((await place(mapOf([tileLayer([[1]])], { tilesets }))).tileMap)).toEqual([[0, 4, 16, 8, 0, 0]])
})

const filled = (side) => tileLayer(Array.from({ length: side }, () => Array(side).fill(1)))

test.each([
  ['right-down', 1, 1],
  ['right-up', 1, -1],
  ['left-down', -1, 1],
  ['left-up', -1, -1],
])('overlapping tiles come in the order %s across chunks', async (renderorder, across, down) => {
  const tilesets = [tileset({ tilewidth: 32, tileheight: 32 })]
  const quads = quadsOf((await place(mapOf([filled(70)], { tilesets, renderorder }))).tileMap)
  expect(quads).toHaveLength(4900)
  expect(quads).toEqual(quads.toSorted((a, b) => (a[1] - b[1]) * down || (a[0] - b[0]) * across))
})

test('isometric tiles lie on their diamonds, and come from the back to the front', async () => {
  const more = { orientation: 'isometric', tilewidth: 32, tilesets: [tileset({ tilewidth: 32 })] }
  const { tileMap, bounds } = await place(mapOf([filled(70)], more))
  const quads = quadsOf(tileMap)
  expect(quads.slice(0, 3).map(([x, y]) => [x, y])).toEqual([
    [1104, 0],
    [1088, 8],
    [1120, 8],
  ])
  expect(quads).toEqual(quads.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]))
  expect(bounds).toEqual([0, 0, 2240, 1120])
})

test('a painter is given only the chunks in view', async () => {
  const { tileMap } = await place(mapOf([filled(200)]))
  expect(quadsOf(tileMap, { view: [520, 520, 1030, 1000] })).toHaveLength(2 * 32 * 32)
})

test('an animated tile shows each frame for its duration, and loops', async () => {
  const animation = [
    { tileid: 2, duration: 100 },
    { tileid: 5, duration: 250 },
  ]
  const { tileMap } = await place(mapOf([tileLayer([[1]])], { tilesets: [tileset({ tiles: [{ id: 0, animation }] })] }))
  const frames = [0, 0.099, 0.1, 0.349, 0.35, 0.46].map((seconds) => quadsOf(tileMap, { seconds })[0][4])
  expect(frames).toEqual([2, 2, 5, 5, 2, 5])
})

test('groups add their offsets to a layer, and multiply its opacity, tint and parallax', async () => {
  const style = { offsetx: 10, offsety: -4, opacity: 0.5, tintcolor: '#80ff8000', parallaxx: 0.5 }
  const group = { type: 'group', ...style, layers: [tileLayer([[1]], { ...style, mode: 'add' })] }
  const { layers } = await place(mapOf([group]), { options: { x: 100, parallax: false } })
  expect(layers[0].entity).toMatchObject({
    x: 120,
    y: -8,
    opacity: 0.25,
    look: { tint: '#ff400040', blendMode: 'add' },
  })
  expect((await place(mapOf([group]))).layers[0].entity.look.parallax).toEqual([0.25, 1])
})

test('a layer with parallax lies where it was drawn while the view is centred on the parallax origin', async () => {
  const layer = { type: 'imagelayer', image: 'tiles.png', offsetx: 30, parallaxx: 0.25, parallaxy: 2, repeatx: true }
  const map = mapOf([layer], { parallaxoriginx: 120, parallaxoriginy: -40 })
  const { entity } = (await place(map, { options: { x: 1000, y: 0 } })).layers[0]
  const [home, camera] = [
    [400, 300],
    [1120, -40],
  ]
  const onScreen = (point, parallax) => point.map((value, axis) => value - (camera[axis] - home[axis]) * parallax[axis])
  expect(onScreen([entity.x, entity.y], entity.look.parallax)).toEqual(onScreen([1030, 0], [1, 1]))
  expect(entity.look).toMatchObject({ repeat: 'x', anchor: [0, 0] })
})

test("layers lie under a game's entities until one gives a depth, and a hidden one is not seen", async () => {
  const layers = [{}, { visible: false }, { properties: properties({ depth: 10 }) }, {}].map((more) =>
    tileLayer([[1]], more),
  )
  const placed = await place(mapOf(layers))
  expect(placed.layers.map(({ entity }) => [entity.depth, entity.opacity])).toEqual([
    [-4, 1],
    [-3, 0],
    [10, 1],
    [11, 1],
  ])
})
