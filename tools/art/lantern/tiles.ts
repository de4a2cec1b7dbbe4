import { type Colour, noise, Pixels } from '../pixel/pixels.ts'
import { INK } from './palette.ts'

/** Each ramp runs from light to dark. */
interface Stone {
  readonly ground: readonly Colour[]
  readonly brick: readonly Colour[]
  readonly growth: readonly Colour[]
}

export const STONES: Record<string, Stone> = {
  cellar: {
    ground: [0xb09c88, 0xa08a78, 0x947e70, 0x705c58],
    brick: [0xd8a880, 0xb07c60, 0x8c5c4c, 0x4c3038, 0x2c2030],
    growth: [0x88a058, 0x607848],
  },
  grotto: {
    ground: [0x94a0b0, 0x8490a4, 0x788498, 0x545c78],
    brick: [0x98c8c0, 0x6498a0, 0x487484, 0x28404c, 0x182834],
    growth: [0x78e0b0, 0x409880],
  },
  crypt: {
    ground: [0x948ca4, 0x847a98, 0x786e8e, 0x544c6c],
    brick: [0xd0c0d0, 0x9c84ac, 0x786090, 0x3c2c54, 0x241a34],
    growth: [0xe8e0d0, 0xb0a8a0],
  },
}
const [UP, RIGHT, DOWN, LEFT] = [1, 2, 4, 8]
/** The row at which the front of a wall starts. */
const FACE = 4

function wall({ brick }: Stone, open: number): Pixels {
  return new Pixels(16, 16).paint((x, y) => {
    if (open & DOWN && y >= FACE) {
      const course = Math.floor((y - FACE) / 4)
      const along = (x + 4 * course) % 16
      if (y % 4 === 3 || along % 8 === 7) return brick[3]
      return brick[
        y % 4 === 0 && course < 2 ? 1 : noise(along >> 3, course) + 0.3 * noise(x, y) < 0.8 - 0.3 * course ? 1 : 2
      ]
    }
    const rim = Math.min(
      open & UP ? y : 9,
      open & RIGHT ? 15 - x : 9,
      open & DOWN ? FACE - 1 - y : 9,
      open & LEFT ? x : 9,
    )
    if (rim < 3) return (x + y) % 8 === 7 ? brick[2] : brick[rim]
    return brick[rim === 3 || noise(x >> 1, y) < 0.07 ? 3 : 4]
  })
}

function withOre(tile: Pixels): Pixels {
  for (const [x, y] of [
    [3, 6],
    [9, 4],
    [7, 10],
    [12, 11],
  ])
    tile.fill(x, y, 3, 2, 0xe0a030).fill(x, y, 2, 1, 0xfff0a0)
  return tile
}

/** Loose boulders, with black between them. */
function cracked({ brick }: Stone): Pixels {
  const stones = [
    [3, 3],
    [11, 2],
    [7, 8],
    [14, 9],
    [2, 12],
    [10, 14],
  ]
  return new Pixels(16, 16).paint((x, y) => {
    const [first, second] = stones
      .map(([a, b]) => [Math.hypot(x - a, y - b), x - a + y - b])
      .sort((a, b) => a[0] - b[0])
    return second[0] - first[0] < 1.1 ? INK : brick[first[1] < -1 ? 0 : first[1] < 2 ? 1 : 2]
  })
}

function flagstone({ ground, growth }: Stone, variant: number): Pixels {
  const tile = new Pixels(16, 16).paint((x, y) => {
    const [across, down] = [variant % 3 === 1 ? x % 8 : x, variant % 3 > 0 ? y % 8 : y]
    if (x === 15 || y === 15 || (variant % 3 === 1 && across === 7) || (variant % 3 > 0 && down === 7)) return ground[3]
    if (across === 0 || down === 0) return ground[0]
    return ground[noise(x + 16 * variant, y) < 0.18 ? 2 : 1]
  })
  if (variant === 3) for (let y = 0; y < 9; y++) tile.set(4 + (y >> 1) + Math.round(noise(y)), y, ground[3])
  if (variant < 5) return tile
  return tile.around(4 + 4 * (variant - 5), 12, (radius, angle) => {
    const chance = noise(Math.round(9 * angle), Math.round(radius) + variant)
    return radius < 5 && chance < 0.6 - radius / 12 ? growth[chance < 0.15 ? 0 : 1] : undefined
  })
}

/** Laid out as games/lantern/dungeon/tileset.ts describes. */
export function tileset(stone: Stone): Pixels {
  const row = (count: number, draw: (index: number) => Pixels): Pixels[] =>
    Array.from({ length: count }, (_, at) => draw(at))
  const chart = [0x3c3658, 0x9a8cb8, 0xe0b060].map((colour) => new Pixels(16, 16).fill(0, 0, 16, 16, colour))
  const walls = [
    ...row(16, (open) => wall(stone, open)),
    ...row(16, (open) => withOre(wall(stone, open))),
    ...row(16, () => cracked(stone)),
  ]
  return Pixels.sheet([...walls, ...row(8, (variant) => flagstone(stone, variant)), ...chart], 16)
}
