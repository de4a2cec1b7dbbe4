import { describe, expect, test } from 'vitest'
import { box, capsule, chain, circle, rig } from './rig.ts'

const G = 1000
const near = (values, digits) => values.map((value) => expect.closeTo(value, digits))
const octagon = (radius) => ({
  kind: 'polygon',
  points: [0, 1, 2, 3, 4, 5, 6, 7].flatMap((corner) =>
    [Math.cos, Math.sin].map((part) => radius * part(((corner + 0.5) * Math.PI) / 4)),
  ),
})
/** Each reaches 10 px below its origin. */
const SHAPES = {
  box: box(20, 20),
  circle: circle(10),
  capsule: capsule(8, 6),
  octagon: octagon(10 / Math.cos(Math.PI / 8)),
}

describe.each([30, 60, 120])('at %i ticks a second', (rate) => {
  const withFloor = (body) => {
    const world = rig({ rate, gravity: G })
    world.solid(box(20_000, 40), { y: 20, ...body })
    return world
  }

  test.each([0.1, 0.6])('a box on a slope with friction %f obeys Coulomb', (friction) => {
    const angle = (20 * Math.PI) / 180
    const { add, solid, run } = rig({ rate, gravity: G })
    solid(box(4000, 40), { angle, friction })
    const [x, y] = [40 * Math.sin(angle), -40 * Math.cos(angle)]
    const slider = add(box(40, 40), { x, y, angle, friction })
    run(1)
    const acceleration = Math.max(0, G * (Math.sin(angle) - friction * Math.cos(angle)))
    expect(Math.hypot(slider.x - x, slider.y - y)).toBeCloseTo(acceleration / 2, 4)
  })

  test('a sliding box stops in v² ⁄ 2μg, by the geometric mean of the frictions', () => {
    const { add, run } = withFloor({ friction: 0.9 })
    const slider = add(box(40, 40), { y: -20, vx: 400, friction: 0.1 })
    run(2)
    expect(slider.x).toBeCloseTo(400 ** 2 / (2 * 0.3 * G), 1)
  })

  test.each([false, true])('a ball keeps e² of its height, then comes to rest (on a crate: %s)', (onCrate) => {
    const { add, run, events } = withFloor()
    const ground = onCrate ? -40 : 0
    if (onCrate) add(box(40, 40), { y: -20 })
    const ball = add(circle(10), { y: ground - 310, restitution: 0.8 })
    run(0.9)
    expect(ground - 10 - ball.y + ball.vy ** 2 / (2 * G)).toBeCloseTo(192, 2)
    run(10)
    const settled = events.length
    run(2)
    expect([ball.y, ball.vy]).toEqual(near([ground - 10, 0], 4))
    expect(events).toHaveLength(settled)
  })

  test.each([20, 777])('a bounce at %i px/s loses neither speed nor time', (speed) => {
    const { add, solid, run } = rig({ rate })
    solid(box(10, 1000), { x: 22.3 })
    const ball = add(circle(10), { vx: speed, vy: 50, restitution: 1 })
    run(1)
    expect([ball.x, ball.y, ball.vx, ball.vy]).toEqual(near([2 * 7.3 - speed, 50, -speed, 50], 6))
  })

  test.each([1, 3])('an elastic blow on %i times the mass shares the velocity as in the textbook', (mass) => {
    const { add, run } = rig({ rate })
    const [ball, other] = [add(circle(10), { vx: 300, restitution: 1 }), add(circle(10), { x: 103, mass })]
    run(1)
    expect([ball.vx, other.vx]).toEqual(near([(300 * (1 - mass)) / (1 + mass), 600 / (1 + mass)], 6))
  })

  test('a tower of ten stands, and each contact begins once', () => {
    const { add, run, events } = withFloor({ friction: 0.5 })
    const boxes = Array.from({ length: 10 }, (_, level) => add(box(40, 40), { y: -20 - 40 * level, friction: 0.5 }))
    run(10)
    expect([boxes[9].x, boxes[9].y, boxes[9].vy]).toEqual(near([0, -380, 0], 3))
    expect(events.map(({ kind }) => kind)).toEqual(Array(10).fill('began'))
  })

  test.each(['static', 'dynamic'])('a bullet never passes a thin %s wall, from any start', (type) => {
    for (let start = 0; start < 100; start += 3.7) {
      const { add, run } = rig({ rate })
      const wall = add(box(4, 4000), { type, x: 300, mass: 100 })
      const bullet = add(circle(4), { x: start, vx: 3000, vy: 200, bullet: true })
      run(0.3, () => expect(bullet.x).toBeLessThan(wall.x - 5.9))
    }
  })

  test.each([
    [120, 0],
    [0, 120],
    [0, -120],
  ])('a platform at (%i, %i) px/s carries a box', (vx, vy) => {
    const { add, run, events } = rig({ rate, gravity: G })
    const lift = add(box(200, 20), { type: 'kinematic', y: 10, vx, vy, friction: 0.5 })
    const rider = add(box(20, 20), { y: -10, vx, vy, friction: 0.5 })
    run(2)
    expect([rider.x - lift.x, rider.y - lift.y]).toEqual(near([0, -20], 6))
    expect(events).toHaveLength(1)
  })

  describe.each(Object.entries(SHAPES))('a %s', (_name, shape) => {
    test.each([15, 400, 2500])('crosses the seams of tiles and of a chain at %i px/s', (speed) => {
      for (const tiled of [true, false]) {
        const { add, solid, run } = rig({ rate, gravity: G })
        const places = Array.from({ length: 330 }, (_, index) => 16 * (index - 3))
        if (tiled) for (const x of places) solid(box(16, 16), { x, y: 8 })
        else solid(chain(...places.map((x) => [x, 0])))
        const slider = add(shape, { y: -13, vx: speed })
        run(2)
        expect([slider.x, slider.y, slider.vx]).toEqual(near([2 * speed, -10, speed], 3))
      }
    })

    test('passes a one-way platform from below without a contact, and lands on it', () => {
      const { add, solid, run, events } = rig({ rate, gravity: G })
      solid(box(100, 10), { y: 5, oneWay: true })
      const jumper = add(shape, { y: 60, vy: -500 })
      run(0.5)
      expect([jumper.y, events.length]).toEqual(near([-65, 0], 6))
      run(1)
      expect([jumper.y, events.length]).toEqual(near([-10, 1], 6))
    })
  })

  test('a box that is steered into a wall of tiles slides along it', () => {
    const { add, solid, run } = rig({ rate })
    for (let row = -2; row < 40; row++) solid(box(16, 16), { x: 18, y: 16 * row })
    const walker = add(box(20, 20))
    run(2, () => Object.assign(walker, { vx: 200, vy: 200 }))
    expect([walker.x, walker.y]).toEqual(near([0, 400], 6))
  })
})

