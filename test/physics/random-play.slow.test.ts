import { simulate } from 'evenstep/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { engineNames, engines } from '../../physics-adapters/registry/engines.ts'
import { textbookEngines } from '../support/engines.ts'

const SHAPES = [
  { circle: 14 },
  { circle: 1 },
  { box: [36, 22] },
  { box: [150, 3] },
  { capsule: [18, 50] },
  {
    polygon: [
      [0, 0],
      [48, 0],
      [48, 16],
      [16, 16],
      [16, 48],
      [0, 48],
    ],
  },
  {
    compound: [
      { circle: 9, x: 20 },
      { box: [40, 8], angle: 0.3 },
    ],
  },
]
const place = fc.record({ x: fc.integer({ min: -120, max: 120 }), y: fc.integer({ min: -160, max: 0 }) })
const which = fc.nat(1000)
const speed = fc.integer({ min: -900, max: 900 })
const material = fc.record(
  {
    type: fc.constantFrom('dynamic', 'dynamic', 'dynamic', 'static', 'kinematic'),
    mass: fc.constantFrom(0.01, 500, 1e7),
    restitution: fc.constantFrom(0, 0.5, 1),
    friction: fc.constantFrom(0, 2),
    fixedRotation: fc.boolean(),
    bullet: fc.boolean(),
    oneWay: fc.boolean(),
    sensor: fc.constantFrom(false, false, true),
    layer: fc.constantFrom('default', 'other'),
    collidesWith: fc.constantFrom(['default'], ['default', 'other']),
  },
  { requiredKeys: [] },
)
const JOINTS = [
  { type: 'distance', length: 60 },
  { type: 'rope', length: 80, collide: true },
  { type: 'spring', length: 0, frequency: 20, dampingRatio: 0 },
  { type: 'pin', limits: [-1, 1], motor: { speed: 5, strength: 1e7 } },
  { type: 'pin', breakForce: 1e6 },
  { type: 'weld' },
  { type: 'slider', axis: [1, 2], limits: [-20, 20], breakForce: 1e8 },
]
const kind = (name, fields, weight = 1) => ({ weight, arbitrary: fc.record({ name: fc.constant(name), ...fields }) })
const action = fc.oneof(
  kind('spawn', { place, shape: fc.constantFrom(...SHAPES), material }, 6),
  kind('remove', { which }, 2),
  kind('teleport', { which, place }),
  kind('kick', { which, speed }),
  kind('setBody', { which, material }, 2),
  kind('reshape', { which, shape: fc.constantFrom(...SHAPES) }),
  kind('join', { which, other: which, joint: fc.constantFrom(...JOINTS) }, 2),
  kind('drag', { which, place }),
  kind('unjoin', { which }),
  kind('switch', { engine: fc.constantFrom(...textbookEngines) }),
  kind('step', { ticks: fc.integer({ min: 1, max: 8 }) }, 6),
)

/** How many bodies and joints the engine itself holds, beyond its own ground. */
function heldBy(world) {
  const { physics } = world
  const native = world.native(physics)
  if (physics === 'box2d') {
    const counters = native.box2d.b2World_GetCounters(native.world)
    const held = counters.bodyCount - 1 + counters.jointCount
    counters.delete()
    return held
  }
  if (physics === 'planck') return native.world.getBodyCount() - 1 + native.world.getJointCount()
  if (physics === 'rapier') return native.world.bodies.len() + native.world.impulseJoints.len()
  return world.query({ at: [0, 0], shape: { circle: 1e6 }, sensors: true }).length
}

async function play(physics, actions) {
  const run = await simulate({ physics, gravity: [0, 1000], setup: () => ({}) })
  const { world } = run
  const joints = []
  const numbers = new Map()
  const open = new Set()
  const keyOf = ({ a, b }) => `${numbers.get(a)} ${numbers.get(b)}`
  const spawn = (options) => numbers.set(world.spawn(options), numbers.size)
  const pick = (index) => world.all()[index % world.all().length]
  const step = () => {
    run.step()
    for (const contact of world.contacts.ended) expect(open.delete(keyOf(contact)), 'ended, having begun').toBe(true)
    for (const contact of world.contacts.began) {
      expect(open.has(keyOf(contact)), 'began twice').toBe(false)
      open.add(keyOf(contact))
      expect(contact.x + contact.y + contact.speed).not.toBeNaN()
      expect(Math.hypot(contact.normalX, contact.normalY)).toBeCloseTo(1, 3)
    }
    const all = world.all()
    expect(all.every(({ x, y, angle, vx, vy, spin }) => Number.isFinite(x + y + angle + vx + vy + spin))).toBe(true)
    expect(all.flatMap((entity) => world.touching(entity))).toHaveLength(2 * open.size)
  }
  const acts = {
    remove: (entity) => entity.remove(),
    teleport: (entity, { place }) => entity.teleport(place.x, place.y, place.x),
    kick(entity, { speed }) {
      entity.setBody({ type: 'dynamic' })
      entity.applyImpulse(speed * entity.mass, 0, [entity.x, entity.y + 1])
      entity.applyForce(0, speed * entity.mass)
    },
    setBody: (entity, { material }) => entity.setBody(material),
    reshape: (entity, { shape }) => Object.assign(entity, { shape }),
    join(a, { other, joint }) {
      if (pick(other) !== a && world.can(`${joint.type} joints`))
        joints.push(world.joint({ ...joint, a, b: pick(other) }))
    },
    drag(a, { place }) {
      if (!world.can('drag joints')) return
      joints.push(world.joint({ type: 'drag', a }))
      joints.at(-1).set({ target: [place.x, place.y] })
    },
    unjoin: (_, { which }) => joints[which % joints.length]?.remove(),
  }

  // A run that starts on an engine without bullets stays there, and has none.
  const hasBullets = world.can('bullets')
  spawn({ y: 20, shape: { box: [2000, 40] }, body: { type: 'static' } })
  for (const given of actions) {
    if (!hasBullets && given.name === 'switch') continue
    const act = hasBullets ? given : { ...given, material: { ...given.material, bullet: false } }
    if (act.name === 'spawn') spawn({ ...act.place, shape: act.shape, body: act.material })
    else if (act.name === 'step') for (let tick = 0; tick < act.ticks; tick++) step()
    else if (act.name === 'switch') {
      const refused = joints.some(({ alive }) => alive) && !engines[act.engine].capabilities.includes('pin joints')
      if (refused) await expect(run.switchPhysics(act.engine)).rejects.toThrow('has no joints')
      else await run.switchPhysics(act.engine)
    } else if (world.all().length > 0) acts[act.name](pick(act.which), act)
  }
  step()
  const hash = run.hash()
  for (const entity of world.all()) entity.remove()
  step()
  expect([...open]).toEqual([])
  expect(joints.filter(({ alive }) => alive)).toEqual([])
  expect(heldBy(world)).toBe(0)
  run.dispose()
  return hash
}

const actions = fc.array(action, { minLength: 80, maxLength: 120 })

test.each(engineNames)(
  'random play that starts on %s makes no NaN, no leak and no unpaired contact',
  async (physics) => {
    const property = fc.asyncProperty(actions, async (list) => void (await play(physics, list)))
    await fc.assert(property, { seed: 3 + engineNames.indexOf(physics), numRuns: 12, endOnFailure: true })
  },
)

test.each(engineNames)('random play that starts on %s ends the same way twice', async (physics) => {
  const [list] = fc.sample(actions, { seed: 11, numRuns: 1 })
  expect(await play(physics, list)).toBe(await play(physics, list))
})
