// Model displays, and the judder of a clock on them. The traces are synthetic.
//
// A frame has the time at which it is really shown, and the timestamp that the page is given. Judder is the root mean
// square of drawn less true movement, as a percentage of the mean true movement, for something at constant speed. The
// first two seconds on a display are not scored.
import { seededRandom } from './random.ts'

type Random = () => number
type Interval = (random: Random) => number
export interface ModelFrame {
  shown: number
  stamp: number
  scored: boolean
}

const SETTLE_MS = 2000

export const steady =
  (hz: number): Interval =>
  () =>
    1000 / hz
export const dropping =
  (hz: number, share: number): Interval =>
  (random) =>
    ((random() < share ? 2 : 1) * 1000) / hz
export const variable =
  (fromMs: number, toMs: number): Interval =>
  (random) =>
    fromMs + (toMs - fromMs) * random()

export function display(
  interval: Interval,
  { seconds = 20, noiseMs = 0, roundMs = 0.1, seed = 1, startMs = 1000 } = {},
): ModelFrame[] {
  const random = seededRandom(seed)
  const frames: ModelFrame[] = []
  for (let shown = startMs; shown < startMs + seconds * 1000; shown += interval(random)) {
    const stamp = Math.round((shown + noiseMs * (2 * random() - 1)) / roundMs) * roundMs
    frames.push({ shown, stamp, scored: shown - startMs > SETTLE_MS })
  }
  return frames
}

/** `drawn[i]` is where something that moves at `speed` px/s was drawn in `frames[i]`. */
export function judder(frames: readonly ModelFrame[], drawn: readonly number[], speed: number): number {
  const moves = frames.flatMap(({ shown, scored }, i) =>
    scored && i > 0 ? [{ truth: (speed * (shown - frames[i - 1].shown)) / 1000, seen: drawn[i] - drawn[i - 1] }] : [],
  )
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length
  return (100 * Math.sqrt(mean(moves.map(({ truth, seen }) => (seen - truth) ** 2)))) / mean(moves.map((m) => m.truth))
}

/** `limit` is the most judder allowed, in per cent. */
export const displays: Record<string, { limit: number; frames: ModelFrame[] }> = {
  ...Object.fromEntries([50, 59.94, 60, 75, 144, 240].map((hz) => [hz, { limit: 0.05, frames: display(steady(hz)) }])),
  '60-noisy': { limit: 0.25, frames: display(steady(60), { noiseMs: 1 }) },
  '144-noisy': { limit: 0.25, frames: display(steady(144), { noiseMs: 1 }) },
  '120-whole-ms': { limit: 0.25, frames: display(steady(120), { roundMs: 1 }) },
  '60-dropping': { limit: 0.25, frames: display(dropping(60, 0.05), { noiseMs: 0.5 }) },
  variable: { limit: 0.5, frames: display(variable(7, 20)) },
  '60-then-144': {
    limit: 0.25,
    frames: [
      ...display(steady(60), { noiseMs: 0.5, seconds: 10 }),
      ...display(steady(144), { noiseMs: 0.5, seconds: 10, startMs: 11_010 }),
    ],
  },
}
