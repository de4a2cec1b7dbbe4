import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'

/** Tumbling boxes, on the bare engine as `bare(planck)` and on ours as `ours()`. */
const SCENES = `
import { createRequire } from 'node:module'
const require = createRequire(process.cwd() + '/')
function bare(planck, between) {
  const world = new planck.World({ gravity: { x: 0, y: 10 } })
  world.createBody({ x: 0, y: 5 }).createFixture(new planck.Box(20, 1))
  const boxes = [0, 1, 2, 3, 4, 5].map((i) => world.createDynamicBody({ x: i / 3, y: -2 * i }, i))
  for (const box of boxes) box.createFixture(new planck.Box(0.5, 0.3), { density: 1 })
  for (let step = 0; step < 120; step++) {
    world.step(1 / 60)
    between?.()
  }
  return boxes.map((box) => [box.getPosition().x, box.getPosition().y, box.getAngle()])
}
async function ours() {
  const { simulate } = await import('evenstep/testing')
  return simulate({ physics: 'planck', gravity: [0, 1000], setup({ world }) {
    world.spawn({ y: 100, shape: { box: [900, 20] }, body: { type: 'static' } })
    for (let i = 0; i < 6; i++) world.spawn({ x: 9 * i, y: -50 * i, angle: i, shape: { box: [30, 20] }, body: {} })
  } })
}`

async function inNewProcess(code) {
  const options = ['--import', './scripts/allow-typescript.js', '--input-type=module', '--eval', SCENES + code]
  return JSON.parse((await promisify(execFile)(process.execPath, options)).stdout)
}

test("a game's own planck and ours give the same results whichever is loaded first, and side by side", async () => {
  const theirsFirst = await inNewProcess(`
    const alone = [bare(await import('planck')), bare(require('planck'))]
    const required = require('planck')
    const run = await ours()
    run.step(240)
    console.log(JSON.stringify({ bare: alone, hash: run.hash(), cached: require('planck') === required }))`)
  const oursFirst = await inNewProcess(`
    const run = await ours()
    const beside = [bare(await import('planck'), () => run.step()), bare(require('planck'), () => run.step())]
    console.log(JSON.stringify({ bare: beside, hash: run.hash(), cached: true }))`)
  expect(oursFirst).toEqual(theirsFirst)
})
