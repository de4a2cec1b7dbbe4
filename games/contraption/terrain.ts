import type { Entity, World } from 'evenstep'
import { groundAt, LAYOUT, type Point } from './layout.ts'

/** The ground is straight for this many pixels at a time. */
const STEP = 20
const BEDROCK_Y = 1100
/** The soil is drawn in strips of this many steps, so that only what is on screen is drawn. */
const STRIP_STEPS = 60

function surfaceOf(land: readonly Point[]): Point[] {
  const [[left], [right]] = [land[0], land[land.length - 1]]
  const surface: Point[] = []
  for (let x = left; x < right; x += STEP) surface.push([x, groundAt(x)])
  return [...surface, [right, groundAt(right)]]
}

/** The body of one stretch of land. */
export function spawnGround(world: World, land: readonly Point[]): Entity {
  // Level ground needs only its two ends.
  const corners = surfaceOf(land).filter(([, y], at, all) => y !== all[at - 1]?.[1] || y !== all[at + 1]?.[1])
  const chain: Point[] = [[land[0][0], BEDROCK_Y], ...corners, [land[land.length - 1][0], BEDROCK_Y]]
  return world.spawn({ tag: 'ground', shape: { chain }, body: { type: 'static', friction: 1 } })
}

/** All that is seen of the land. It has no bodies. */
export function spawnTerrain(world: World, random: () => number): void {
  for (const land of LAYOUT.lands) {
    const surface = surfaceOf(land)
    // Each strip overlaps the next, or a seam would show.
    for (let from = 0; from < surface.length - 2; from += STRIP_STEPS)
      spawnSoil(world, surface.slice(from, from + STRIP_STEPS + 2))
    const [[left], [right]] = [land[0], land[land.length - 1]]
    for (let x = left + 60; x < right - 60; x += 70 + 230 * random()) spawnScenery(world, x, random)
  }
}

function spawnSoil(world: World, surface: readonly Point[]): void {
  const [[x], [right]] = [surface[0], surface[surface.length - 1]]
  const below = (depth: number): Point[] => surface.map(([along, y]) => [along - x, y + depth])
  const stratum = (top: number, bottom: Point[], fill: string): void => {
    world.spawn({ x, depth: 5, shape: { polygon: [...below(top), ...bottom.toReversed()] }, look: { fill } })
  }
  const bedrock: Point[] = [
    [0, BEDROCK_Y],
    [right - x, BEDROCK_Y],
  ]
  stratum(149, bedrock, '#5f4034')
  stratum(69, below(150), '#7a5238')
  stratum(15, below(70), '#94643e')
  stratum(4, below(16), '#4aa64a')
  stratum(-1, below(6), '#7fd05a')
}

function spawnScenery(world: World, x: number, random: () => number): void {
  const plant =
    random() < 0.5 ? ({ image: 'fir', size: [80, 150] } as const) : ({ image: 'bush', size: [70, 40] } as const)
  const y = groundAt(x)
  world.spawn({ x, y: y + 14, scale: 0.8 + 0.5 * random(), depth: -5, look: { ...plant, anchor: [0.5, 1] } })
  const pebble = { shape: { capsule: [12 + 14 * random(), 10] }, look: { fill: '#00000022' } } as const
  world.spawn({ ...pebble, x, y: y + 40 + 190 * random(), angle: random() - 0.5, depth: 6 })
}

export function spawnBackdrop(world: World): void {
  world.spawn({ x: 480, y: 270, look: { image: 'sky', size: [960, 540], layer: 'sky' } })
  const strips = [
    { image: 'clouds', size: [1200, 200], y: 110, parallax: [0.05, 0.02] },
    { image: 'peaks', size: [1200, 600], y: 420, parallax: [0.12, 0.05] },
    { image: 'hills', size: [1200, 600], y: 530, parallax: [0.35, 0.15] },
  ] as const
  for (const { y, ...look } of strips) world.spawn({ y, look: { ...look, repeat: 'x', layer: 'distance' } })
}
