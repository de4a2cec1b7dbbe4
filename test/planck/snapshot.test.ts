import { conformanceCases, generatedCase, hardCases } from 'evenstep/conformance'
import { expect, test } from 'vitest'
import { adapter } from '../../physics-adapters/planck/adapter.ts'

const RESTORE_EVERY_STEPS = 11

/** Plays the case, and returns the poses at its end. With `restoring`, the world is restored from snapshots on the way. */
async function posesAfter({ run }, restoring) {
  let poses
  const create = (motion) => {
    const engine = adapter.create(motion)
    const contents = { bodies: [], joints: [] }
    let steps = 0
    const after = (method, action) => {
      const original = engine[method].bind(engine)
      engine[method] = (...given) => {
        original(...given)
        action(...given)
      }
    }
    for (const method of ['addBody', 'removeBody']) after(method, (id, body) => Reflect.set(contents.bodies, id, body))
    for (const method of ['addJoint', 'changeJoint', 'removeJoint']) {
      after(method, (id, joint) => Reflect.set(contents.joints, id, joint))
    }
    after('step', () => {
      poses = motion.poses.slice()
      if (!restoring || ++steps % RESTORE_EVERY_STEPS > 0) return
      const snapshot = structuredClone(engine.snapshot())
      // Once `native` has been read, a restore makes a new world. Otherwise it keeps the bodies.
      if (steps % 2 === 0) expect(engine.native).toBeDefined()
      engine.restore(snapshot, contents)
    })
    return engine
  }
  await run({ ...adapter, create })
  return poses
}

const CHOSEN =
  /^a heap of 2 |^20 balls.*gently$|^a tower of 12.*sleeps$|^a tower of 2 .*heavy$|^a fast ball rolls.*tiles$/
const cases = [...hardCases, ...conformanceCases].filter(({ name }) => CHOSEN.test(name)).concat(generatedCase(6))

test.each(cases.map((each) => [each.name, each]))('restoring changes no bit while %s', async (_, played) => {
  expect(await posesAfter(played, true)).toEqual(await posesAfter(played, false))
})
