/** Turning bars, with keys that make each tick or each frame slow. It leaves what it drew in `globalThis.drawn`. */
import { defineGame } from 'evenstep'

const TICK_MS = 12
/** Longer than a frame at 60 Hz. The game then ticks at half the rate, so that it keeps up. */
const LONG_TICK_MS = 24
const DRAW_MS = 8
const BARS = 100

function beBusy(ms: number): void {
  const endMs = performance.now() + ms
  while (performance.now() < endMs);
}

export default defineGame({
  size: [320, 180],
  menu: false,
  actions: { slowTicks: ['KeyT'], longTicks: ['KeyL'], slowFrames: ['KeyF'], mark: ['KeyM'] },

  setup({ world }) {
    for (let index = 0; index < BARS; index++) {
      world.spawn({
        x: 3 * index,
        y: 90,
        shape: { box: [8, 2] },
        look: { fill: '#4e6' },
        body: { type: 'kinematic', spin: 1 },
      })
    }
    // At 1,000 px/s, its place is the game's time in milliseconds.
    const pacer = world.spawn({ x: 0, y: 0, shape: { circle: 1 }, body: { type: 'kinematic', vx: 1000 } })
    return { pacer, slowTicks: false, slowFrames: false, marks: 0 }
  },

  tick({ input, time }, state) {
    if (input.pressed('longTicks')) time.tickRate = 30
    state.slowTicks ||= input.pressed('slowTicks')
    state.slowFrames ||= input.pressed('slowFrames')
    if (input.pressed('mark')) state.marks++
    if (state.slowTicks) beBusy(time.tickRate === 30 ? LONG_TICK_MS : TICK_MS)
  },

  draw({ pose }, { pacer, slowFrames, marks }) {
    if (slowFrames) beBusy(DRAW_MS)
    Object.assign(globalThis, { drawn: { gameMs: pose(pacer).x, marks } })
  },
})
