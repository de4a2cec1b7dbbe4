import type { Names } from '../api/game.ts'
import type { Sequence, SequenceStep } from '../api/sequence.ts'
import { list, notNegative, record, refuse } from '../errors/check.ts'

/** Makes steps into a sequence, such as a cut-scene, whose progress is plain data and so survives a save. */
export function defineSequence<Data = void, N extends Names = Names>(
  steps: readonly SequenceStep<Data, N>[],
): Sequence<Data, N> {
  const call = 'defineSequence'
  for (const [index, step] of list(call, 'steps', steps).entries()) {
    if (typeof step === 'number') notNegative(call, `step ${index}`, step)
    else if (typeof step !== 'function' && typeof (step as { until?: unknown } | undefined)?.until !== 'function') {
      refuse(call, `step ${index}`, 'a function, seconds, or { until }', step)
    }
  }
  return {
    start: (data) => ({ step: 0, seconds: 0, data }),
    tick(context, progress) {
      record("a sequence's tick", 'what its start returned', progress)
      for (; progress.step < steps.length; progress.step++, progress.seconds = 0) {
        const step = steps[progress.step]
        if (typeof step === 'function') step(context, progress.data)
        else if (
          typeof step === 'number'
            ? progress.seconds < step - context.dt / 2
            : progress.seconds === 0 || !step.until(context, progress.data)
        ) {
          // A condition is first asked in the tick after, so that one press does not end two waits.
          progress.seconds += context.dt
          return true
        }
      }
      return false
    },
    skip(context, progress) {
      for (; progress.step < steps.length; progress.step++) {
        const step = steps[progress.step]
        if (typeof step === 'function') step(context, progress.data)
      }
    },
  }
}
