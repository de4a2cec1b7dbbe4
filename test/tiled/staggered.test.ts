// The cells' corners follow Tiled's manual, and all else is worked out from those by plain geometry.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { startInside } from '../support/start.ts'
import { holds, mapOf, objectLayer, piecesOf, properties, reader, tileLayer, tileset } from './maps.ts'

const ROWS = ['001000', '001010', '000010', '110010', '000000', '010100'].map((row) => [...row].map(Number))
const CELLS = ROWS.flatMap((tiles, row) => tiles.map((_, column) => [column, row]))
const WALLS = CELLS.filter(([column, row]) => ROWS[row][column])
const KINDS = ['hexagonal', 'staggered'].flatMap((kind) =>
  ['x', 'y'].flatMap((axis) => ['odd', 'even'].map((index) => [kind, axis, index])),
)
const points = fc
  .tuple(...[0, 1].map(() => fc.integer({ min: -200, max: 1000 })))
  .map(([x, y]) => [x / 10 + 0.013, y / 10 + 0.029])

describe.each(KINDS)('on a %s map staggered along %s at %s lines', (orientation, staggeraxis, staggerindex) => {
  const side = orientation === 'hexagonal' ? 8 : 0
  const turned = (pair) => (staggeraxis === 'x' ? pair.toReversed() : pair)
  const cornersOf = (cell) => {
    const [step, line] = turned(cell)
    const [x, y] = [16 * step + ((line & 1) === Number(staggerindex === 'odd') ? 16 : 8), line * (8 + side / 2) + 8]
    const around = [
      [0, -8],
      [8, -side / 2],
      [8, side / 2],
      [0, 8],
      [-8, side / 2],
      [-8, -side / 2],
    ]
    return around.map(([across, down]) => turned([x + across, y + down]))
  }
  const centreOf = (cell) => [0, 1].map((axis) => cornersOf(cell).reduce((sum, corner) => sum + corner[axis], 0) / 6)
  async function begin() {
    const tilesets = [tileset({ tiles: [{ id: 0, properties: properties({ solid: true }) }] })]
    const layers = [tileLayer(ROWS), objectLayer([{ id: 1, x: 10, y: 20, width: 8, height: 4 }])]
    const map = mapOf(layers, { orientation, staggeraxis, staggerindex, hexsidelength: 8, tilesets })
    const game = { assets: { map: { map: 'a.tmj' } }, setup: ({ world }) => world.spawnMap('map') }
    const run = await startInside(game, { read: reader({ 'a.tmj': map }) })
    return { run, tiles: run.state.layers[0].entity.tiles }
  }

  test('places, cells and colliders agree, also after an edit', async () => {
    const { run, tiles } = await begin()
    expect(run.state.objects[0]).toMatchObject({ x: 14, y: 22, shape: { box: [8, 4] } })
    tiles.set(2, 1, undefined)
    tiles.set(3, 3, 1)
    run.step()
    const pieces = piecesOf(run.state.colliders)
    const agrees = (point) => {
      const cell = tiles.toCell(...point)
      expect([holds(cornersOf(cell), point), tiles.toWorld(...cell)]).toEqual([true, centreOf(cell)])
      expect(pieces.some((piece) => holds(piece, point))).toBe(tiles.get(...cell) === 1)
    }
    fc.assert(fc.property(points, agrees), { seed: 1, numRuns: 300 })
  })

  test('a path is as short as a search over the cells that share a side', async () => {
    const { tiles } = await begin()
    const touches = (a, b) =>
      new Set(
        cornersOf(a)
          .map(String)
          .filter((corner) => cornersOf(b).map(String).includes(corner)),
      ).size === 2
    const free = CELLS.filter((cell) => !WALLS.includes(cell))
    const steps = new Map([[free.at(-1), 0]])
    for (const [cell, count] of steps)
      for (const next of free) if (!steps.has(next) && touches(cell, next)) steps.set(next, count + 1)
    const paths = free.map((cell) => tiles.path(centreOf(cell), centreOf(free.at(-1)), { diagonal: false }))
    expect(paths.map((path) => path?.length)).toEqual(free.map((cell) => steps.get(cell)))
    expect(paths.flat().some((point) => point && tiles.isSolid(...tiles.toCell(...point)))).toBe(false)
  })

  test("a line of sight is stopped by the walls whose sides it crosses, but for its ends' own", async () => {
    const { tiles } = await begin()
    const sideOf = (a, b, c) => Math.sign((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]))
    const crosses = (a, b, c, d) => sideOf(a, b, c) !== sideOf(a, b, d) && sideOf(c, d, a) !== sideOf(c, d, b)
    const agrees = (from, to) => {
      const between = WALLS.map(cornersOf).filter((wall) => !holds(wall, from) && !holds(wall, to))
      const isStopped = between.some((wall) => wall.some((corner, at) => crosses(from, to, corner, wall[(at + 1) % 6])))
      expect(tiles.lineOfSight(from, to)).toBe(!isStopped)
    }
    fc.assert(fc.property(points, points, agrees), { seed: 1, numRuns: 200 })
  })
})