test('a contact tells where, which way and how fast, and a bounce ends it', () => {
  const { add, solid, run, events } = rig({ gravity: G })
  const floor = solid(box(400, 40), { y: 20 })
  const crate = add(box(20, 20), { x: 33, y: -90, restitution: 0.5 })
  run(0.5)
  expect(events).toEqual([
    { kind: 'began', a: floor.id, b: crate.id, detail: near([33, 0, 0, -1, Math.sqrt(2 * G * 80)], 6) },
    { kind: 'ended', a: floor.id, b: crate.id },
  ])
})

test('a glancing blow sends equal balls off at a right angle, and turns neither', () => {
  const { add, run } = rig()
  const [cue, ball] = [add(circle(10), { vx: 900, restitution: 1 }), add(circle(10), { x: 100, y: 10 })]
  run(1)
  expect(Math.atan2(ball.vy, ball.vx)).toBeCloseTo(Math.PI / 6, 6)
  expect([Math.atan2(cue.vy, cue.vx), cue.spin, ball.spin]).toEqual(near([-Math.PI / 3, 0, 0], 6))
})

test('a box slips through a gap of exactly its width, but not through a corner that it meets head on', () => {
  const { add, solid, run } = rig()
  for (const x of [-20, 20, 1000]) solid(box(20, 20), { x, y: 100 })
  const [slipper, rammer] = [add(box(20, 20), { vy: 170 }), add(box(20, 20), { x: 900, vx: 170, vy: 170 })]
  run(1)
  expect(slipper.y).toBeCloseTo(170, 9)
  expect(Math.min(rammer.x - 900, rammer.y)).toBeCloseTo(80, 6)
})

test("bodies meet only if each one is in the other's mask", () => {
  const { add, solid, run } = rig()
  solid(box(10, 1000), { x: 50, layer: 1, mask: 2 | 4 })
  const balls = [
    [2, 1],
    [4, 2],
    [8, 1],
  ].map(([layer, mask], row) => add(circle(5), { y: 50 * row, vx: 100, layer, mask }))
  run(1)
  expect(balls.map(({ x }) => x)).toEqual(near([40, 100, 100], 6))
})

