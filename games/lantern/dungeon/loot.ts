import { type Context, defineTag } from 'evenstep'
import { type Floor, standing } from '../state/floor.ts'
import { along, bearing, distance, type Point, TURN } from '../state/geometry.ts'
import { maxHearts } from '../state/run.ts'

/** In pixels: from how far a hero draws loot in, and from how far they take it. */
const [PULL, REACH] = [44, 9]
/** In pixels a second. */
const PULL_SPEED = 150

type Kind = 'coin' | 'heart' | 'bomb'
const loot = defineTag<{ kind: Kind }>('loot')

export function dropLoot({ world, random }: Context, kind: Kind, { x, y }: Point, count = 1): void {
  for (let piece = 0; piece < count; piece++) {
    const [vx, vy] = along(TURN * random(), 30 + 60 * random())
    loot.spawn(world, {
      x,
      y,
      shape: { circle: 3 },
      body: { vx, vy, damping: 5, restitution: 0.6, fixedRotation: true, layer: 'loot', collidesWith: ['default'] },
      look: { image: 'sprites', animation: kind },
      data: { kind },
    })
  }
}

/** What a foe or a pot leaves behind. */
export function dropSpoils(context: Context, at: Point, coins: number): void {
  const luck = context.random()
  if (luck < 0.06) dropLoot(context, 'heart', at)
  else if (luck < 0.12) dropLoot(context, 'bomb', at)
  else dropLoot(context, 'coin', at, coins)
}

export function gatherLoot({ world, audio, random }: Context, floor: Floor): void {
  const { run } = floor
  for (const { entity, player } of standing(floor)) {
    for (const piece of loot.all(world)) {
      const { kind } = piece.data
      const gap = distance(piece, entity)
      if (gap > PULL || (kind === 'heart' && run.hearts[player] >= maxHearts(run))) continue
      ;[piece.vx, piece.vy] = along(bearing(piece, entity), PULL_SPEED)
      if (gap > REACH) continue
      if (kind === 'coin') run.coins++
      else if (kind === 'bomb') run.bombs++
      else run.hearts[player]++
      audio.play('coin', { pitch: kind === 'coin' ? 1 + 0.1 * random() : 0.6 })
      piece.remove()
    }
  }
}
