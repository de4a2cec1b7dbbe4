import type { Scene } from '../harness/scene.ts'

/** Queries are answered above the adapter, from the poses that it writes. */
export const queries: readonly Scene[] = [
  {
    name: 'a ray hits a body where it is straight after a spawn, a teleport and a step',
    needs: [],
    play(harness) {
      const distance = (): number => harness.world.raycast({ from: [0, 0], to: [1000, 0] })?.distance ?? NaN
      const ball = harness.spawn({ circle: 10 }, 100, 0, { vx: 60 })
      harness.near('distance after the spawn (px)', distance(), 90, 1e-6)
      ball.teleport(300, 0)
      harness.near('distance after the teleport (px)', distance(), 290, 1e-6)
      harness.play(1)
      harness.near('distance after a second (px)', distance(), 350, 0.01)
    },
  },
  {
    name: 'ray, point and area queries see only the layers that they ask for',
    needs: [],
    play(harness) {
      const { world } = harness
      const near = harness.spawn({ circle: 10 }, 100, 0, { layer: 'near' })
      const far = harness.spawn({ circle: 10 }, 200, 0, { layer: 'far', type: 'static' })
      harness.tick()
      const area = { at: [150, 0], shape: { circle: 45 } } as const
      harness.isTrue(
        'a ray passes the other layer',
        world.raycast({ from: [0, 0], to: [300, 0], layers: ['far'] })?.entity === far,
      )
      harness.isTrue('a point finds the body there', world.query({ at: [105, 5] })[0] === near)
      harness.count('bodies at a point outside', world.query({ at: [109, 9] }).length, 0)
      harness.count('bodies in an area', world.query(area).length, 2)
      harness.count('bodies of one layer in it', world.query({ ...area, layers: ['near'] }).length, 1)
    },
  },
]