test('a body falls when its support is removed or moved, and no contact of a removed body is reported', () => {
  const { add, solid, run, engine, events } = rig({ gravity: G })
  const shelves = [0, 100].map((x) => solid(box(40, 20), { x, y: 10 }))
  const crates = [0, 100].map((x) => add(box(20, 20), { x, y: -10 }))
  run(0.5)
  engine.removeBody(shelves[0].id)
  shelves[1].y = 60
  engine.setPose(shelves[1].id)
  run(1)
  expect(crates.map(({ y }) => y)).toEqual(near([490, 40], 6))
  expect(events.slice(2).map(({ kind, a }) => [kind, a])).toEqual([
    ['ended', 1],
    ['began', 1],
  ])
})

test('a turning paddle bats a ball away at the speed of its surface', () => {
  const { add, run } = rig({ rate: 240 })
  add(box(200, 4), { type: 'kinematic', spin: 2 })
  const ball = add(circle(5), { x: 80, y: 7 })
  run(1 / 240)
  expect(ball.vy).toBeCloseTo(2 * 80, 0)
})

test('a load a thousand times heavier does not press a box into the floor', () => {
  const { add, solid, run } = rig({ gravity: G })
  solid(chain([-100, 0], [100, 0]))
  const crate = add(box(20, 20), { y: -10 })
  add(box(20, 20), { y: -300, mass: 1000 })
  run(3, () => expect(crate.y).toBeLessThan(-9.4))
})

/** A closed room of thin walls, with a crowd of bodies on a grid in it. */
function crowd({ count, origin = 0, speed, shapes = Object.values(SHAPES), body = {}, ...settings }) {
  const world = rig(settings)
  world.solid({ ...chain([0, 0], [400, 0], [400, 600], [0, 600]), loop: true }, { x: origin, y: origin, ...body })
  const bodies = Array.from({ length: count }, (_, index) =>
    world.add(shapes[index % shapes.length], {
      x: origin + 25 + 29 * (index % 13) + Math.sin(index),
      y: origin + 25 + 30 * Math.floor(index / 13),
      vx: speed * Math.cos(index * index),
      vy: speed * Math.sin(index * index),
      ...body,
    }),
  )
  const inside = () => bodies.every(({ x, y }) => Math.abs(x - origin - 200) < 195 && Math.abs(y - origin - 300) < 295)
  return { ...world, bodies, inside }
}

test.each([0, -1e9])('a violent crowd at %d px from the origin stays in its room', (origin) => {
  const { run, inside } = crowd({ count: 60, origin, speed: 6000, body: { restitution: 1 } })
  run(2, () => expect(inside()).toBe(true))
})

test('an elastic gas keeps its energy', () => {
  const { run, bodies } = crowd({ count: 60, speed: 200, shapes: [circle(8)], body: { restitution: 1 } })
  run(10)
  expect(bodies.reduce((sum, { vx, vy }) => sum + vx * vx + vy * vy, 0) / (60 * 200 ** 2)).toBeCloseTo(1, 2)
})

test('a heap settles, with no body sunk into another', () => {
  const { run, bodies } = crowd({ count: 200, speed: 100, gravity: G, shapes: [circle(10)], body: { friction: 0.5 } })
  run(5)
  const gaps = bodies.flatMap((a, index) => bodies.slice(index + 1).map((b) => Math.hypot(a.x - b.x, a.y - b.y) - 20))
  expect(Math.min(...gaps)).toBeGreaterThan(-0.5)
  expect(Math.max(...bodies.map(({ vx, vy }) => Math.hypot(vx, vy)))).toBeLessThan(2)
})

test('the result is the same to the bit whichever ids the bodies have, and every end follows a beginning', () => {
  const [first, second] = [(index) => index, (index) => (index * 37) % 599].map((ids) => {
    const { run, bodies, events } = crowd({ count: 60, speed: 300, gravity: G, ids, body: { restitution: 0.5 } })
    run(2)
    const open = new Map()
    for (const { kind, a, b } of events) {
      open.set(`${a} ${b}`, (open.get(`${a} ${b}`) ?? 0) + (kind === 'began' ? 1 : -1))
      expect(open.get(`${a} ${b}`)).toBeGreaterThanOrEqual(0)
    }
    return bodies.map(({ x, y, vx, vy }) => [x, y, vx, vy])
  })
  expect(second).toEqual(first)
})

test('a capsule stands on a floor that is turned just as it is, at any angle', () => {
  for (let angle = 0; angle < 6.3; angle += 0.05) {
    const { engine, add, solid, run } = rig()
    const [upX, upY] = [Math.sin(angle), -Math.cos(angle)]
    engine.setGravity(-G * upX, -G * upY)
    solid(box(60, 60), { angle })
    const body = add(capsule(7, 5), { x: 38.5 * upX, y: 38.5 * upY, angle })
    run(0.5)
    expect(body.x * upX + body.y * upY).toBeCloseTo(38.5, 6)
  }
})
