// Engines whose snapshots share parts, driven through the contract by random edits, and restored in any order.
import { createHash } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { adapter as box2d } from '../../physics-adapters/box2d/adapter.ts'
import { adapter as kinematics } from '../../physics-adapters/kinematics/adapter.ts'
import { adapter as matter } from '../../physics-adapters/matter/adapter.ts'
import { box, capsule, chain, circle, USUAL } from '../kinematics/rig.ts'

await box2d.load()

const ROOM = 400
const TICKS = 150

function randomFrom(seed) {
  let count = 0
  return () => createHash('md5').update(`${seed} ${count++}`).digest().readUInt32LE() / 2 ** 32
}

class Driver {
  motion = {
    poses: new Float64Array(3 * ROOM),
    velocities: new Float64Array(3 * ROOM),
    forces: new Float64Array(3 * ROOM),
  }
  bodies = []
  joints = []

  constructor(adapter) {
    this.engine = adapter.create(this.motion)
  }

  add(parts, pose, body, velocity = [0, 0, 0]) {
    let id = 0
    while (this.bodies[id]) id++
    this.motion.poses.set(pose, 3 * id)
    this.motion.velocities.set(velocity, 3 * id)
    this.bodies[id] = { ...USUAL, friction: 0.5, inertia: 60, parts, ...body }
    this.engine.addBody(id, this.bodies[id])
  }

  removeJoint(id) {
    this.engine.removeJoint(id)
    this.joints[id] = undefined
  }

  edit(random) {
    const { engine, bodies, joints, motion } = this
    const pick = (list) => list[Math.floor(random() * list.length)]
    const ids = [...bodies.keys()].filter((id) => bodies[id])
    const size = () => 6 + 20 * random()
    const pose = [400 * random() - 200, -120 * random(), pick([0, random()])]
    const parts = pick([
      [circle(size() / 2)],
      [box(size(), size())],
      [capsule(size(), 4)],
      [box(30, 6), box(6, 30)],
      [],
    ])
    const id = pick(ids)
    const dynamic = ids.filter((each) => bodies[each].type === 'dynamic')
    const kind = random()
    if (kind < 0.4) {
      const body = {
        mass: pick([1, 1, 30]),
        restitution: pick([0, 0, 0.8]),
        bullet: random() < 0.1,
        layer: pick([1, 2]),
      }
      this.add(parts, pose, { ...body, damping: pick([0, 3]), centreX: pick([0, 1.3]) }, [
        90 * random(),
        300 * random(),
        0,
      ])
    } else if (kind < 0.48) this.add(parts, pose, { type: 'static', oneWay: random() < 0.3 })
    else if (kind < 0.52) this.add(parts, pose, { type: 'kinematic' }, [pick([0, 40]), 0, pick([0, 1])])
    else if (kind < 0.66) {
      for (const [at, joint] of joints.entries()) if (joint?.a === id || joint?.b === id) this.removeJoint(at)
      engine.removeBody(id)
      bodies[id] = undefined
    } else if (kind < 0.72) {
      motion.poses.set(pose, 3 * id)
      engine.setPose(id)
    } else if (kind < 0.73) engine.setGravity(0, 500 + 1000 * random())
    else if (kind < 0.85 && engine.addJoint && dynamic.length > 1) {
      const [a, b] = [pick([-1, ...dynamic]), pick(dynamic)]
      const ends = { a, b, anchorA: [2, 0], anchorB: [0, 3], restAngle: 0, collide: random() < 0.5, breakable: true }
      const more = { length: 40, frequency: 2, dampingRatio: 0.3, axis: [1, 0], limits: [-1, 1] }
      const type = pick(['pin', 'weld', 'rope', 'distance', 'spring', 'slider'])
      if (a !== b) engine.addJoint(joints.push({ type, ...ends, ...more }) - 1, joints.at(-1))
    } else if (kind < 0.9) {
      const at = Math.floor(random() * joints.length)
      if (!joints[at]) return
      joints[at] = { ...joints[at], length: 30, motor: { speed: 1, strength: 1e4 } }
      if (random() < 0.5) engine.changeJoint(at, joints[at])
      else this.removeJoint(at)
    }
  }

  /** Steps, edits, and returns a hash of all that a caller can see. A snapshot then comes between edits and their step. */
  tick(seed, tick) {
    const { engine, motion } = this
    const seen = []
    const sink = {
      detail: new Float64Array(5),
      began: (a, b) => seen.push(a, b, ...sink.detail),
      ended: (a, b) => seen.push(a, b),
    }
    engine.step(tick % 40 < 35 ? 1 / 60 : 1 / 30, sink)
    if (tick === 0) {
      engine.setGravity(0, 1000)
      for (let x = -600; x < 600; x += 10) this.add([box(10, 10)], [x, 10, 0], { type: 'static' })
      this.add([chain([-250, -200], [-240, 0], [-100, 5])], [0, 0, 0], { type: 'static' })
      for (let level = 0; level < 3; level++) this.add([box(20, 20)], [500, -5 - 20 * level, 0])
    }
    const random = randomFrom(`${seed} ${tick}`)
    this.edit(random)
    for (const [id, body] of this.bodies.entries()) {
      if (!body) continue
      engine.readVelocity(id)
      seen.push(...motion.poses.subarray(3 * id, 3 * id + 3), ...motion.velocities.subarray(3 * id, 3 * id + 3))
      seen.push(engine.isAsleep?.(id) ?? 0)
    }
    for (const [id, joint] of this.joints.entries()) if (joint) seen.push(engine.jointForce(id))
    return createHash('md5').update(Float64Array.from(seen)).digest('hex')
  }

  save() {
    const contents = { bodies: [...this.bodies], joints: [...this.joints] }
    return { motion: structuredClone(this.motion), contents, snapshot: this.engine.snapshot() }
  }

  load({ motion, contents, snapshot }) {
    Object.assign(this.motion, structuredClone(motion))
    this.bodies = [...contents.bodies]
    this.joints = [...contents.joints]
    this.engine.restore(snapshot, contents)
  }
}

const SEEDS = Array.from({ length: Number(process.env.RUNS ?? 2) }, (_, seed) => seed)

describe.each([box2d, kinematics, matter])('$name', (adapter) => {
  test.each(SEEDS)('goes on bit for bit from any snapshot, in a used world or a new one (seed %i)', (seed) => {
    const unwatched = new Driver(adapter)
    const hashes = Array.from({ length: TICKS }, (_, tick) => unwatched.tick(seed, tick))
    const used = new Driver(adapter)
    const saves = hashes.map((hash, tick) => {
      const saved = used.save()
      expect(used.tick(seed, tick)).toBe(hash)
      return saved
    })
    const random = randomFrom(seed)
    for (let jump = 0; jump < 20; jump++) {
      const from = Math.floor(random() * (TICKS - 8))
      const driver = jump % 4 ? used : new Driver(adapter)
      driver.load(jump % 8 < 2 ? structuredClone(saves[from]) : saves[from])
      for (let tick = from; tick < from + 8; tick++) {
        expect(driver.tick(seed, tick), `tick ${tick}, from ${from}`).toBe(hashes[tick])
        if (tick + 1 < TICKS && random() < 0.3) saves[tick + 1] = driver.save()
      }
      for (let tick = 1; tick < 5; tick++) driver.tick('another future', from + tick)
    }
  })
})
