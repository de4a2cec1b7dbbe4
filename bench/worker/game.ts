/** Turning bars, with keys that make each tick or each frame slow. It leaves what it drew in `globalThis.drawn`. */
import { defineGame } from 'evenstep'

const TICK_MS = 12
/** Longer than two frames at 60 Hz, so that the page would drop one. The game then ticks less often, to keep up. */
const LONG_TICK_MS = 40
const LONG_TICK_RATE = 20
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
    if (input.pressed('longTicks')) time.tickRate = LONG_TICK_RATE
    state.slowTicks ||= input.pressed('slowTicks')
    state.slowFrames ||= input.pressed('slowFrames')
    if (input.pressed('mark')) state.marks++
    if (state.slowTicks) beBusy(time.tickRate === LONG_TICK_RATE ? LONG_TICK_MS : TICK_MS)
  },

  draw({ pose }, { pacer, slowFrames, marks }) {
    if (slowFrames) beBusy(DRAW_MS)
    Object.assign(globalThis, { drawn: { gameMs: pose(pacer).x, marks } })
  },
})
