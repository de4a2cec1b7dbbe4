import { body } from '../../conformance/snapshots/descriptions.ts'
import { adapter } from '../../physics-adapters/kinematics/adapter.ts'

export const circle = (radius) => ({ kind: 'circle', x: 0, y: 0, radius })
export const box = (width, height) => ({
  kind: 'polygon',
  points: [-width, -height, width, -height, width, height, -width, height].map((length) => length / 2),
})
export const capsule = (length, radius) => ({ kind: 'capsule', points: [0, -length / 2, 0, length / 2], radius })
export const chain = (...points) => ({ kind: 'chain', points: points.flat(), loop: false })

export const USUAL = body([], { mass: 1, inertia: 1, friction: 0 })

/** The engine by itself, driven through the contract. `ids` chooses the id of each body in turn. */
export function rig({ rate = 60, gravity = 0, room = 600, ids = (index) => index } = {}) {
  const [poses, velocities, forces] = [0, 0, 0].map(() => new Float64Array(3 * room))
  const engine = adapter.create({ poses, velocities, forces })
  engine.setGravity(0, gravity)
  const events = []
  const sink = {
    detail: new Float64Array(5),
    began: (a, b) => events.push({ kind: 'began', a, b, detail: [...sink.detail] }),
    ended: (a, b) => events.push({ kind: 'ended', a, b }),
  }
  let added = 0

  function add(part, { x = 0, y = 0, angle = 0, vx = 0, vy = 0, spin = 0, ...options } = {}) {
    const id = ids(added++)
    poses.set([x, y, angle], 3 * id)
    velocities.set([vx, vy, spin], 3 * id)
    engine.addBody(id, { ...USUAL, parts: [part ?? []].flat(), ...options })
    const field = (array, offset) => ({
      get: () => array[3 * id + offset],
      set: (value) => array.set([value], 3 * id + offset),
    })
    const push = (...force) => {
      forces.set(force, 3 * id)
      engine.applyForce(id)
    }
    return Object.defineProperties(
      { id, push },
      {
        x: field(poses, 0),
        y: field(poses, 1),
        angle: field(poses, 2),
        vx: field(velocities, 0),
        vy: field(velocities, 1),
        spin: field(velocities, 2),
      },
    )
  }

  /** Calls `each` before every step. */
  function run(seconds, each = () => {}) {
    for (let tick = Math.round(seconds * rate); tick > 0; tick--) {
      each()
      engine.step(1 / rate, sink)
      forces.fill(0)
    }
  }

  return { engine, events, add, run, solid: (part, body) => add(part, { type: 'static', ...body }) }
}
