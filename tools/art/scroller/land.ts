import { noise } from '../pixel/pixels.ts'
import { box, colour, gradient, type Point, Sheet } from './sheet.ts'

/** After this many of the game's pixels a strip repeats. */
export const PERIOD = 1536

/** Rolling ground that repeats: the y at each x. */
function ground(seed: number, level: number, swell: number): (x: number) => number {
  const wave = (x: number, turns: number): number =>
    Math.sin(2 * Math.PI * ((x * turns) / PERIOD + noise(seed, turns))) / turns
  return (x) => level + swell * [2, 3, 5, 9, 17].reduce((sum, turns) => sum + wave(x, turns), 0)
}

function under(groundAt: (x: number) => number, bottom: number): Point[] {
  const line = Array.from({ length: PERIOD / 4 + 1 }, (_, step): Point => [4 * step, groundAt(4 * step)])
  return [...line, [PERIOD, bottom], [0, bottom]]
}

function pine(x: number, foot: number, height: number, seed: number): Point[] {
  const boughs = Math.round(3 + height / 13)
  const side = (way: number): Point[] =>
    Array.from({ length: boughs }, (_, bough): Point[] => {
      const down = (bough + 0.8 + 0.4 * noise(seed + way, bough)) / boughs
      const reach = height * 0.2 * down * (0.75 + 0.5 * noise(seed - way, bough))
      const y = foot - height * (1 - 0.86 * down)
      const inner = bough === boughs - 1 ? height * 0.018 : reach * 0.42
      return [
        [x + way * reach, y],
        [x + way * inner, y - height * 0.012],
      ]
    }).flat()
  const trunk = (way: number): Point => [x + way * height * 0.022, foot + 4]
  return [[x, foot - height], ...side(1), trunk(1), trunk(-1), ...side(-1).reverse()]
}

/** A line between two points, broken up into crags. It leaves out its end. */
function crags(from: Point, to: Point, seed: number, depth = 4): Point[] {
  if (depth === 0) return [from]
  const roughness = 0.2 * Math.hypot(to[0] - from[0], to[1] - from[1])
  const middle = (axis: number): number => (from[axis] + to[axis]) / 2 + roughness * (noise(seed, axis) - 0.5)
  const crag: Point = [middle(0), middle(1)]
  return [...crags(from, crag, 2 * seed, depth - 1), ...crags(crag, to, 2 * seed + 1, depth - 1)]
}

export function peaks(): Sheet {
  const sheet = new Sheet(PERIOD, 250, 2)
  const mist = colour(0xf0a08c)
  const shade = gradient(0, 200, colour(0x6f58a0), colour(0x9a689e), mist)
  const light = gradient(0, 200, colour(0xffd9c4), colour(0xe08f9c), mist)
  // biome-ignore format: a list of summits
  const summits: Point[] = [[330, 8], [1130, 22], [130, 62], [1340, 70], [520, 84], [940, 90], [1490, 108], [730, 128]]
  for (const [index, summit] of summits.entries()) {
    const [x, y] = summit
    const spread = 1.35 * (260 - y)
    const feet = [-1, 0.12, 1].map((way): Point => [x + way * spread, 260])
    const [left, spine, right] = feet.map((foot, face) => [...crags(summit, foot, 9 + 3 * index + face, 5), foot])
    sheet.fill([...left.toReversed(), ...right], shade).fill([...spine.toReversed(), ...right], light)
  }
  return sheet.fill(box(0, 200, PERIOD, 50), mist)
}

interface Wood {
  readonly seed: number
  readonly height: number
  readonly level: number
  readonly swell: number
  readonly trees: number
  readonly treeHeights: Point
  /** At the tree tops, and in the mist at the bottom. */
  readonly colours: readonly [number, number]
}

export function wood({ seed, height, level, swell, trees, treeHeights, colours }: Wood): Sheet {
  const groundAt = ground(seed, level, swell)
  const paint = gradient(level - swell, height, colour(colours[0]), colour(colours[1]))
  const sheet = new Sheet(PERIOD, height, 2).fill(under(groundAt, height), paint)
  const thickness = ground(seed + 1, 0.75, 0.8)
  for (let tree = 0; tree < trees; tree++) {
    const x = (PERIOD * (tree + noise(seed, tree))) / trees
    if (noise(seed + 2, tree) > thickness(x)) continue
    const tall = treeHeights[0] + (treeHeights[1] - treeHeights[0]) * noise(seed + 3, tree) ** 2
    sheet.fill(pine(x, groundAt(x) + 2, Math.min(tall, groundAt(x)), seed + 7 * tree), paint)
  }
  return sheet
}
