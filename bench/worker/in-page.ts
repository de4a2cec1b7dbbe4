// Each function is sent to the page as text, so it can use nothing else of this file.
import type { Player, PlayerOptions } from '../../renderer/play/player.ts'

declare const evenstep: {
  readonly host: PlayerOptions['host']
  readonly sources: readonly PlayerOptions['source'][]
  startPlayer(options: PlayerOptions): Promise<Player>
  player: Player
}
declare const drawn: { readonly gameMs: number; readonly marks: number }

/** How far the display's time and the drawn game's time moved in one frame. */
export interface Step {
  readonly realMs: number
  readonly gameMs: number
}

export async function restart(worker: boolean): Promise<void> {
  await evenstep.player.dispose()
  const element = document.getElementById('page') as HTMLElement
  evenstep.player = await evenstep.startPlayer({ source: evenstep.sources[0], host: evenstep.host, element, worker })
}

export function watchFrames(forMs: number): Promise<Step[]> {
  const { player } = evenstep
  const steps: Step[] = []
  const endMs = performance.now() + forMs
  let lastGameMs = drawn.gameMs
  return new Promise((resolve) => {
    const stop = player.onFrame(() => {
      steps.push({ realMs: player.figures.intervalMs, gameMs: drawn.gameMs - lastGameMs })
      lastGameMs = drawn.gameMs
      if (performance.now() < endMs) return
      stop()
      resolve(steps)
    })
  })
}

/** The mean time from a key's event to the end of the first frame that shows it, over presses spread across a tick. */
export async function meanInputDelayMs(presses: number): Promise<number> {
  const { player } = evenstep
  const send = (type: string): boolean =>
    document.body.dispatchEvent(new KeyboardEvent(type, { code: 'KeyM', bubbles: true }))
  let sumMs = 0
  for (let press = 0; press < presses; press++) {
    await new Promise((resolve) => setTimeout(resolve, 34 + (press % 17)))
    const [marks, startMs] = [drawn.marks, performance.now()]
    send('keydown')
    send('keyup')
    sumMs += await new Promise<number>((resolve) => {
      const stop = player.onFrame(() => {
        if (drawn.marks === marks) return
        stop()
        resolve(performance.now() - startMs)
      })
    })
  }
  return sumMs / presses
}
