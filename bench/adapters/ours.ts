import type { EngineName } from 'evenstep'
import { simulate } from 'evenstep/testing'
import { type Contender, FRICTION, GRAVITY, type Scene } from './scenes.ts'

/** The scene as a game. A tick is the whole of one: the step, every pose, and every contact that begins or ends. */
export async function ours(physics: EngineName, { walls, spin, boxes, pins }: Scene): Promise<Contender> {
  const run = await simulate({
    physics,
    gravity: [0, GRAVITY],
    setup({ world }) {
      const compound = walls.map(({ x, y, width, height }) => ({ x, y, box: [width, height] as const }))
      const motion = spin === 0 ? ({ type: 'static' } as const) : ({ type: 'kinematic', spin } as const)
      if (walls.length > 0) world.spawn({ shape: { compound }, body: { ...motion, friction: FRICTION } })
      const body = { friction: FRICTION, canSleep: false }
      const all = boxes.map(({ x, y, angle, width, height }) =>
        world.spawn({ x, y, angle, tag: 'box', shape: { box: [width, height] }, body }),
      )
      for (const { a, b, x, y } of pins) {
        const ends = { a: all[b], b: all[a] }
        // A rod of no length is how matter-js makes a hinge.
        if (world.can('pin joints')) world.joint({ type: 'pin', ...ends, at: [x, y] })
        else world.joint({ type: 'distance', ...ends, from: [x, y], to: [x, y] })
      }
      return {}
    },
  })
  return { tick: () => run.step(), depths: () => run.world.all('box').map(({ y }) => y), dispose: () => run.dispose() }
}
