import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { GRAVITY, SHAPES, stage } from './stage.ts'

const slope = (degrees, height) => height / Math.tan((degrees * Math.PI) / 180)

describe.each(SHAPES)('a $kind character', (figure) => {
  test.each([90, 600])(
    'keeps its pace and its footing over a hill at %i px/s, and does not slide on it',
    async (speed) => {
      const { terrain, hero, walk, feetOf } = await stage({ figure })
      terrain({
        chain: [
          [-50, 0],
          [50, 0],
          [150, -100],
          [200, -100],
          [220, -120],
          [340, 0],
          [700, 0],
        ],
      })
      const runner = hero(0, 0)
      walk(runner, 0, 1)
      expect(walk(runner, speed, 5400 / speed)).toBe(0)
      const { x, y } = runner
      expect(walk(runner, 0, 60)).toBe(0)
      expect([runner.x, runner.y]).toEqual([expect.closeTo(x, 9), expect.closeTo(y, 6)])
      expect(runner.character.groundNormalX).toBeCloseTo(-Math.SQRT1_2, 9)
      expect(walk(runner, speed, 30_600 / speed)).toBe(0)
      expect([runner.x, feetOf(runner)]).toEqual([expect.closeTo(600, 5), expect.closeTo(0, 5)])
    },
  )

  test('cannot climb a slope beyond maxSlope, and slides down it even while pressing into it', async () => {
    const { terrain, block, hero, walk, feetOf } = await stage({ figure })
    block(-100, 0, 400, 20)
    const cliff = terrain({
      polygon: [
        [50, 0],
        [50 + slope(60, 200), -200],
        [300, 0],
      ],
    })
    const climber = hero(0, 0)
    walk(climber, 0, 1)
    expect(walk(climber, 200, 60)).toBe(0)
    expect(feetOf(climber)).toBeCloseTo(0, 5)
    expect(climber.character.wall).toBe(cliff)
    climber.character.jump(400)
    expect(walk(climber, 200, 60)).toBeGreaterThan(45)
    expect(feetOf(climber)).toBeCloseTo(0, 1)
  })

  test.each([20, 120, 600])(
    'walks up and down stairs at %i px/s, and stops at a step that is too high',
    async (speed) => {
      const { block, hero, walk, feetOf } = await stage({ figure })
      for (let i = 0; i < 5; i++) block(i ? 20 * i : -300, -6 * i, 400, 6)
      const wall = block(120, -31, 50, 7)
      const walker = hero(0, 0, { stepHeight: 6 })
      walk(walker, 0, 1)
      expect(walk(walker, speed, 9000 / speed)).toBe(0)
      expect(feetOf(walker)).toBeCloseTo(-24, 1)
      expect(walker.character.wall).toBe(wall)
      expect(walk(walker, -speed, 9000 / speed)).toBe(0)
      expect(feetOf(walker)).toBeCloseTo(0, 1)
    },
  )

  test('can jump out of a crack between two steep faces', async () => {
    const { terrain, hero, walk } = await stage({ figure })
    terrain({
      chain: [
        [-30, -100],
        [0, 0],
        [30, -100],
      ],
    })
    const caver = hero(5, -90)
    walk(caver, 0, 60)
    expect(walk(caver, 0, 10)).toBe(0)
    const { y } = caver
    caver.character.jump(300)
    walk(caver, 0, 18)
    expect(caver.y).toBeCloseTo(y - 45, 3)
  })

  test('never ends inside, or passes through, the walls of a rough cave', async () => {
    const { run, world, terrain, hero } = await stage({ figure })
    const whole = (min, max) => fc.integer({ min, max })
    const radii = fc.array(whole(50, 130), { minLength: 24, maxLength: 24 })
    const moves = fc.array(fc.tuple(whole(-900, 900), whole(0, 900)), { minLength: 12, maxLength: 12 })
    const core = figure.kind === 'circle' ? { circle: 7.9 } : { [figure.kind]: [15.8, 23.8] }
    const property = fc.property(radii, moves, (radius, steps) => {
      const chain = radius.map((r, i) => [r * Math.cos((i * Math.PI) / 12), r * Math.sin((i * Math.PI) / 12)])
      const cave = terrain({ chain, loop: true })
      const caver = hero(0, 0)
      let faults = 0
      for (let tick = 0; tick < 120; tick++) {
        const [vx, jump] = steps[Math.floor(tick / 10)]
        caver.vx = vx
        if (tick % 10 === 0 && jump > 300) caver.character.jump(jump)
        run.step()
        faults += world.query({ at: [caver.x, caver.y], shape: core, ignore: caver }).length
        if (!(Math.hypot(caver.x, caver.y) < 130)) faults++
      }
      cave.remove()
      caver.remove()
      expect(faults).toBe(0)
    })
    fc.assert(property, { seed: 6, numRuns: 20 })
  })
})

