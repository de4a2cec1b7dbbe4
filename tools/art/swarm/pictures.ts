// Writes the pictures of games/swarm: node --import ./scripts/allow-typescript.js tools/art/swarm/pictures.ts
import { type Colour, closed, type Point, ring, type Tube, writeNeon, writePng } from './neon.ts'

const fileOf = (name: string): URL => new URL(`../../../games/swarm/assets/${name}.png`, import.meta.url)

const CYAN: Colour = [0.15, 0.9, 1]
const PINK: Colour = [1, 0.15, 0.6]
const ORANGE: Colour = [1, 0.5, 0.05]
const GREEN: Colour = [0.25, 1, 0.3]
const VIOLET: Colour = [0.6, 0.3, 1]
const GOLD: Colour = [1, 0.85, 0.15]
const RED: Colour = [1, 0.1, 0.1]
const WHITE: Colour = [1, 1, 1]

/** Points written as 'x,y x,y'. */
const path = (text: string): Point[] => text.split(' ').map((point) => point.split(',').map(Number) as [number, number])
const line = (colour: Colour, points: readonly Point[], width?: number, glow?: number): Tube => ({
  colour,
  points,
  width,
  glow,
})

/** Each faces right. */
const SPRITES: Record<string, [Point, ...Tube[]]> = {
  ship: [[56, 56], line(CYAN, closed(path('19,0 -12,14 -6,0 -12,-14')), 2.5, 3), line(WHITE, path('7,0 1,0'), 4)],
  shot: [[28, 12], line(CYAN, path('-8,0 8,0'), 2.5, 1.6)],
  spit: [[24, 24], line(RED, ring(16, 4.5), 3), line(WHITE, path('0,0'), 6, 0.5)],
  mote: [[20, 20], line(GOLD, ring(4, 3), 2, 2)],
  mite: [[36, 36], line(PINK, closed(path('11,0 -3,8 -9,0 -3,-8'))), line(PINK, path('1,0'), 3)],
  dart: [[48, 48], line(ORANGE, closed(path('16,0 -4,10 1,0 -4,-10'))), line(ORANGE, path('-13,8 -8,0 -13,-8'))],
  pod: [[72, 72], line(GREEN, ring(6, 25), 2.5, 3), line(GREEN, ring(12, 17, 9), 1.5), line(PINK, path('0,0'), 7)],
  gunner: [[64, 64], line(VIOLET, ring(8, 22, 11), 2.5, 3), line(RED, ring(16, 4))],
  queen: [
    [200, 200],
    line(PINK, ring(24, 82, 62), 3, 5),
    line(VIOLET, ring(12, 54), 2.5, 4),
    line(ORANGE, ring(12, 46, 24), 2, 3),
    line(RED, ring(24, 13), 3, 6),
    line(WHITE, path('0,0'), 12, 3),
  ],
  gate: [
    [120, 120],
    line(WHITE, ring(48, 44), 1.5, 4),
    line(WHITE, ring(6, 44), 1, 2),
    line(WHITE, ring(12, 12, 26), 1, 2),
  ],
  sight: [[36, 36], line(CYAN, ring(32, 9), 1, 1), line(CYAN, path('0,0'), 2, 1)],
}
for (const [name, [size, ...tubes]] of Object.entries(SPRITES)) writeNeon(fileOf(name), size, tubes)

/** On a grid 8 wide and 8 high. */
const LETTERS = [
  '8,0 1.5,0 0,1.5 0,3 1,4 7,4 8,5 8,6.5 6.5,8 0,8',
  '0,0 0,8 4,3.5 8,8 8,0',
  '0,8 0,3 3,0 8,0 8,8 8,5 2.5,5',
  '0,8 0,0 6.5,0 8,1.5 8,3 6.5,4.5 4,4.5 8,8',
  '0,8 0,0 4,4.5 8,0 8,8',
]
const logo = LETTERS.map((letter, index) => {
  const points = path(letter).map(([x, y]): Point => [12 * (x - 4) + 130 * (index - 2) - 2.2 * (y - 4), 12 * (y - 4)])
  return line(CYAN, points, 8, 9)
})
writeNeon(fileOf('logo'), [720, 180], logo)

// Sums of waves that fit the picture a whole number of times, so that it repeats with no join.
const SKY = 768
let seed = 7
const random = (): number => {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0
  return seed / 2 ** 32
}
function cloud(): (x: number, y: number) => number {
  const waves = Array.from({ length: 24 }, (_, index) => {
    const [across, down] = [0, 0].map(() => Math.round((random() - 0.5) * (3 + index / 2)))
    return { across, down, phase: random(), height: 0.3 / Math.max(1, Math.hypot(across, down)) }
  })
  return (x, y) => {
    let sum = 0.3
    for (const { across, down, phase, height } of waves) {
      sum += height * Math.sin(2 * Math.PI * ((across * x + down * y) / SKY + phase))
    }
    return Math.log1p(Math.exp(3 * sum)) / 3
  }
}
const [violet, blue] = [cloud(), cloud()]
const stars = Array.from({ length: 130 }, () => [4 + (SKY - 8) * random(), 4 + (SKY - 8) * random(), random() ** 3])
writePng(fileOf('sky'), [SKY, SKY], (x, y) => {
  let star = 0
  for (const [atX, atY, size] of stars)
    star += (0.2 + 0.5 * size) * Math.exp(-((x - atX) ** 2 + (y - atY) ** 2) / (0.5 + size))
  const [v, b] = [violet(x, y), blue(x, y)]
  return [0.012 + 0.04 * v + 0.8 * star, 0.012 + 0.025 * b + 0.9 * star, 0.04 + 0.05 * (v + b) + star, 1]
})
