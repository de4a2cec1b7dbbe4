import { defineGame } from 'evenstep'
import { expect, test } from 'vitest'
import { BLENDED_POSE, blendPose, SHEAR } from '../../renderer/sim/picture/blend.ts'
import { startInside } from '../support/start.ts'

const poseAt = (run, entity, alpha: number) => {
  const pose = new Float64Array(BLENDED_POSE)
  blendPose(run.picture, entity.slot, { alpha }, pose)
  const [x, y, angle, , , scaleX, scaleY] = pose
  return { x, y, angle, scaleX, scaleY, shear: pose[SHEAR] }
}

function armed(act: (context, hero) => void) {
  return defineGame({
    rewind: { seconds: 1 },
    setup({ world }) {
      const hero = world.spawn({ x: 400, y: 300, shape: { box: [30, 50] }, look: {} })
      return { hero, gun: world.spawn({ parent: hero, x: 40, y: 10 }) }
    },
    tick: (context, { hero }) => act(context, hero),
  })
}

test.each([
  ['scaleX', -1, { x: 360, y: 310 }],
  ['scaleY', -1, { x: 440, y: 290 }],
  ['scaleX', -3, { x: 400 - 1.5 * 40, y: 310 }],
])('setting %s to %d mirrors at once, with the children, and only the size is blended', async (field, scale, at) => {
  const run = await startInside(armed((_context, hero) => Object.assign(hero, { [field]: scale })))
  run.step(1)
  expect(poseAt(run, run.state.gun, 0.25)).toMatchObject(at)
})

test('a rewind across a mirroring does not squash either', async () => {
  const run = await startInside(
    armed(({ world, time }, hero) => {
      if (world.tick === 2) hero.scaleX = -1
      if (world.tick === 3) time.rewind(2)
    }),
  )
  run.step(4)
  expect([run.state.hero.scaleX, poseAt(run, run.state.gun, 0.25).x]).toEqual([1, 440])
})

test('a tween of a scale passes evenly through zero', async () => {
  const run = await startInside(
    armed(({ world }, hero) => world.tick === 0 && hero.tween({ scaleX: -1 }, { seconds: 0.05 })),
  )
  run.step(2)
  expect(poseAt(run, run.state.hero, 0.5).scaleX).toBeCloseTo(0, 9)
})

test('the pose of a descendant of unevenly scaled parents puts each point where toWorld says', async () => {
  const run = await startInside(
    defineGame({
      setup({ world }) {
        const top = world.spawn({ x: 10, y: 20, angle: 0.4, scale: [2, -1] })
        const middle = world.spawn({ parent: top, x: 5, angle: 2, scale: [-0.5, 3] })
        return { leaf: world.spawn({ parent: middle, y: 7, angle: -7, scale: [1.5, 1] }) }
      },
    }),
  )
  const { x, y, angle, scaleX, scaleY, shear } = poseAt(run, run.state.leaf, 1)
  const [u, v] = [scaleX * 11 + shear * 13, scaleY * 13]
  const [worldX, worldY] = run.state.leaf.toWorld(11, 13)
  expect(x + u * Math.cos(angle) - v * Math.sin(angle)).toBeCloseTo(worldX, 9)
  expect(y + u * Math.sin(angle) + v * Math.cos(angle)).toBeCloseTo(worldY, 9)
})

test.each([
  [{ text: 'a' }, { text: 'a', fill: () => 1 }, /look.fill needs a colour/],
  [{ text: 'a' }, { text: 'a', bold: Symbol('yes') }, /look.bold needs true or false/],
  [{ text: 'a', fontSize: null }, { text: 'a', fontSize: Number.NaN }, /look.fontSize needs a positive number/],
  [{ text: 'a', fill: 'red' }, { text: 'a', fill: { toJSON: () => 'red' } }, /look.fill needs a colour/],
  [{ text: 'a', parallax: [1, 2] }, { text: 'a', parallax: [1, new Number(2)] }, /look.parallax needs two/],
  [{ text: 'a', flash: 1 }, { text: 'a', flash: 1.5 }, /look.flash needs a number from 0 to 1/],
])('after the look %o, the look %o is refused all the same', async (good, bad, refusal) => {
  const { world } = await startInside(defineGame({ setup() {} }))
  world.spawn({ look: good as never })
  expect(() => world.spawn({ look: bad as never })).toThrow(refusal)
})
