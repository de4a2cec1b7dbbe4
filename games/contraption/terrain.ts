import type { World } from 'evenstep'

type Point = readonly [number, number]

const STEP = 20
const BEDROCK_Y = 1100

/** Three stretches of land, each given by its crests and dips. A bridge spans the first gap, and a ramp the second. */
const LANDS: readonly (readonly Point[])[] = [
  [
    [-700, -500],
    [-200, 0],
    [500, 0],
    [900, -70],
    [1280, 20],
    [1700, -120],
    [2100, -40],
    [2700, -40],
  ],
  [
    [3220, -40],
    [3600, -40],
    [4000, 50],
    [4800, 50],
    [5300, -140],
    [5600, -100],
    [5940, -230],
    [6700, 80],
    [7300, 80],
  ],
  [
    [7520, 130],
    [8100, 130],
    [8260, 95],
    [8420, 130],
    [8580, 90],
    [8740, 130],
    [9300, -70],
    [9700, 10],
    [11000, 10],
    [11500, -500],
  ],
]

/** The height of the ground, or of the last brink where there is none. */
export function groundAt(x: number): number {
  const land = LANDS.findLast(([[start]]) => start <= x) ?? LANDS[0]
  const next = land.findIndex(([at]) => at > x)
  if (next <= 0) return land[next === 0 ? 0 : land.length - 1][1]
  const [[fromX, fromY], [toX, toY]] = [land[next - 1], land[next]]
  const share = (x - fromX) / (toX - fromX)
  return fromY + (toY - fromY) * share * share * (3 - 2 * share)
}

export function spawnTerrain(world: World, random: () => number): void {
  for (const land of LANDS) {
    const [left, right] = [land[0][0], land[land.length - 1][0]]
    const surface: Point[] = []
    for (let x = left; x <= right; x += STEP) surface.push([x, groundAt(x)])
    const below = (depth: number): Point[] => surface.map(([x, y]) => [x, y + depth])
    const stratum = (top: number, bottom: Point[], fill: string): void => {
      world.spawn({ depth: 5, shape: { polygon: [...below(top), ...bottom.toReversed()] }, look: { fill } })
    }
    const bedrock: Point[] = [
      [left, BEDROCK_Y],
      [right, BEDROCK_Y],
    ]
    stratum(149, bedrock, '#5f4034')
    stratum(69, below(150), '#7a5238')
    stratum(15, below(70), '#94643e')
    stratum(4, below(16), '#4aa64a')
    stratum(-1, below(6), '#7fd05a')
    const chain = [bedrock[0], ...surface, bedrock[1]]
    world.spawn({ tag: 'ground', shape: { chain }, body: { type: 'static', friction: 1 } })
    for (let x = left + 60; x < right - 60; x += 50 + 170 * random()) spawnScenery(world, x, random)
  }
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
