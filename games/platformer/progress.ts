import { type Journey, startJourney } from './journey.ts'
import type { Tick } from './names.ts'

const SLOT = 'journey'

/** The part of a journey that outlasts the program. It is plain data, so it still fits after a level is edited. */
type Progress = Pick<Journey, 'toBeat' | 'results' | 'lantern' | 'seconds'>

export function loadJourney({ saves }: Tick): Journey {
  return { ...startJourney(saves.read<number>('best') ?? 0), ...saves.read<Progress>(SLOT) }
}

export function saveJourney({ saves }: Tick, { toBeat, results, lantern, seconds }: Journey): void {
  saves.write(SLOT, { toBeat, results, lantern, seconds } satisfies Progress)
}

/** Goes back to before the first level. The best score stays. */
export function forgetJourney({ saves }: Tick, journey: Journey): void {
  Object.assign(journey, startJourney(journey.best), { keyNames: journey.keyNames })
  saves.remove(SLOT)
}

/** Whether there is anything to continue: a finished level or a lit lantern. */
export function hasProgress({ results, lantern }: Journey): boolean {
  return results.length > 0 || lantern !== undefined
}
