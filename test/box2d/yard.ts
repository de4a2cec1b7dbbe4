/** The source of a game with contacts, bounces and joints. Its title tells the height of its last box after 90 ticks. */
export const yardSource = (worker) => `import { defineGame } from 'evenstep'
export default defineGame({
  physics: 'box2d',
  worker: ${worker},
  gravity: [0, 1000],
  setup({ world }) {
    world.spawn({ y: 20, shape: { box: [2000, 40] }, body: { type: 'static' } })
    const all = Array.from({ length: 60 }, (_, index) => {
      const shape = index % 3 ? { box: [20, 14] } : { circle: 9 }
      return world.spawn({ x: (index * 37) % 90, y: -20 - 8 * index, shape, body: { restitution: (index % 2) / 2 } })
    })
    for (let index = 1; index < 12; index++) world.joint({ type: 'rope', a: all[index - 1], b: all[index] })
    const { box2d, world: id } = world.native('box2d')
    return { last: all[59], result: '', awake: box2d.b2World_GetAwakeBodyCount(id) }
  },
  tick({ world }, state) {
    if (world.tick === 90) state.result = \`\${state.awake} bodies, \${state.last.y}\`
  },
  draw(_context, { result }) {
    document.title = result
  },
})`
