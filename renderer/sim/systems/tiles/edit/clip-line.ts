import type { Pair } from '../../../errors/check.ts'
import type { Box } from '../model/map-data.ts'

/** The parts of a line that lie within a box or on its edge, or else those that lie outside it, each of two points. */
export function clipLine(points: readonly Pair[], box: Box, keepsInside: boolean): Pair[][] {
  return points.slice(1).flatMap((to, index) => {
    const from = points[index]
    let [enter, leave] = [0, 1]
    for (const axis of [0, 1]) {
      const along = to[axis] - from[axis]
      const [low, high] = [box[axis] - from[axis], box[axis + 2] - from[axis]]
      if (along === 0 && (low > 0 || high < 0)) leave = -1
      if (along === 0) continue
      enter = Math.max(enter, Math.min(low / along, high / along))
      leave = Math.min(leave, Math.max(low / along, high / along))
    }
    const at = (share: number): Pair => [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])]
    const spans = keepsInside
      ? [[enter, leave]]
      : enter < leave
        ? [
            [0, enter],
            [leave, 1],
          ]
        : [[0, 1]]
    return spans.filter(([start, end]) => start < end).map((span) => span.map(at))
  })
}
