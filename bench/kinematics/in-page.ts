// What runs in the browser: both sides of the collision benchmark, and the game whose garbage is counted.
import { createHost } from '../../renderer/hosts/web.ts'
import { startPlayer } from '../../renderer/play/start-player.ts'
import { startRun } from '../../renderer/sim/headless/run.ts'
import { arcadeCrowd } from './arcade.ts'
import { BODIES, type Crowd, type Figure } from './crowd.ts'
import { crowdGame, steadyGame } from './games.ts'

export type Side = 'ours' | 'theirs'

const FRAME_MS = 1000 / 144

let crowds: Record<Side, Crowd>

export async function makeCrowds(figure: Figure): Promise<void> {
  const run = await startRun(crowdGame(figure, BODIES))
  const movers = () => run.world.all('mover').map(({ x, y, vx, vy }) => ({ x, y, vx, vy }))
  crowds = { ours: { tick: () => run.step(), movers }, theirs: await arcadeCrowd(figure) }
}

export function millisecondsATick(side: Side, ticks: number): number {
  const start = performance.now()
  for (let tick = 0; tick < ticks; tick++) crowds[side].tick()
  return (performance.now() - start) / ticks
}

/** How many bodies are turned aside in a tick, to show that both sides do the same work. */
export function bounces(side: Side): number {
  const before = crowds[side].movers()
  crowds[side].tick()
  return crowds[side].movers().filter(({ vx, vy }, at) => vx !== before[at].vx || vy !== before[at].vy).length
}

/** Starts a player as a released game does. What this returns makes ready some frames, to be shown by a call. */
export async function startSteadyGame(): Promise<(frames: number) => () => number> {
  let waiting: FrameRequestCallback
  window.requestAnimationFrame = (callback) => {
    waiting = callback
    return 1
  }
  // Rasterising in software would take minutes, and makes no garbage in the page.
  for (const name of ['clear', 'drawArrays', 'drawArraysInstanced', 'drawElements', 'drawElementsInstanced'] as const) {
    WebGL2RenderingContext.prototype[name] = () => {}
  }
  const element = document.body.appendChild(document.createElement('div'))
  Object.assign(element.style, { position: 'relative', width: '80px', height: '60px' })
  const source = { id: 'steady', folder: './', load: async () => ({ default: steadyGame }) }
  const player = await startPlayer({ source, host: createHost(), element, painter: 'webgl', pauseOnBlur: false })
  let frame = 0
  return (frames) => {
    // A browser hands over each timestamp boxed. So does a list that also holds something else.
    const stampsMs = [{}, ...Array.from({ length: frames }, () => ++frame * FRAME_MS)]
    return function display() {
      const { tick } = player
      for (let at = 1; at <= frames; at++) waiting(stampsMs[at] as number)
      if (player.error) throw player.error
      return player.tick - tick
    }
  }
}
