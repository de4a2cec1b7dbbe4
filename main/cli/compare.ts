import { dirname } from 'node:path'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import { type Comparison, compareEngines } from '../../renderer/sim/headless/compare.ts'
import { checkGame } from '../../renderer/sim/settings/settings.ts'
import { loadGame } from '../bundle/load-game.ts'
import { checkEngines } from '../games/check-engines.ts'
import { folderReader } from '../games/folder-reader.ts'
import { type GameLocation, locateGame } from '../games/locate-game.ts'
import { scratchFolder } from '../scratch-folder.ts'
import { printJson, printTable, reserveOutput } from './output.ts'
import { readReplayInput } from './replay-input.ts'

interface CompareOptions {
  readonly engines?: readonly string[]
  readonly ticks?: number
  readonly replay?: string
  readonly seed?: number
  readonly json?: boolean
}

export async function compare(name: string | undefined, options: CompareOptions): Promise<void> {
  const { engines, seed, json } = options
  if (json) reserveOutput()
  const replay = options.replay === undefined ? undefined : await readReplayInput(options.replay, options.ticks)
  const ticks = replay?.ticks ?? options.ticks
  const location = locateGame(name)
  if (ticks === undefined && json)
    throw new EvenstepError('compare: --json needs --ticks N or --replay FILE, to say how long to run.')
  if (ticks === undefined) return showSideBySide(location, options)

  const game = await loadGame(location.file)
  checkEngines('--engines', engines ?? [], checkGame(game))
  const read = folderReader(dirname(location.file))
  const rows = await compareEngines({ game, read, engines, seed, ticks, replay: replay?.bytes })
  if (json) return printJson({ ticks, engines: rows })

  const ran = rows.filter(({ refused }) => refused === undefined)
  printTable([
    ['engine', 'ms a tick', 'mean drift (px)', 'most drift (px)'],
    ...ran.map((row) => [
      engineOf(row),
      row.tickMs.toFixed(3),
      ...[row.meanDrift, row.mostDrift].map((px) => (row.matched ? px.toFixed(2) : '-')),
    ]),
  ])
  if (ran.length > 0)
    console.log(`Drift is the distance of each entity from its place on '${engineOf(ran[0])}', after ${ticks} ticks.`)
  for (const row of ran.filter(({ unmatched }) => unmatched))
    console.log(
      `${engineOf(row)}: entities of either run that are left out for want of a counterpart: ${row.unmatched}.`,
    )
  for (const { physics, refused } of rows) if (refused !== undefined) console.log(`${physics} did not run: ${refused}`)
}

function engineOf({ physics, switchedTo }: Comparison): string {
  return switchedTo === undefined ? physics : `${physics}, then ${switchedTo}`
}

async function showSideBySide(game: GameLocation, { engines, seed }: CompareOptions): Promise<void> {
  const { stageApp } = await import('../launch/development-app.ts')
  const { showApp } = await import('../launch/show-app.ts')
  const app = await stageApp(scratchFolder().path, game, {
    view: 'compare',
    engines: engines?.join(),
    seed: seed?.toString(),
  })
  checkEngines('--engines', engines ?? [], app.games[0].settings)
  await showApp(app, 'electron')
}
