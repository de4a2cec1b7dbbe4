import type { World } from 'evenstep'
import { countAwake, type Exhibit, floor, GOLD, piece, shade, wall } from './exhibit.ts'

const PILE_SIZE = 3000
const PILE_COLUMNS = 75

function spawnPyramid(world: World, rows: number): void {
  floor(world)
  for (let row = 0; row < rows; row++) {
    for (let index = 0; index < rows - row; index++) {
      piece(world, (index - (rows - 1 - row) / 2) * 21, -10 - 20 * row, { box: [20, 20] }, shade(row / rows))
    }
  }
}

export const cannonball: Exhibit = {
  name: 'Cannonball',
  expected: 'The pyramid stands still until the shot lands, and the rubble falls asleep.',
  needs: [],
  view: [0, -210, 1000],
  build: ({ world }) => spawnPyramid(world, 20),
  tick({ world }, age) {
    if (age === 60) piece(world, -700, -260, { circle: 30 }, GOLD, { vx: 1000, vy: -150, density: 6, spinDamping: 2 })
  },
  measure: countAwake,
}

export const pyramid: Exhibit = {
  name: 'Pyramid',
  expected: 'Forty rows. The top stays where it is, and all fall asleep.',
  needs: [],
  view: [0, -420, 1700],
  build: ({ world }) => spawnPyramid(world, 40),
  measure: (world) => `Top moved ${Math.abs(world.all('piece').at(-1)?.x ?? 0).toFixed(1)} px, ${countAwake(world)}`,
}

export const towers: Exhibit = {
  name: 'Towers',
  expected: 'A crooked tower stands. Two light boxes hold one of 100 times their mass.',
  needs: [],
  view: [0, -190, 860],
  build({ world }) {
    floor(world)
    for (let level = 0; level < 12; level++)
      piece(world, -130 + (level % 2), -15 - 30 * level, { box: [30, 30] }, shade(level / 12))
    for (const y of [-20, -60]) piece(world, 130, y, { box: [40, 40] }, shade(0))
    piece(world, 130, -100, { box: [40, 40] }, GOLD, { density: 100 })
  },
  measure: (world) =>
    `Heavy box sank ${(100 + (world.all('piece').at(-1)?.y ?? 0)).toFixed(1)} px, ${countAwake(world)}`,
}

export const pile: Exhibit = {
  name: 'Pile of 3,000',
  expected: 'It keeps up with the display. Engines in plain JavaScript will not.',
  needs: [],
  view: [0, -540, 2200],
  build({ world }) {
    floor(world)
    for (const x of [-900, 900]) wall(world, x, -500, 60, 1000)
    for (const x of [-450, 0, 450]) {
      world.spawn({ x, y: 0, shape: { circle: 120 }, body: { type: 'static' }, look: { fill: '#39425c' } })
    }
  },
  tick({ world, random }, age) {
    const poured = world.all('piece').length
    if (age % 4 !== 0 || poured >= PILE_SIZE) return
    for (let column = 0; column < PILE_COLUMNS; column++) {
      const size = 14 + 6 * random()
      const shape = random() < 0.5 ? { circle: size / 2 } : { box: [size, size] as const }
      piece(world, 22 * (column - (PILE_COLUMNS - 1) / 2) + random(), -950, shape, shade(poured / PILE_SIZE), {
        vy: 300,
      })
    }
  },
  measure: countAwake,
}
