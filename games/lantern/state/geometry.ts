import { math, type Pair } from 'evenstep'

export interface Point {
  readonly x: number
  readonly y: number
}

export const TURN = 2 * Math.PI

export function distance(a: Point, b: Point): number {
  return math.hypot(b.x - a.x, b.y - a.y)
}

export function bearing(from: Point, to: Point): number {
  return math.atan2(to.y - from.y, to.x - from.x)
}

export function along(angle: number, length: number): Pair {
  return [length * math.cos(angle), length * math.sin(angle)]
}

export function nearest<Thing extends Point>(
  to: Point,
  things: readonly Thing[],
  within = Infinity,
): Thing | undefined {
  let [least, found]: [number, Thing | undefined] = [within, undefined]
  for (const thing of things) {
    const gap = distance(to, thing)
    if (gap < least) [least, found] = [gap, thing]
  }
  return found
}
