import type { Entity, World } from 'evenstep'

/** A crate is two characters wide and one line high. */
const SIDE = 36
const LEFT = 360
const BOTTOM_LINE_Y = 432
const RISE_AND_FALL = { seconds: 2.5, ease: 'inOut', yoyo: true, loop: true } as const

/**
 * `[]` is a crate, `[====]` a long one, `$$` gold and `TT` gunpowder. `____` is a pier, and `<-->` a platform that
 * rises and falls. To go on, sink `goal` crates with the balls given.
 */
export const ROUNDS = [
  {
    goal: 6,
    balls: 4,
    plan: `
                     $$
          []        [][]
          []        [][]
          []        [][]
          __        ____`,
  },
  {
    goal: 10,
    balls: 4,
    plan: `
                $$
              [====]
              []  []
             [][][][]
             []TT[][]
            [====][][]
            __________`,
  },
  {
    goal: 11,
    balls: 5,
    plan: `
                         $$
                        [][]
      []                [][]
      []       []       ____
      []      [][]
      []      [][]
      __      ____`,
  },
  {
    goal: 10,
    balls: 6,
    plan: `
                        $$
                        []
       [====]         [====]
       []  []         []TT[]
       [====]         [][][]
       <---->         ______`,
  },
  {
    goal: 22,
    balls: 7,
    plan: `
                  $$
                [====]
         $$     []  []     $$
         []     [====]     []
         []     []TT[]     []
        [][]    [====]    [][]
        [][]    []  []    TT[]
        [][]    []  []    [][]
        ____    ______    ____`,
  },
]

const CRATES: Record<string, { image: string; points: number; density: number }> = {
  '[]': { image: 'crate', points: 100, density: 1 },
  '[====]': { image: 'long', points: 200, density: 0.6 },
  $$: { image: 'gold', points: 500, density: 1.5 },
  TT: { image: 'powder', points: 100, density: 1 },
}

/** Clears the harbour, and builds a round in it. */
export function buildRound(world: World, round: number): void {
  for (const tag of ['crate', 'ball', 'pier']) for (const entity of world.all(tag)) entity.remove()
  for (const [row, line] of ROUNDS[round].plan.split('\n').reverse().entries()) {
    for (const { 0: piece, index } of line.matchAll(/\[=*\]|\$\$|TT|_+|<-*>/g)) {
      const width = (piece.length * SIDE) / 2
      const x = LEFT + (index * SIDE + width) / 2
      const y = BOTTOM_LINE_Y - row * SIDE
      if (piece in CRATES) spawnCrate(world, piece, x, y, width)
      else if (piece.startsWith('_')) spawnPier(world, x, y, width, 'static')
      else spawnPier(world, x, y, width, 'kinematic').tween({ y: y - 140 }, RISE_AND_FALL)
    }
  }
}

function spawnCrate(world: World, piece: string, x: number, y: number, width: number): void {
  const { image, points, density } = CRATES[piece]
  world.spawn({
    tag: 'crate',
    x,
    y,
    shape: { box: [width - 1, SIDE] },
    body: { density, friction: 0.4 },
    look: { image, size: [width, SIDE] },
    data: { points, explosive: piece === 'TT' },
  })
}

function spawnPier(world: World, x: number, y: number, width: number, type: 'static' | 'kinematic'): Entity {
  const deck = world.spawn({
    tag: 'pier',
    x,
    y: y - SIDE / 2 + 6,
    shape: { box: [width + 4, 12] },
    body: { type, friction: 0.4 },
    look: { fill: type === 'static' ? '#9186ad' : '#5fc9c0', stroke: '#2f2a48', lineWidth: 1.5 },
  })
  const posts = type === 'static' && width > SIDE ? [10 - width / 2, width / 2 - 10] : [0]
  for (const x of posts) {
    world.spawn({ parent: deck, x, y: 150, depth: -1, shape: { box: [10, 300] }, look: { fill: '#2f2a48' } })
  }
  return deck
}
