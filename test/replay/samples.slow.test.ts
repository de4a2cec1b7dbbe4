import { test } from 'vitest'
import { samples } from '../../main/games/locate-game.ts'
import { enginesWith } from '../support/engines.ts'
import { expectToReplay } from './replay-sample.ts'

/** What a sample uses that some engine lacks. */
const NEEDS = { contraption: ['pin joints'], crates: ['bullets'] }
const cases = samples().flatMap(({ id, file }) =>
  enginesWith(...(NEEDS[id] ?? [])).map((physics) => [id, physics, file]),
)

test.each(cases)('a recorded run of %s on %s replays to its hash under three displays', (_, physics, file) =>
  expectToReplay(file, physics),
)
