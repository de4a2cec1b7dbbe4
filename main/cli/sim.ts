import { dirname } from 'node:path'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import { checkGame } from '../../renderer/sim/game/settings.ts'
import { runSim } from '../../renderer/sim/headless/sim.ts'
import { parseTimestamps } from '../../renderer/sim/headless/timestamps.ts'
import { folderReader } from '../games/folder-reader.ts'
import { loadGame } from '../games/load-game.ts'
import { currentGame, type GameLocation, locateGame } from '../games/locate-game.ts'
import type { EngineSwitch } from './arguments.ts'
import { checkEngines } from './check-engines.ts'
import { readInput, writeOutput } from './files.ts'
import { printJson, printTable, reserveOutput } from './output.ts'

const MOST_ROWS = 20
const FIELDS = ['x', 'y', 'angle', 'vx', 'vy', 'spin'] as const

interface SimOptions {
  readonly ticks?: number
  readonly frames?: string
  readonly physics?: string
  readonly seed?: number
  readonly switch?: readonly EngineSwitch[]
  readonly record?: string
  readonly json?: boolean
}

export async function sim(name: string | undefined, options: SimOptions): Promise<void> {
  const { ticks, frames, physics, seed, switch: switches = [], record, json } = options
  if (json) reserveOutput()
  const location = locateGame(name)
  const game = await loadGame(location.file)
  const settings = checkGame(game)
  checkEngines('--physics', [physics], settings)
  checkEngines(
    '--switch',
    switches.map(({ engine }) => engine),
    settings,
  )
  if (ticks === undefined && frames === undefined) {
    throw new EvenstepError('sim: say how long to run, with --ticks N or --frames FILE.')
  }
  const timestamps =
    frames === undefined ? undefined : parseTimestamps(new TextDecoder().decode(await readInput(frames)), frames)
  const read = folderReader(dirname(location.file))
  const id = recordedId(location)
  const { report, replay, error } = await runSim({ game, id, read, physics, seed, ticks, timestamps, switches })
  // The replay of a run that threw is the one most worth having.
  if (record !== undefined) await writeOutput(record, replay)
  if (error) throw error
  if (json) return printJson(report)

  console.log(`${settings.title}: ${report.ticks} ticks on '${report.physics}', hash ${report.hash}`)
  const rows = Object.entries(report.entities).map(([name, entity]) => [
    name,
    ...FIELDS.map((field) => entity[field].toFixed(2)),
  ])
  if (rows.length > 0) printTable([['', ...FIELDS], ...rows.slice(0, MOST_ROWS)])
  if (rows.length > MOST_ROWS) console.log(`… and ${rows.length - MOST_ROWS} more. --json prints them all.`)
  if (record !== undefined) console.log(`Saved the replay: ${record}`)
}

/** An id from which `evenstep replay` finds the game again. A project's name only does so in its own folder. */
function recordedId({ id, kind, file }: GameLocation): string {
  return kind === 'project' && currentGame()?.file !== file ? file : id
}
