import type { Entity, World } from 'evenstep'
import { groundAt } from './layout.ts'

const FADE = { delay: 0.5, seconds: 0.4 }

/** A pyramid of bales. */
export function spawnHay(world: World, middle: number, rows: number): Entity[] {
  const bales: Entity[] = []
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < rows - row; column++) {
      const bale = world.spawn({
        tag: 'hay',
        x: middle + 42 * (column - (rows - row - 1) / 2),
        y: groundAt(middle) - 15 - 30 * row,
        shape: { box: [40, 30] },
        body: { mass: 90, friction: 0.3, layer: 'hay' },
        look: { image: 'hay', size: [40, 30] },
        data: { struck: false },
      })
      bales.push(bale)
    }
  }
  return bales
}

/** A bale that the car has struck fades away. Pushed on ahead, it would jam at the seesaw and lift the wheels clear. */
export function scatterHay(world: World): void {
  for (const { a, b } of world.contacts.began) {
    const [bale, other] = a.tag === 'hay' ? [a, b] : [b, a]
    if (bale.tag !== 'hay' || other.tag !== 'car' || !bale.alive || bale.data.struck) continue
    bale.data.struck = true
    bale.tween({ opacity: 0 }, FADE)
  }
  for (const bale of world.all('hay')) if (bale.opacity === 0) bale.remove()
}
