import { LocalLink } from '../../renderer/play/link/local-link.ts'
import { Runner } from '../../renderer/play/link/runner.ts'
import { Clock } from '../../renderer/sim/core/clock/clock.ts'
import { loadGameFiles } from '../../renderer/sim/headless/start-recording.ts'
import { InputLatch } from '../../renderer/sim/input/latch.ts'
import { display, steady } from '../support/displays.ts'

/** Plays a replay as a window does, on a noisy display of that rate. Returns the last hash, or else what went wrong. */
export async function playOn(hz, game, replay, read) {
  const [settings, assets] = await loadGameFiles(game, read)
  const warnings = []
  const callbacks = { store() {}, request() {}, playAudio() {}, warn: (message) => warnings.push(message) }
  const link = new LocalLink(await Runner.start(settings, assets, { replay }, callbacks), callbacks)
  const [clock, latch] = [new Clock(settings.tickRate), new InputLatch(settings.input)]
  for (const { stamp } of display(steady(hz), { seconds: 120, noiseMs: 1 })) {
    if (link.status.ended) break
    clock.follow(link.status, 1)
    clock.advance(stamp)
    link.advance(clock, latch, Number.POSITIVE_INFINITY)
  }
  const hash = await link.ask({ type: 'hash' })
  await link.ask({ type: 'dispose', teardown: false })
  return warnings.join() === 'The replay has ended.' ? hash : warnings
}
