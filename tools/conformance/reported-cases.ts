import {
  type ConformanceCase,
  conformanceCases,
  hardCases,
  type Measurement,
  optionalCases,
} from '../../conformance/index.ts'

/** What a case gave on an engine that has what it needs. */
export interface Outcome {
  readonly measurements: readonly Measurement[]
  readonly passed: boolean
}

/** One or two of each family. `npm run soak` plays the other sizes and settings, which take too long for a report. */
const HARD = [
  'a bridge of 60 planks stays up',
  'a bridge of 100 planks stays up under 3 crates',
  'a chain of 30 links, the last 10 times as heavy, keeps its length',
  'a chain of 30 links, the last 200 times as heavy, stays whole',
  'a tower of 12 boxes, offset in turn, stands and sleeps',
  'a pyramid of 20 rows stands and sleeps',
  'a tower of 10 boxes is at rest (at 20 ticks a second)',
  'a tower of 10 boxes is at rest (at 10 ticks a second)',
  'a tower of 2 boxes holds one that is 100 times as heavy',
  '50 frictionless boxes at restitution 1 keep their energy for 20 s',
  'a row of 5 balls passes on a blow at 400 px/s',
  '20 balls that are spawned on one spot part gently',
  '150 small boxes stay in a turning drum for 12 s',
  'a heap of 12 ragdolls falls asleep',
  'a settled bridge of 60 planks under 3 crates stays put through a switch of engine',
]

function hardCase(name: string): ConformanceCase {
  const found = hardCases.find((one) => one.name === name)
  if (!found) throw new Error(`No hard case is named '${name}'. Change the list in ${import.meta.filename}.`)
  return found
}

export const REPORTED: Readonly<Record<'textbook' | 'hard' | 'optional', readonly ConformanceCase[]>> = {
  textbook: conformanceCases,
  hard: HARD.map(hardCase),
  optional: optionalCases,
}
