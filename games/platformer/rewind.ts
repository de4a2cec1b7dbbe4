import type { Tick } from './names.ts'
import type { Play } from './play.ts'

/** The most that the fox can be wound up. */
export const WIND_SECONDS = 5
/** How long a hurt fox waits for a rewind before it goes back to its lantern. */
export const GRACE_SECONDS = 5
export const HISTORY_SECONDS = WIND_SECONDS + GRACE_SECONDS + 1
/** Time runs backward this many times as fast as forward. */
const SPEED = 2
const TICKS_A_CLICK = 8

/** Turns time back while the button is held, and says whether it is. The rest of the tick is then not wanted. */
export function rewindWhileHeld({ input, time, audio, dt }: Tick, play: Play): boolean {
  const { timeless } = play
  const ticks = Math.min(SPEED, Math.round(timeless.wind / dt))
  if (!input.held('rewind') || (ticks === 0 && timeless.rewinding === 0)) {
    timeless.rewinding = 0
    return false
  }
  if (timeless.rewinding++ % TICKS_A_CLICK === 0 && ticks > 0)
    audio.play('rewind', { pitch: 0.7 + timeless.wind / WIND_SECONDS })
  timeless.wind -= ticks * dt
  // The world stands still while the fox is hurt, so those ticks are skipped. With no wind left, time stands still too.
  time.rewind(ticks + (play.phase === 'hurt' ? play.ticks : 0), { keep: ['timeless'] })
  return true
}

/** Only running winds the fox up, so that it can never rewind to before the level began. */
export function windUp({ dt }: Tick, { timeless }: Play): void {
  timeless.wind = Math.min(WIND_SECONDS, timeless.wind + dt)
}
