import { deflateSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { mapOf, objectLayer, place, properties, tileLayer, tileset } from './maps.ts'

const packed = (compression, bytes) =>
  mapOf([tileLayer([[0]], { encoding: 'base64', compression, data: bytes.toString('base64') })])
const nested = (depth) => (depth === 0 ? [] : [{ type: 'group', layers: nested(depth - 1) }])
const xml = (inner) => `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">${inner}</map>`
const wrongSum = deflateSync(Buffer.alloc(4)).map((byte, at, all) => (at === all.length - 1 ? byte + 1 : byte))
const bowTie = [
  [0, 0],
  [9, 9],
  [9, 0],
  [0, 7],
].map(([x, y]) => ({ x, y }))
/** A frame that asks for a window of a gigabyte, and then repeats one byte in block after block. */
const zstdBomb = Buffer.from(`28b52ffd00a0${'02001000'.repeat(5000)}03001000`, 'hex')

test.each([
  [
    'a hexagon whose side is longer than itself',
    mapOf([], { orientation: 'hexagonal', hexsidelength: 17 }),
    "'level.tmj': hexsidelength needs a whole number from 0 to 16",
  ],
  ['an oblique map', mapOf([], { orientation: 'oblique' }), "'oblique' is not supported"],
  [
    'another blend mode',
    mapOf([tileLayer([[1]], { mode: 'overlay' })]),
    "layer 'ground': the blend mode 'overlay' is not",
  ],
  ['italic text', mapOf([objectLayer([{ id: 4, text: { text: 'a', italic: true } }])]), 'object 4: italic text is not'],
  [
    'an embedded image',
    xml('<tileset firstgid="1"><image><data>AA</data></image></tileset>'),
    'an embedded image is not',
  ],
  ['a tileset in place of a map', '<tileset/>', "is a 'tileset', where a Tiled map is needed"],
  ['a missing tileset', mapOf([], { tilesets: [{ firstgid: 1, source: 'a.tsx' }] }), "'level.tmj': 'a.tsx' is missing"],
  ['an image outside the game', mapOf([], { tilesets: [tileset({ image: '../a.png' })] }), "outside the game's folder"],
  [
    'an image on another drive',
    mapOf([], { tilesets: [tileset({ image: 'C:\\a.png' })] }),
    "outside the game's folder",
  ],
  ['a tile past its tileset', mapOf([tileLayer([[9]])]), 'uses tile 9, which is in none of its tilesets'],
  ['too few tiles', mapOf([tileLayer([[1]], { width: 2 })]), 'holds 1 tiles for its 2 cells'],
  ['XML that is cut short', xml('<group></group>').slice(0, -9), 'is not valid XML'],
  ['a wrong checksum', packed('zlib', wrongSum), 'zlib data is damaged (its checksum is wrong)'],
  [
    'data that inflates past its layer',
    packed('zlib', deflateSync(Buffer.alloc(20e6))),
    'unpacks to more than the 4 bytes',
  ],
  ['zstd that would fill the memory', packed('zstd', zstdBomb), 'more blocks than its cells can need'],
  ['too many cells', mapOf([tileLayer([[1]], { width: 1e5, height: 1e5 })]), 'past the limit of 16777216 cells'],
  ['too many layers', mapOf(Array(1025).fill(objectLayer([]))), 'past the limit of 1024 layers'],
  ['too many objects', mapOf([objectLayer(Array(100_001).fill({}))]), 'past the limit of 100000 objects'],
  ['groups nested too deep', mapOf(nested(33)), 'nested more than 32 deep'],
  [
    'XML nested far too deep',
    xml(`${'<group>'.repeat(50_000)}${'</group>'.repeat(50_000)}`),
    'nested more than 32 deep',
  ],
  [
    'a property of the wrong type',
    mapOf([tileLayer([[1]], { properties: properties({ solid: 'yes' }) })]),
    "layer 'ground': the property 'solid' is a string. In Tiled, make its type bool",
  ],
  [
    'a solid polygon that crosses itself',
    mapOf([objectLayer([{ id: 2, polygon: bowTie, properties: properties({ solid: true }) }])]),
    'object 2: its shape.polygon crosses itself',
  ],
])('%s is refused by name', async (_, map, message) => {
  await expect(place(map)).rejects.toMatchObject({ name: 'EvenstepError', message: expect.stringContaining(message) })
})

test('groups nested as deep as the limit load', async () => {
  const inner = '<objectgroup><object id="1"/></objectgroup>'
  expect((await place(xml(`${'<group>'.repeat(32)}${inner}${'</group>'.repeat(32)}`))).objects).toHaveLength(1)
})

test('a misspelt option of spawnMap is named', async () => {
  await expect(place(mapOf([]), { options: { colider: false } })).rejects.toThrow("Did you mean 'colliders'?")
})
