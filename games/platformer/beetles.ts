import type { Tick } from './names.ts'

const CRAWL_PX_PER_S = 24
/** How far a beetle strays from where the map put it. */
const RANGE_PX = 26

/** Beetles are characters like the fox. They turn at walls, at the end of their beat, and where a ray finds no ground. */
export function moveBeetles({ world }: Tick): void {
  for (const beetle of world.all('beetle')) {
    const { character, data } = beetle
    data.way ??= -1
    const ahead = beetle.x + 8 * data.way
    const atEdge =
      character.grounded && !world.raycast({ from: [ahead, beetle.y - 4], to: [ahead, beetle.y + 22], ignore: beetle })
    if (atEdge || character.wallNormalX * data.way < 0 || (beetle.x - data.homeX) * data.way > RANGE_PX) data.way *= -1
    if (Math.sign(beetle.vx) !== data.way) beetle.setLook({ flipX: data.way < 0 })
    beetle.vx = CRAWL_PX_PER_S * data.way
  }
}
