import type { Context, Look } from 'evenstep'
import type { Prompts } from './prompts.ts'

/** The size of the picture. */
export const VIEW = [1280, 720] as const
/** The arena reaches this far each way from (0, 0). */
export const [HALF_WIDTH, HALF_HEIGHT] = [960, 640]
const CELL = 80
const WALL = 200
/** How far past the walls the camera may look. */
const MARGIN = 90

/** The game's own state, which every scene shares. */
export interface Records {
  best: number
  prompts: Prompts
}

/** One of the game's pictures, drawn as light. The files have twice the detail of the size at which they are drawn. */
export function neon(image: string, width: number, height: number = width): Look {
  return { image, size: [width, height], blendMode: 'add' }
}

export function buildArena({ world, camera }: Context): void {
  world.spawn({ look: { image: 'sky', repeat: 'both', layer: 'sky' } })

  const [width, height] = [2 * HALF_WIDTH, 2 * HALF_HEIGHT]
  const rule = { depth: -1, look: { fill: '#4a5cff30' } }
  for (let x = CELL - HALF_WIDTH; x < HALF_WIDTH; x += CELL) world.spawn({ ...rule, x, shape: { box: [1.5, height] } })
  for (let y = CELL - HALF_HEIGHT; y < HALF_HEIGHT; y += CELL) world.spawn({ ...rule, y, shape: { box: [width, 1.5] } })

  const wall = { tag: 'wall', body: { type: 'static', layer: 'walls', friction: 0 } } as const
  for (const side of [-1, 1]) {
    world.spawn({ ...wall, x: side * (HALF_WIDTH + WALL / 2), shape: { box: [WALL, height + 2 * WALL] } })
    world.spawn({ ...wall, y: side * (HALF_HEIGHT + WALL / 2), shape: { box: [width + 2 * WALL, WALL] } })
    for (const [thickness, fill] of [
      [18, '#4a5cff28'],
      [9, '#4a5cff60'],
      [3, '#c4ccff'],
    ] as const) {
      world.spawn({ x: side * HALF_WIDTH, shape: { box: [thickness, height + thickness] }, look: { fill } })
      world.spawn({ y: side * HALF_HEIGHT, shape: { box: [width - thickness, thickness] }, look: { fill } })
    }
  }
  camera.bounds = [-HALF_WIDTH - MARGIN, -HALF_HEIGHT - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN]
}
