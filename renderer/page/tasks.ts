// What the page does for a command that wants a result, and no player.
import type { Player, PlayerOptions } from '../play/player.ts'
import { startPlayer } from '../play/start-player.ts'
import { messageOf } from '../sim/errors/evenstep-error.ts'
import type { TaskResult } from '../sim/hosting/listing.ts'
import { checkGame } from '../sim/settings/settings.ts'

const TRIAL_MS = 3000

export async function postResult(task: Promise<TaskResult>): Promise<void> {
  const result = await task.catch((error: Partial<Error> | undefined): TaskResult => {
    return { error: { name: error?.name ?? 'Error', message: messageOf(error), stack: error?.stack ?? '' } }
  })
  await fetch('result', { method: 'POST', body: JSON.stringify(result) })
}

/** The picture after that many ticks, one pixel for each of the game's. */
export async function takeShot(options: PlayerOptions, ticks: number): Promise<TaskResult> {
  const [width, height] = checkGame((await options.source.load()).default).size
  Object.assign(options.element.style, { width: `${width}px`, height: `${height}px` })
  const player = await startPlayer({ ...options, driven: true, worker: false, quit: () => {} })
  await player.step(ticks)
  if (player.error || player.settings.views.length === 0) return { pngBase64: pngOf(player) }
  await settleViews(player.stage)
  return { screenshot: [width, height] }
}

/** Plays for a few seconds on the display's own frames, and measures them. */
export async function tryOut(options: PlayerOptions): Promise<TaskResult> {
  const player = await startPlayer({ ...options, driven: true, quit: () => {} })
  const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame)
  const intervalsMs: number[] = []
  let tickMs = 0
  let paintMs = 0
  const startMs = await nextFrame()
  player.frame(startMs)
  let lastMs = startMs
  while (lastMs - startMs < TRIAL_MS && !player.error) {
    const nowMs = await nextFrame()
    player.frame(nowMs)
    intervalsMs.push(nowMs - lastMs)
    tickMs += player.figures.tickMs * player.figures.ticks
    paintMs += player.figures.paintMs
    lastMs = nowMs
  }
  intervalsMs.sort((a, b) => a - b)
  const frames = intervalsMs.length
  const figures = {
    painter: player.painter,
    physics: player.physics,
    seconds: (lastMs - startMs) / 1000,
    frames,
    ticks: player.tick,
    medianFrameMs: intervalsMs[frames >> 1],
    longestFrameMs: intervalsMs[frames - 1],
    meanTickMs: tickMs / Math.max(1, player.tick),
    meanPaintMs: paintMs / frames,
  }
  return { pngBase64: pngOf(player), figures }
}

/** Lets a framework render and pictures and fonts load, and ends CSS animations, so that a shot is always the same. */
async function settleViews(stage: HTMLElement): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve))
  const images = Array.from(stage.querySelectorAll('img'))
  // A lazy picture that is out of sight would never load.
  for (const image of images) image.loading = 'eager'
  await Promise.allSettled([document.fonts.ready, ...images.map((image) => image.decode())])
  stage.style.caretColor = 'transparent'
  for (const animation of document.getAnimations()) {
    if (Number.isFinite(animation.effect?.getComputedTiming().endTime)) animation.finish()
    else animation.cancel()
  }
}

function pngOf(player: Player): string {
  if (player.error) throw player.error
  return player.capture().toDataURL('image/png').split(',')[1]
}
