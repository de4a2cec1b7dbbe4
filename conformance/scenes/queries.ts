import type { Scene } from '../scene.ts'

/** Queries are answered above the adapter, from the poses that it writes. */
export const queries: readonly Scene[] = [
  {
    name: 'a ray hits a body where it is straight after a spawn, a teleport and a step',
    needs: [],
    play(lab) {
      const distance = (): number => lab.world.raycast({ from: [0, 0], to: [1000, 0] })?.distance ?? NaN
      const ball = lab.spawn({ circle: 10 }, 100, 0, { vx: 60 })
      lab.near('distance after the spawn (px)', distance(), 90, 1e-6)
      ball.teleport(300, 0)
      lab.near('distance after the teleport (px)', distance(), 290, 1e-6)
      lab.play(1)
      lab.near('distance after a second (px)', distance(), 350, 0.01)
    },
  },
  {
    name: 'ray, point and area queries see only the layers that they ask for',
    needs: [],
    play(lab) {
      const { world } = lab
      const near = lab.spawn({ circle: 10 }, 100, 0, { layer: 'near' })
      const far = lab.spawn({ circle: 10 }, 200, 0, { layer: 'far', type: 'static' })
      lab.tick()
      const area = { at: [150, 0], shape: { circle: 45 } } as const
      lab.holds(
        'a ray passes the other layer',
        world.raycast({ from: [0, 0], to: [300, 0], layers: ['far'] })?.entity === far,
      )
      lab.holds('a point finds the body there', world.query({ at: [105, 5] })[0] === near)
      lab.count('bodies at a point outside', world.query({ at: [109, 9] }).length, 0)
      lab.count('bodies in an area', world.query(area).length, 2)
      lab.count('bodies of one layer in it', world.query({ ...area, layers: ['near'] }).length, 1)
    },
  },
]
