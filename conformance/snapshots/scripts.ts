// Worlds that change at set steps, so that a snapshot taken at any of several moments has much to remember.
import type { Capability, JointDescription } from '../../physics-adapters/contract.ts'
import { GRAVITY } from '../harness/harness.ts'
import { ball, body, box, ends, STATIC } from './descriptions.ts'
import type { Driver } from './driver.ts'

export interface Script {
  readonly name: string
  readonly needs: readonly Capability[]
  readonly steps: number
  /** The steps before which a snapshot is taken. */
  readonly moments: readonly number[]
  /** Makes the changes that come before that step. Step 0 builds the world. */
  change(world: Driver, step: number): void
}

const balls: Script = {
  name: 'balls that come and go',
  needs: [],
  steps: 90,
  moments: [0, 1, 22, 41, 60],
  change(world, step) {
    if (step === 0) {
      world.engine.setGravity(0, GRAVITY)
      for (const id of [0, 1]) world.add(id, ball(200, STATIC), [340 * id - 170, 150, 0])
      world.add(2, ball(15, { type: 'kinematic' }), [-90, -50, 0], [60, 0, 3])
      for (let id = 3; id < 12; id++) {
        world.add(id, ball(8 + (id % 3), { restitution: (id % 2) / 2, damping: id % 4 }), [
          7 * (id % 5),
          60 - 22 * id,
          0,
        ])
      }
    }
    if (step === 15 || step === 45) world.remove(step === 15 ? 4 : 3)
    // An id is used again for another body, and new ids make the buffers grow.
    if (step === 21 || step === 45) world.add(step === 21 ? 4 : 3, ball(13, { mass: 900 }), [5, -120, 0], [0, 200, 5])
    if (step === 30 || step === 65) world.add(step, ball(6), [-10, -100, 0], [20, 300, 0])
    if (step === 40) world.setPose(5, [30, -90, 1])
    if (step === 40) world.setVelocity(6, [-50, -200, 2])
    if (step === 50) world.engine.setGravity(100, GRAVITY / 2)
    if (step === 70) world.setPose(1, [175, 150, 0])
    if (step % 7 === 6) world.applyForce(7, [2e5, -1e5, 1e5])
  },
}

const pile: Script = {
  name: 'a pile in mid-fall',
  needs: ['polygons'],
  steps: 100,
  moments: [18, 35, 61],
  change(world, step) {
    if (step === 0) {
      world.engine.setGravity(0, GRAVITY)
      for (let id = 0; id < 6; id++) world.add(id, box(60, 40, STATIC), [60 * id - 150, 20, 0])
      for (let id = 6; id < 30; id++) {
        const shape = id % 4 ? box(20, 14 + (id % 5), { restitution: (id % 3) / 5 }) : ball(10)
        world.add(id, shape, [25 * (id % 4) - 40 + (id % 3), 20 - 7 * id, id / 10])
      }
    }
    if (step === 30 || step === 60) world.remove(step === 30 ? 8 : 7)
    if (step === 45) world.add(8, box(50, 10), [0, -150, 0.3], [0, 300, 0])
    if (step === 75) world.remove(2)
  },
}

const terrain: Script = {
  name: 'bullets, capsules, a chain and a one-way platform',
  needs: ['polygons', 'capsules', 'chains', 'bullets', 'one-way platforms'],
  steps: 80,
  moments: [6, 9, 30],
  change(world, step) {
    if (step > 0) return
    world.engine.setGravity(0, GRAVITY)
    const points = [-200, -300, 200, -300, 200, 0, 80, 20, 0, 25, -80, 20, -200, 0]
    world.add(0, body([{ kind: 'chain', points, loop: true }], STATIC), [0, 0, 0])
    world.add(1, box(100, 20, { ...STATIC, oneWay: true }), [0, -70, 0])
    world.add(2, box(20, 30), [0, -10, 0], [0, -520, 0])
    world.add(3, body([{ kind: 'capsule', points: [-10, 0, 10, 0], radius: 8 }]), [-150, -30, 0.4], [200, 0, 0])
    world.add(4, ball(12), [150, -20, 0], [-400, 0, -30])
    world.add(5, ball(3, { bullet: true, restitution: 0.9, mass: 20, inertia: 90 }), [0, -200, 0], [2500, 900, 0])
  },
}

const sleepers: Script = {
  name: 'stacks that fall asleep and are woken',
  needs: ['polygons', 'sleeping'],
  steps: 240,
  // In the first two the stacks are part of the way to sleep.
  moments: [12, 25, 140, 153],
  change(world, step) {
    if (step === 0) {
      world.engine.setGravity(0, GRAVITY)
      world.add(0, box(1000, 40, STATIC), [0, 20, 0])
      for (let at = 0; at < 9; at++) world.add(1 + at, box(20, 20), [200 * (at % 3), -10 - 20 * Math.floor(at / 3), 0])
    }
    if (step === 145) world.add(10, ball(8), [-50, -35, 0], [400, 0, 0])
    if (step === 160) world.remove(2)
  },
}

const JOINTS: readonly JointDescription[] = [
  { ...ends(0, 0, [0, 0]), type: 'distance', length: 40 },
  { ...ends(0, 0, [0, 0]), type: 'rope', length: 45 },
  { ...ends(0, 0, [0, 0]), type: 'spring', length: 35, frequency: 4, dampingRatio: 0.1 },
  { ...ends(0, 0, [0, 0], [-40, 0]), type: 'pin', limits: [-0.6, 0.6], motor: { speed: 1, strength: 1e6 } },
  { ...ends(0, 0, [0, 0], [-40, 0]), type: 'weld' },
  { ...ends(0, 0, [40, 0]), type: 'slider', axis: [0.6, 0.8], limits: [-5, 20], motor: { speed: -9, strength: 1e5 } },
  { ...ends(-1, 0, [0, 0]), type: 'drag', target: [60, -30], frequency: 5, dampingRatio: 0.7, strength: 1e6 },
]

function changed(joint: JointDescription): JointDescription {
  if ('length' in joint) return { ...joint, length: 30 }
  if ('motor' in joint) return { ...joint, motor: { speed: -2, strength: 1e7 } }
  return 'target' in joint ? { ...joint, target: [-40, 0] } : joint
}

/** Four balls in a row, each joined to the one before, and the first to the ground. */
function jointed(kind: JointDescription, breakable: boolean): Script {
  const link = (id: number): JointDescription => ({ ...kind, a: kind.type === 'drag' ? -1 : id - 1, b: id, breakable })
  return {
    name: `${breakable ? 'breakable ' : ''}${kind.type} joints that are made, changed and removed`,
    needs: breakable ? [`${kind.type} joints`, 'breakable joints'] : [`${kind.type} joints`],
    steps: 70,
    moments: [10, 31],
    change(world, step) {
      if (step === 0) {
        world.engine.setGravity(0, GRAVITY)
        for (let id = 0; id < 4; id++) {
          world.add(id, ball(10), [40 * id + 40, 0, 0])
          world.setJoint(id, link(id))
        }
      }
      if (step === 20 && kind.type !== 'weld') world.setJoint(1, changed(link(1)))
      if (step === 30 || step === 55) world.removeJoint(step === 30 ? 3 : 0)
      if (step === 32) world.setJoint(3, link(3))
      if (step === 45) world.remove(2)
    },
  }
}

export const scripts: readonly Script[] = [
  balls,
  pile,
  terrain,
  sleepers,
  ...JOINTS.map((joint) => jointed(joint, false)),
  jointed(JOINTS[0], true),
  jointed(JOINTS[3], true),
]
