import { readFileSync } from 'node:fs'
import { simulate } from 'evenstep/testing'
import { expect, test } from 'vitest'
import { adapter, adapterFor } from '../../physics-adapters/box2d/adapter.ts'
import { readBinary } from '../../physics-adapters/box2d/wasm/binary.ts'
import { checkBinary, PACKAGE_VERSION, SCALAR_BUILD, SIMD_BUILD } from '../../physics-adapters/box2d/wasm/internals.ts'

/** A pile with bounces, a bullet, a drum's paddle and a chain, among enough bodies or few enough for each rule. */
async function hashOn(physics, count) {
  const run = await simulate({
    physics,
    gravity: [0, 1000],
    setup({ world, random }) {
      world.spawn({ y: 20, shape: { box: [9000, 40] }, body: { type: 'static' } })
      world.spawn({ y: -60, shape: { box: [100, 6] }, body: { type: 'kinematic', spin: 2 } })
      world.spawn({ x: -300, y: -10, shape: { circle: 3 }, body: { bullet: true, vx: 3000 } })
      const all = Array.from({ length: count }, (_, index) => {
        const shape = [{ box: [18, 12] }, { circle: 8 }, { capsule: [20, 8] }][index % 3]
        const [x, y] = [22 * (index % 60) + random() - 200, -100 - 22 * Math.floor(index / 60)]
        return world.spawn({ x, y, shape, body: { restitution: index % 5 ? 0 : 0.6, spin: random() } })
      })
      for (let index = 1; index < 10; index++) world.joint({ type: 'pin', a: all[index - 1], b: all[index] })
    },
  })
  run.step(90)
  const hash = run.hash()
  run.dispose()
  return hash
}

test.each([90, 600])('the SIMD and the scalar build give one hash for %i bodies', async (count) => {
  const [simd, scalar] = [SIMD_BUILD, SCALAR_BUILD].map((build) => ({ ...adapterFor(build), name: 'build' }))
  expect(await hashOn(scalar, count)).toBe(await hashOn(simd, count))
})

test('Node gets the SIMD build, whose snapshots are kept from the scalar one by its version', () => {
  expect(adapter.version).toBe(adapterFor(SIMD_BUILD).version)
  expect(adapter.version).not.toBe(adapterFor(SCALAR_BUILD).version)
})

test('the package is pinned to the version whose internals we know, and other bytes are refused', async () => {
  const { dependencies } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'))
  expect(dependencies['box2d3-wasm']).toBe(PACKAGE_VERSION)
  const bytes = await readBinary('deluxe')
  bytes[100_000] ^= 1
  expect(() => checkBinary(SIMD_BUILD, bytes)).toThrow(`needs box2d3-wasm ${PACKAGE_VERSION} exactly`)
})
