import type { Opening } from '../../renderer/sim/hosting/listing.ts'
import { checkEngines } from '../games/check-engines.ts'
import { locateGameOrMap } from '../games/locate-game.ts'
import { stageApp, withReplay } from '../launch/development-app.ts'
import { runTask } from '../launch/run-task.ts'
import { scratchFolder } from '../scratch-folder.ts'
import { writeOutput } from './files.ts'
import { readReplayInput } from './replay-input.ts'

interface ShotOptions {
  readonly ticks?: number
  readonly replay?: string
  readonly out: string
  readonly physics?: string
  readonly seed?: number
  readonly painter?: Opening['painter']
}

export async function shot(name: string | undefined, options: ShotOptions): Promise<void> {
  const { out, physics, seed, painter } = options
  const replay = options.replay === undefined ? undefined : await readReplayInput(options.replay, options.ticks)
  const ticks = replay?.ticks ?? options.ticks ?? 0
  const opening: Opening = { view: 'shot', ticks: String(ticks), physics, seed: seed?.toString(), painter }
  const app = await stageApp(scratchFolder().path, locateGameOrMap(name), opening)
  const { settings } = app.games[0]
  checkEngines('--physics', [physics], settings)
  await writeOutput(out, (await runTask(replay ? await withReplay(app, replay.bytes) : app)).png)
  console.log(`Saved ${out}, ${settings.size.join(' × ')}.`)
}
