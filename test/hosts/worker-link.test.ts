import { expect, test } from 'vitest'
import { emptyStatus } from '../../renderer/play/link/runner.ts'
import { PictureSender } from '../../renderer/play/worker/picture-changes.ts'
import { WorkerLink } from '../../renderer/play/worker/worker-link.ts'
import { Clock } from '../../renderer/sim/core/clock/clock.ts'
import { emptyPicture } from '../../renderer/sim/picture/empty-picture.ts'

/** Plays on a model worker, whose ticks take `costMs`. Gives each frame's game time, and how far ahead it has asked. */
function play({ hz, tickRate, seconds }, costMs) {
  const [sender, picture, endsMs] = [new PictureSender(), emptyPicture(1), []]
  let [nowMs, received] = [0, 0]
  const worker = { postMessage: () => endsMs.push(Math.max(nowMs, endsMs.at(-1) ?? 0) + costMs(endsMs.length)) }
  const [link, clock] = [new WorkerLink(worker, {}, new Map()), new Clock(tickRate)]
  return Array.from({ length: hz * seconds }, (_, frame) => {
    nowMs = (1000 * frame) / hz
    while (endsMs[received] <= nowMs) {
      const update = { status: { ...emptyStatus(), tick: ++received }, picture: sender.changes(picture, []) }
      worker.onmessage({ data: { type: 'ticked', update } })
    }
    clock.advance(nowMs)
    link.advance(clock, { settings: { frameSize: 0 }, latch() {} })
    const { tick } = link.status
    return { seconds: (tick + (link.behind ? 1 : clock.alpha)) / tickRate, ahead: endsMs.length - tick }
  })
}

const mostAhead = (frames) => Math.max(...frames.map(({ ahead }) => ahead))
const RATES = [75, 144].flatMap((hz) => [20, 60].map((tickRate) => ({ hz, tickRate, seconds: 20 })))

test.each(RATES)('motion is even at $hz Hz, though some of $tickRate ticks a second overrun', (rates) => {
  const frames = play(rates, (tick) => ((tick % 7 === 0 ? 1.4 : 0.7) * 1000) / rates.tickRate).slice(3 * rates.hz)
  for (let at = 1; at < frames.length; at++)
    expect(frames[at].seconds - frames[at - 1].seconds).toBeCloseTo(1 / rates.hz, 5)
})

test.each(RATES)('one hitch is made up, and adds no input delay, at $hz Hz and $tickRate ticks', (rates) => {
  const frames = play(rates, (tick) => (tick === 30 ? 150 : 1))
  expect(mostAhead(frames.slice(2 * rates.hz))).toBe(1)
  expect(frames.at(-1).seconds).toBeCloseTo((frames.length - 1) / rates.hz, 5)
})

test.each(RATES)('the further tick is given up once ticks are quick again, at $hz Hz and $tickRate ticks', (rates) => {
  const { hz, tickRate } = rates
  const frames = play(rates, (tick) => (tick < 5 * tickRate && tick % 7 === 0 ? 1400 / tickRate : 1))
  expect([mostAhead(frames.slice(4 * hz, 5 * hz)), mostAhead(frames.slice(12 * hz))]).toEqual([2, 1])
})

test.each(RATES)('a worker that is too slow is kept busy, at $hz Hz and $tickRate ticks', (rates) => {
  const frames = play(rates, () => 2000 / rates.tickRate)
  expect(frames.at(-1).seconds).toBeCloseTo(rates.seconds / 2, 0)
})

test.each(RATES)(
  'after a hitch, ticks that barely fit do not catch up in jerks, at $hz Hz and $tickRate ticks',
  (rates) => {
    const frames = play(rates, (tick) => (tick === 30 ? 200 : 900 / rates.tickRate))
    const still = frames.filter(({ seconds }, at) => at > 0 && seconds - frames[at - 1].seconds < 0.5 / rates.hz)
    // The hitch itself, and a few ticks in which to notice.
    expect(still.length / rates.hz).toBeLessThan(0.2 + 3 / rates.tickRate)
  },
)
