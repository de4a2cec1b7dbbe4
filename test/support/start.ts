import { simulate } from 'evenstep/testing'
import { onTestFinished } from 'vitest'
import { runOf } from '../../renderer/sim/headless/run.ts'
import { startRecording } from '../../renderer/sim/headless/start-recording.ts'

/** A run that is disposed with its test. The game needs no `setup`. */
export async function start(game = {}, options = {}) {
  const run = await simulate({ setup: () => ({}), ...game }, options)
  onTestFinished(() => run.dispose())
  return run
}

/** The same, with what a game cannot see: the picture, the slots' texts and the recording. */
export async function startInside(game = {}, options = {}) {
  const recording = await startRecording({ setup: () => ({}), ...game }, options)
  const run = runOf(recording)
  onTestFinished(() => run.dispose())
  const { picture, core } = recording.simulation
  return Object.assign(run, { recording, picture, slots: core.context.saves.slots })
}

/** What `read` gives after each of that many ticks. */
export function after(run, ticks, read) {
  return Array.from({ length: ticks }, () => {
    run.step()
    return read()
  })
}

/** Presses an action for one tick. */
export function tap(run, action) {
  run.press(action)
  run.step()
  run.release(action)
}

/** The same, and then a tick that sees it released. */
export function tapAndRelease(run, action) {
  tap(run, action)
  run.step()
}
