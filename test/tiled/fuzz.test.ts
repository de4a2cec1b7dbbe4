import { readdirSync, readFileSync } from 'node:fs'
import { deflateSync, gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { load, mapOf, place, png, quadsOf, tileLayer } from './maps.ts'

const RUNS = Number(process.env.FUZZ_RUNS ?? 250)
const fixture = (path) => readFileSync(new URL(`../fixtures/${path}`, import.meta.url))
const ATLAS = JSON.stringify({
  frames: {
    a: { frame: { x: 0, y: 0, w: 8, h: 9 }, rotated: true, duration: 50, sourceSize: { w: 9, h: 9 } },
    2: { frame: { x: 9, y: 0, w: 8, h: 8 } },
  },
  animations: { walk: ['a', '2'] },
  meta: { image: 'tiles.png', frameTags: [{ name: 'run', from: 0, to: 1, direction: 'pingpong', repeat: '2' }] },
})
const ODD = [
  '0',
  '-1',
  '0.5',
  '1e-9',
  '1e8',
  '1e999',
  '4294967295',
  '99999',
  '""',
  'null',
  '[]',
  '{}',
  'true',
  '"__proto__"',
  '"NaN"',
  '<',
  '&',
]

/** Replaces or swaps a few of a text's values and names, which leaves most of the results well formed. */
const damagedText = (text) =>
  fc
    .array(fc.tuple(fc.nat(), fc.oneof(fc.constantFrom(...ODD), fc.nat())), { minLength: 1, maxLength: 3 })
    .map((edits) => {
      const parts = text.split(/("[^"]*"|-?[\d.]+)/)
      const pick = (number) => 2 * (number % (parts.length >> 1)) + 1
      for (const [at, other] of edits) {
        const value = typeof other === 'number' ? parts[pick(other)] : other
        parts[pick(at)] = parts[pick(at)].startsWith('"') && !value.startsWith('"') && at % 4 ? `"${value}"` : value
      }
      return parts.join('')
    })

const damagedBytes = (bytes) =>
  fc
    .tuple(
      fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 }),
      fc.nat(8 * bytes.length),
    )
    .map(([edits, length]) => {
      const copy = Buffer.from(bytes)
      for (const [at, byte] of edits) copy[at] = byte
      return copy.subarray(0, length)
    })

/** Each input either loads and passes `use`, or gets an error of ours that names the asset. */
async function holdsUp(inputs, use) {
  let refused = 0
  const property = fc.asyncProperty(inputs, (input) =>
    use(input).catch((error) => {
      if (error.name !== 'EvenstepError' || !error.message.startsWith("asset '")) throw error
      refused++
    }),
  )
  await fc.assert(property, { seed: 5, numRuns: RUNS, endOnFailure: true })
  expect(refused).toBeGreaterThan(0)
}

async function useMap(map) {
  const { tileMap, entities, objects } = await place(map)
  const numbers = [...entities, ...objects].flatMap(({ x, y, angle = 0 }) => [x, y, angle])
  for (const layer of tileMap.tileLayers.keys()) numbers.push(...quadsOf(tileMap, { layer, seconds: 1 }).flat())
  expect(numbers.every(Number.isFinite)).toBe(true)
}

function expectFramesInside({ frames, animations }) {
  for (const { x, y, width, height, rotated } of frames) {
    expect(x + (rotated ? height : width)).toBeLessThanOrEqual(64)
    expect(y + (rotated ? width : height)).toBeLessThanOrEqual(32)
  }
  for (const animation of animations.values()) expect(animation.frames.every((frame) => frames[frame])).toBe(true)
}

test.each(['everything.tmx', 'everything.tmj'])('a damaged %s gives a clear error or a usable map', async (name) => {
  const bytes = fixture(`maps/${name}`)
  await useMap(bytes)
  await holdsUp(fc.oneof({ arbitrary: damagedText(String(bytes)), weight: 4 }, damagedBytes(bytes)), useMap)
})

test("a map loads the same from Tiled's XML and from the JSON that Tiled exported of it", async () => {
  const [xml, json] = await Promise.all(['tmx', 'tmj'].map((end) => place(fixture(`maps/everything.${end}`))))
  expect(xml.entities.length).toBeGreaterThan(8)
  for (const key of ['entities', 'objects', 'layers', 'properties', 'bounds']) expect(xml[key]).toEqual(json[key])
  expect(quadsOf(xml.tileMap)).toEqual(quadsOf(json.tileMap))
})

const GIDS = Array.from({ length: 64 }, (_, at) => (at * at) % 9)
const packedMap = (compression, bytes) =>
  mapOf([tileLayer([GIDS], { encoding: 'base64', compression, data: bytes.toString('base64') })])

test.each([
  ['zlib', deflateSync(Uint32Array.from(GIDS))],
  ['gzip', gzipSync(Uint32Array.from(GIDS))],
  ['zstd', Buffer.from('KLUv/WAAAOUAAFgAAAAAAQAAAAQABwYA2aMIfhrcNAAWdvkOAAk=', 'base64')],
])('damaged %s data gives a clear error or a whole layer', async (compression, bytes) => {
  const right = quadsOf((await place(mapOf([tileLayer([GIDS])]))).tileMap)
  expect(quadsOf((await place(packedMap(compression, bytes))).tileMap)).toEqual(right)
  await holdsUp(damagedBytes(bytes), async (damaged) => {
    const quads = quadsOf((await place(packedMap(compression, damaged))).tileMap)
    // Tiled writes zstd without a checksum, so there other tiles cannot be told from the right ones.
    if (compression !== 'zstd') expect(quads).toEqual(right)
  })
})

test('a damaged atlas gives a clear error or frames that lie in its image', async () => {
  await holdsUp(fc.oneof(damagedText(ATLAS), damagedBytes(Buffer.from(ATLAS))), async (atlas) =>
    expectFramesInside((await load({ a: { atlas: 'a.json' } }, { 'a.json': atlas })).sheets.get('a')),
  )
})

test('a damaged image gives a clear error or a size', async () => {
  const images = readdirSync(new URL('../fixtures/images', import.meta.url)).map((name) => fixture(`images/${name}`))
  await holdsUp(fc.oneof(...[png(4, 4), ...images].map(damagedBytes)), async (bytes) => {
    const [{ width, height }] = (await load({ a: { image: 'a' } }, { a: bytes })).sheets.get('a').frames
    expect(Math.min(width, height)).toBeGreaterThan(0)
  })
})
