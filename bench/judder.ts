// Judder on the model displays: our player beside five other engines' own loops.
import { displays, judder } from '../test/support/displays.ts'
import type { Benchmark } from './benchmark.ts'
import { type Enter, withArena } from './sprites/arena.ts'
import type { ContenderName } from './sprites/page.ts'

const PEERS = ['PixiJS', 'Phaser', 'Phaser unsmoothed', 'Excalibur', 'LittleJS', 'melonJS'] as const
/** In pixels a second: slow enough to cross the window once in the time of all the displays. */
const SPEED = 5

/** In per cent. One run goes from each display to the next, as a window that is dragged between them does. */
async function meanJudder(enter: Enter, name: ContenderName): Promise<number> {
  const entrant = await enter(name, { count: 1, speed: SPEED, blended: true })
  let sum = 0
  for (const { frames } of Object.values(displays)) {
    const stampsMs = frames.map(({ stamp }) => stamp)
    sum += judder(frames, await entrant.call('follow', stampsMs), SPEED)
  }
  await entrant.close()
  return sum / Object.keys(displays).length
}

const benchmark: Benchmark = {
  run: (report) =>
    withArena(async (enter) => {
      const ours = await meanJudder(enter, 'Evenstep')
      const peers: [string, number][] = []
      for (const name of PEERS) peers.push([name, await meanJudder(enter, name)])
      peers.sort((a, b) => a[1] - b[1])
      const figures = [['Evenstep', ours] as const, ...peers].map(([name, mean]) => `${name} ${mean.toPrecision(3)}`)
      report({
        work: 'Judder, averaged over the model displays',
        beside: "the best of the peers' loops, blended",
        target: 1 / 20,
        // Nothing here is timed, so every run gives the same figure.
        ratios: [ours / peers[0][1]],
        detail: `per cent: ${figures.join(', ')}`,
      })
    }),
}
export default benchmark
