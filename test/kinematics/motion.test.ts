import { describe, expect, test } from 'vitest'
import { box, circle, rig } from './rig.ts'

describe.each([10, 60, 240])('at %i ticks a second', (rate) => {
  test('a thrown body lies on the exact parabola, with a shape or without', () => {
    const { add, run } = rig({ rate, gravity: 1000 })
    const bodies = [add(undefined, { vx: 70, vy: -200 }), add(circle(5), { vx: 70, vy: -200 })]
    const light = add(undefined, { gravityScale: -0.5 })
    run(1)
    for (const { x, y, vy } of bodies) expect(Math.hypot(x - 70, y - 300, vy - 800)).toBeLessThan(1e-9)
    expect(light.y).toBeCloseTo(-250, 9)
  })

  test.each([1e-3, 0.2, 3, 500])('damping of %f follows its exponential under gravity', (damping) => {
    const { add, run } = rig({ rate, gravity: 1000 })
    const body = add(undefined, { vx: 100, spin: 2, damping, spinDamping: 2 * damping })
    run(1)
    const coast = -Math.expm1(-damping) / damping
    expect(body.x).toBeCloseTo(100 * coast, 8)
    expect(body.vx).toBeCloseTo(100 * Math.exp(-damping), 8)
    expect(body.y).toBeCloseTo((1000 * (1 - coast)) / damping, 8)
    expect(body.spin).toBeCloseTo(2 * Math.exp(-2 * damping), 8)
  })

  test('a force and a torque act for the steps in which they are applied', () => {
    const { add, run } = rig({ rate })
    const body = add(undefined, { mass: 2, inertia: 50 })
    const fixed = add(undefined, { fixedRotation: true })
    run(1, () => {
      body.push(500, 0, 100)
      fixed.push(0, 0, 100)
    })
    run(1)
    expect([body.x, body.vx, body.angle, body.spin]).toEqual([375, 250, 3, 2].map((value) => expect.closeTo(value, 9)))
    expect(fixed.angle).toBe(0)
  })
})

test('a body turns about its centre of mass', () => {
  const { add, run } = rig()
  const body = add(box(4, 4), { centreX: 10, spin: Math.PI / 2 })
  run(1)
  expect([body.x, body.y]).toEqual([expect.closeTo(10, 9), expect.closeTo(-10, 9)])
})

test('gravity moves neither a kinematic body, a static one nor a removed one', () => {
  const { add, solid, run, engine } = rig({ gravity: 1000 })
  const [lift, wall, gone] = [add(box(4, 4), { type: 'kinematic', vx: 30 }), solid(box(4, 4)), add(box(4, 4))]
  engine.removeBody(gone.id)
  run(1)
  expect([lift.x, lift.y, wall.y, gone.y]).toEqual([expect.closeTo(30, 9), 0, 0, 0])
  expect([engine.native.body(wall.id), engine.native.body(gone.id)]).toEqual([3, undefined])
})
