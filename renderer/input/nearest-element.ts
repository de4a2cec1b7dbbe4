export type Direction = 'Left' | 'Right' | 'Up' | 'Down'

/** A step sideways counts this many times a step ahead, so that the cursor keeps to its row or column. */
const SIDEWAYS_COST = 4
/** Decides between neighbours that are equally near: the one whose centre lines up wins. */
const OFF_CENTRE_COST = 0.01

/**
 * Spatial navigation: the nearest of `others` in that direction on screen. With `wraps`, the search starts again from
 * the far side.
 */
export function nearestElement(
  from: HTMLElement,
  others: readonly HTMLElement[],
  direction: Direction,
  wraps: boolean,
): HTMLElement | undefined {
  const [start, end, low, high] = extentOf(from, direction)
  let nearest: HTMLElement | undefined
  let leastCost = Number.POSITIVE_INFINITY
  for (const other of others) {
    const [otherStart, otherEnd, otherLow, otherHigh] = extentOf(other, direction)
    const isAhead = otherStart >= (start + end) / 2 && (otherStart + otherEnd) / 2 >= end
    if (other === from || !(isAhead || wraps)) continue
    const sideways = Math.max(0, otherLow - high, low - otherHigh)
    const offCentre = Math.abs(otherLow + otherHigh - low - high) / 2
    const cost = otherStart + SIDEWAYS_COST * sideways + OFF_CENTRE_COST * offCentre
    if (cost >= leastCost) continue
    leastCost = cost
    nearest = other
  }
  return nearest
}

/** An element's start and end along a direction, and its two sides across it. A field's label counts as part of it. */
function extentOf(element: HTMLElement, direction: Direction): number[] {
  const { left, right, top, bottom } = (element.closest('label') ?? element).getBoundingClientRect()
  if (direction === 'Right') return [left, right, top, bottom]
  if (direction === 'Left') return [-right, -left, top, bottom]
  return direction === 'Down' ? [top, bottom, left, right] : [-bottom, -top, left, right]
}
