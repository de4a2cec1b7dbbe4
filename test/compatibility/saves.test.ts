import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { folderReader } from '../../main/games/folder-reader.ts'
import game from '../fixtures/release-1/game/game.ts'
import { observe } from '../fixtures/release-1/game/observe.ts'
import { startInside, tap } from '../support/start.ts'
import { presented } from './presented.ts'
import { fixture, hasChanged, readFixture } from './release.ts'

const SAVES = ['kinematics', 'matter', 'planck', 'rapier', 'frozen-in-another-scene']
const TICKS_LATER = 20
/** How far a corrected engine may take a body that only a joint or a field moves, in those ticks. */
const MAX_DRIFT_PX = 4
const MAX_DRIFT_RADIANS = 0.1

const read = folderReader(fileURLToPath(fixture('game')))
const open = (slot, file, physics) =>
  startInside(game, { physics, read, slots: [[slot, readFixture(`saves/${file}`)]] })
const look = (run) => JSON.parse(JSON.stringify({ ...observe(run), presented: presented(run) }))

async function restore(name, physics) {
  const run = await open('quick', `${name}.txt`, physics)
  tap(run, 'restore')
  return run
}

/** Leaves out the motion and contacts of all that an engine moves. */
function withoutPhysics({ entities, contacts: _, ...rest }) {
  const kept = entities.map((entity) => (entity.tag === 'scripted' ? entity : [entity.name, entity.rest]))
  return { entities: kept, ...rest }
}

test.each(SAVES)("release 1's saved game '%s' opens whole, and goes on as it did", async (name) => {
  const { physics, restored, later } = JSON.parse(readFixture(`saves/${name}.json`))
  const run = await restore(name, physics)
  expect(look(run)).toEqual(restored)

  run.step(TICKS_LATER)
  const now = look(run)
  if (!(await hasChanged(physics))) return expect(now).toEqual(later)
  expect(withoutPhysics(now)).toEqual(withoutPhysics(later))
  later.entities.forEach(({ name, tag, pose: [x, y, angle] }, at) => {
    if (tag !== 'joined' && !['moon', 'drifter', 'paddle', 'sleeper', 'hero', 'passenger'].includes(name)) return
    const { pose } = now.entities[at]
    expect(Math.hypot(pose[0] - x, pose[1] - y), name).toBeLessThan(MAX_DRIFT_PX)
    expect(Math.abs(pose[2] - angle), name).toBeLessThan(MAX_DRIFT_RADIANS)
  })
})

test("a game that release 1 saved keeps all that it held when today's code saves it again", async () => {
  const run = await restore('planck', 'planck')
  tap(run, 'save')
  const again = await startInside(game, { physics: 'planck', read, slots: [...run.slots] })
  tap(again, 'restore')
  expect(look(again)).toEqual(look(run))
})

test("release 1's data slots open, through the game's migration too", async () => {
  const run = await open('best', 'data.txt')
  expect(run.context.saves.read('best')).toEqual({ score: 100, names: new Set(['é']), at: Uint8Array.of(1) })
  expect((await open('best', 'data-of-version-1.txt')).state.best).toBe(70)
})
