import { resolve } from 'node:path'
import type { Opening } from '../../renderer/sim/hosting/listing.ts'
import { checkEngines } from '../games/check-engines.ts'
import { currentGame, type GameLocation, locateGame, locateGameOrMap } from '../games/locate-game.ts'
import { stageApp } from '../launch/development-app.ts'
import { hasDisplay } from '../launch/display.ts'
import { runTask } from '../launch/run-task.ts'
import { showApp } from '../launch/show-app.ts'
import { showInDeno } from '../launch/show-in-deno.ts'
import { scratchFolder } from '../scratch-folder.ts'
import { writeOutput } from './files.ts'

const TRIAL_SAMPLE = 'scroller'
const TRIAL_PICTURE = '.evenstep/screenshot.png'

export interface PlayOptions {
  readonly physics?: string
  readonly seed?: number
  readonly painter?: Opening['painter']
  readonly host: 'electron' | 'browser' | 'deno'
}

export async function play(name: string | undefined, { physics, seed, painter, host }: PlayOptions): Promise<void> {
  const game = name === undefined ? currentGame() : locateGameOrMap(name)
  const opening: Opening = { physics, painter, seed: seed?.toString() }
  if (host === 'electron' && !hasDisplay()) return tryOut(game ?? locateGame(TRIAL_SAMPLE), opening)
  const app = await stageApp(scratchFolder().path, game, opening)
  checkEngines('--physics', [physics], game && app.games[0].settings)
  await (host === 'deno' ? showInDeno(app) : showApp(app, host))
}

/** Nobody could see or close a window, so the game plays for a moment and leaves proof that it did. */
async function tryOut(game: GameLocation, opening: Opening): Promise<void> {
  const app = await stageApp(scratchFolder().path, game, { ...opening, view: 'trial' })
  const { settings } = app.games[0]
  checkEngines('--physics', [opening.physics], settings)
  console.log(`There is no display, so '${settings.title}' plays for a few seconds on a virtual one.`)
  const { png, figures, ranIn } = await runTask(app)
  if (figures) {
    const { physics, painter, frames, ticks, seconds } = figures
    const ms = (value: number): string => `${value.toFixed(2)} ms`
    console.log(`  Ran in ${ranIn}, on '${physics}', with the ${painter} painter.`)
    console.log(
      `  ${frames} frames and ${ticks} ticks in ${seconds.toFixed(1)} s: ${Math.round(frames / seconds)} frames a second.`,
    )
    console.log(`  Between frames: median ${ms(figures.medianFrameMs)}, longest ${ms(figures.longestFrameMs)}.`)
    console.log(`  Mean work: ${ms(figures.meanTickMs)} a tick, ${ms(figures.meanPaintMs)} a paint.`)
  }
  await writeOutput(TRIAL_PICTURE, png)
  console.log(`Saved a screenshot: ${resolve(TRIAL_PICTURE)}`)
}
