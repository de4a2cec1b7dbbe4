import { readdirSync } from 'node:fs'
import { checkReplay } from 'evenstep/testing'
import { expect, test } from 'vitest'
import game from '../fixtures/release-1/game/game.ts'
import { traced } from '../fixtures/release-1/game/observe.ts'
import pluginGame from '../fixtures/release-1/plugin/game.ts'
import { fixture, hasChanged, readFixture } from './release.ts'

const names = readdirSync(fixture('replays')).flatMap((file) => /(.*)\.replay$/.exec(file)?.[1] ?? [])

test.each(names)("release 1's replay '%s' plays to its end, and to its hashes on unchanged engines", async (name) => {
  const recorded = JSON.parse(readFixture(`replays/${name}.json`))
  const changed = []
  for (const engine of recorded.at(-1).engines.split(',')) if (await hasChanged(engine)) changed.push(engine)

  const played = traced(name === 'plugin' ? pluginGame : game)
  const error = await checkReplay(played.game, fixture(`replays/${name}.replay`), { folder: fixture('game') }).catch(
    (thrown) => thrown,
  )
  if (changed.length === 0) expect(error).toBeUndefined()
  else if (error) expect(error.message).toMatch(/has changed/)

  const comparable = ({ poses, ...rest }) =>
    changed.some((engine) => rest.engines.includes(engine)) ? rest : { poses, ...rest }
  expect(played.trace.map(comparable)).toEqual(recorded.map(comparable))
})
