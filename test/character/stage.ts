import { start } from '../support/start.ts'

export const ENGINES = ['kinematics', 'box2d', 'matter', 'planck', 'rapier']
export const GRAVITY = 1000
/** Each is 16 px wide, and its feet are 8 or 12 px below its centre. */
export const SHAPES = [
  { kind: 'box', shape: { box: [16, 24] }, feet: 12 },
  { kind: 'capsule', shape: { capsule: [16, 24] }, feet: 12 },
  { kind: 'circle', shape: { circle: 8 }, feet: 8 },
]

/** An empty world, and short ways to furnish it. Blocks and heroes are placed by their tops and feet. */
export async function stage({ physics = 'kinematics', figure = SHAPES[0], ...game } = {}) {
  const run = await start({ gravity: [0, GRAVITY], engines: ENGINES, ...game }, { physics })
  const { world } = run
  return {
    run,
    world,
    block: (left, top, width, height, body = {}) =>
      world.spawn({
        x: left + width / 2,
        y: top + height / 2,
        shape: { box: [width, height] },
        body: { type: 'static', ...body },
      }),
    terrain: (shape, body = {}) => world.spawn({ shape, body: { type: 'static', ...body } }),
    hero: (x, feet, character = {}) =>
      world.spawn({ name: 'hero', x, y: feet - figure.feet, shape: figure.shape, character }),
    feetOf: (hero) => hero.y + figure.feet,
    /** Holds `vx` for that many ticks, and returns in how many of them the hero was not grounded. */
    walk(hero, vx, ticks) {
      let airborne = 0
      for (let tick = 0; tick < ticks; tick++) {
        hero.vx = vx
        run.step()
        if (!hero.character.grounded) airborne++
      }
      return airborne
    },
  }
}