describe('jumping', () => {
  test.each([30, 60, 240])('a jump rises v² ⁄ 2g at %i ticks a second', async (tickRate) => {
    const { block, hero, walk, feetOf } = await stage({ tickRate })
    block(-50, 0, 100, 10)
    const jumper = hero(0, 0)
    walk(jumper, 0, 1)
    jumper.character.jump(500)
    walk(jumper, 0, tickRate / 2)
    expect(feetOf(jumper)).toBeCloseTo(-(500 ** 2) / (2 * GRAVITY), 6)
    expect(jumper.character.airTime).toBeCloseTo(0.5, 9)
  })

  test.each([
    [6, true],
    [7, false],
  ])('a jump %i ticks after leaving a ledge works: %s', async (ticks, works) => {
    const { block, hero, walk } = await stage()
    block(-50, 0, 50, 10)
    const jumper = hero(0, 0, { coyoteTime: 0.1 })
    while (walk(jumper, 100, 1) === 0);
    walk(jumper, 100, ticks - 1)
    jumper.character.jump(300)
    walk(jumper, 100, 1)
    expect(jumper.character.jumped).toBe(works)
    jumper.character.jump(300)
    walk(jumper, 100, 1)
    expect(jumper.character.jumped).toBe(false)
  })

  test.each([
    [6, true],
    [7, false],
  ])('a jump asked for %i ticks before landing works: %s', async (ticks, works) => {
    const { block, hero, walk } = await stage()
    block(-50, 0, 100, 10)
    // The fall of 120 px takes 29.4 ticks.
    const jumper = hero(0, -120, { jumpBuffer: 0.1 })
    walk(jumper, 0, 30 - ticks)
    jumper.character.jump(300)
    walk(jumper, 0, ticks)
    expect(jumper.character.landed).toBe(true)
    walk(jumper, 0, 1)
    expect(jumper.character.jumped).toBe(works)
  })

  test('a ceiling ends a jump, and a landing is a contact at the speed of the fall', async () => {
    const { world, block, hero, walk } = await stage()
    const floor = block(-50, 0, 100, 10)
    const roof = block(-50, -79, 100, 10)
    const jumper = hero(0, 0)
    walk(jumper, 0, 1)
    jumper.character.jump(600)
    walk(jumper, 0, 5)
    expect([jumper.character.ceiling, jumper.vy]).toEqual([roof, 0])
    while (walk(jumper, 0, 1) === 1);
    expect(world.contacts.began).toMatchObject([{ a: floor, b: jumper, normalY: -1 }])
    expect(Math.abs(world.contacts.began[0].speed - Math.sqrt(2 * GRAVITY * 45))).toBeLessThan(GRAVITY / 59)
  })

  test('a jump on a lift comes down on the same spot, after the same time as on still ground', async () => {
    const { block, hero, walk } = await stage()
    const lift = block(-20, 0, 40, 8, { type: 'kinematic', vx: 120, vy: -120, oneWay: true })
    const jumper = hero(0, -2)
    walk(jumper, 0, 5)
    const offset = jumper.x - lift.x
    jumper.character.jump(310)
    expect(walk(jumper, 0, 60)).toBe(Math.floor((60 * 2 * 310) / GRAVITY))
    expect(jumper.x - lift.x).toBeCloseTo(offset, 1)
  })

  test('maxFallSpeed limits a fall, and no speed carries it through a thin floor', async () => {
    const { terrain, hero, walk, feetOf } = await stage()
    terrain(
      {
        chain: [
          [-100, 0],
          [100, 0],
        ],
      },
      { oneWay: true },
    )
    const feather = hero(-50, -1000, { maxFallSpeed: 200 })
    const stone = hero(50, -1000)
    stone.vy = 100_000
    walk(feather, 0, 30)
    expect([feather.vy, feetOf(stone)]).toEqual([200, expect.closeTo(0, 6)])
  })
})

