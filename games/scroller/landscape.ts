import type { LayerOptions, World } from 'evenstep'

export const [WIDTH, HEIGHT] = [960, 540]

/** Everything that scrolls is spawned twice, once in each half. They differ only in `blended`. */
export const HALVES = {
  blended: { clip: [0, 0, WIDTH / 2, HEIGHT] },
  raw: { clip: [WIDTH / 2, 0, WIDTH / 2, HEIGHT], blended: false },
} as const satisfies Record<string, LayerOptions>

/** Back to front. The plane flies at depth 0, behind the nearest pines. */
const STRIPS = [
  { image: 'clouds', top: 30, parallax: 0.04, depth: -1 },
  { image: 'peaks', top: 160, parallax: 0.1, depth: -1 },
  { image: 'ridge', top: 280, parallax: 0.22, depth: -1 },
  { image: 'hills', top: 330, parallax: 0.45, depth: -1 },
  { image: 'forest', top: 370, parallax: 0.8, depth: -1 },
  { image: 'pines', top: 310, parallax: 1.4, depth: 2 },
] as const

export function spawnLandscape(world: World): void {
  world.spawn({ x: WIDTH / 2, y: HEIGHT / 2, look: { image: 'sky', layer: 'sky' } })
  for (const layer of Object.keys(HALVES)) {
    for (const { image, top, parallax, depth } of STRIPS) {
      // The images have two pixels for each of the game's, to stay sharp in a large window.
      world.spawn({ y: top, scale: 0.5, depth, look: { image, anchor: [0, 0], repeat: 'x', parallax, layer } })
    }
  }
}
