/** A stirred heap, in which the least difference soon grows large. */
export const STIRRED_HEAP = `import { defineGame, math } from 'evenstep'
export default defineGame({
  gravity: [0, 600],
  setup({ world, random }) {
    const walls = [[400, 620, 900, 60], [-20, 0, 60, 1300], [820, 0, 60, 1300]]
    for (const [x, y, ...box] of walls) world.spawn({ x, y, shape: { box }, body: { type: 'static' } })
    world.spawn({ x: 150, y: 520, angle: 0.4, shape: { box: [300, 20] }, body: { type: 'static' } })
    world.field({ type: 'point', at: [400, 300], strength: 4e6, softening: 60 })
    world.field({ type: 'drag', linear: 0.1, quadratic: 0.001 })
    const shapes = [{ circle: 14 }, { box: [30, 20] }, { polygon: [[0, -16], [16, 12], [-14, 10]] }]
    for (let at = 0; at < 45; at++) {
      const body = { vx: 400 * random() - 200, spin: 8 * random() - 4, restitution: 0.6, damping: 0.05, spinDamping: 0.1 }
      world.spawn({ x: 80 + 70 * (at % 9), y: 40 + 60 * Math.floor(at / 9), angle: random(), shape: shapes[at % 3], body })
    }
    const spoon = world.spawn({ x: 500, y: 540, shape: { box: [160, 16] }, body: { type: 'kinematic', spin: 2 } })
    const hero = world.spawn({ x: 100, y: 400, shape: { box: [20, 30] }, character: {} })
    return { spoon, hero }
  },
  tick({ time }, { spoon, hero }) {
    spoon.vx = 150 * math.cos(time.seconds)
    hero.vx = 120 * math.sin(time.seconds)
  },
})`

/** For `page.evaluate`, in a development page whose own player is disposed: the hash of its game after so many ticks. */
export async function hashInPage({ physics, seed, ticks }) {
  const { startPlayer, sources, host } = evenstep
  const element = document.querySelector('#page')
  const player = await startPlayer({ source: sources[0], host, element, physics, seed, driven: true })
  await player.step(ticks)
  return player.hash().finally(() => player.dispose())
}