describe('among other bodies', () => {
  test('a moving wall pushes a character, and crushes it against another without pushing it through', async () => {
    const { block, hero, walk } = await stage()
    block(-200, 0, 400, 10)
    block(100, -50, 2, 50)
    block(-48, -50, 40, 50, { type: 'kinematic', vx: 120 })
    const victim = hero(0, 0)
    walk(victim, 0, 30)
    expect([victim.x, victim.character.crushed]).toEqual([expect.closeTo(60, 6), false])
    walk(victim, 0, 20)
    expect([victim.x, victim.character.crushed]).toEqual([expect.closeTo(92, 6), true])
  })

  test('a character that is put inside a floor of tiles comes out on top', async () => {
    const { block, hero, walk, feetOf } = await stage()
    for (let i = -9; i < 9; i++) for (let row = 0; row < 4; row++) block(16 * i, 16 * row, 16, 16)
    const buried = hero(0, 20)
    walk(buried, 0, 20)
    expect(feetOf(buried)).toBeCloseTo(0, 6)
  })

  test('one character carries another, whichever was spawned first', async () => {
    const { block, hero, walk } = await stage()
    block(-50, 0, 400, 10)
    const upper = hero(0, -24)
    const lower = hero(0, 0)
    walk(lower, 0, 2)
    walk(lower, 100, 60)
    expect([upper.x, lower.x]).toEqual([expect.closeTo(100, 6), expect.closeTo(100, 6)])
  })

  test('it falls when its ground is removed, even if another body takes that place in memory', async () => {
    const { block, hero, walk } = await stage()
    const floor = block(-50, 0, 100, 10)
    const faller = hero(0, 0)
    walk(faller, 0, 1)
    floor.remove()
    block(500, 0, 10, 10, { type: 'kinematic', vx: 600 })
    expect(faller.character.ground).toBeUndefined()
    expect(walk(faller, 0, 5)).toBe(5)
    expect(faller.x).toBe(0)
  })

  test('it stands on a wall when gravity pulls sideways', async () => {
    const { run, block, hero } = await stage({ gravity: [GRAVITY, 0] })
    const wall = block(50, -500, 10, 1000)
    const climber = hero(0, 12)
    climber.vy = -60
    run.step(60)
    expect([climber.x, climber.y, climber.character.ground]).toEqual([
      expect.closeTo(42, 6),
      expect.closeTo(-60, 6),
      wall,
    ])
  })

  test('without gravity it slides along a wall and stops in the corner', async () => {
    const { run, block, hero } = await stage({ gravity: [0, 0], figure: SHAPES[2] })
    const wall = block(50, -500, 10, 1000)
    block(-500, 100, 1000, 10)
    const guard = hero(0, 8)
    Object.assign(guard, { vx: 120, vy: 60 })
    run.step(22)
    expect([guard.character.wall, guard.character.wallNormalX, guard.character.grounded]).toEqual([wall, -1, false])
    run.step(38)
    expect([guard.x, guard.y]).toEqual([expect.closeTo(42, 6), expect.closeTo(60, 6)])
    run.step(60)
    expect([guard.y, guard.vx, guard.vy]).toEqual([expect.closeTo(92, 6), 0, 0])
  })
})

test('bad options and a removed character are named', async () => {
  const { hero } = await stage()
  expect(() => hero(0, 0, { maxSlope: 45 })).toThrow(
    'character.maxSlope (in radians) needs a number from 0 to 1.5, got 45',
  )
  expect(() => hero(0, 0, { stepheight: 4 })).toThrow("Did you mean 'stepHeight'?")
  const entity = hero(0, 0)
  const { character } = entity
  expect(() => character.jump(-300)).toThrow('character.jump: speed needs a positive number, got -300.')
  entity.remove()
  hero(0, 0)
  expect(() => character.grounded).toThrow("'hero' has been removed")
})
