import { dirname, resolve } from 'node:path'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import { parseTimestamps } from '../../renderer/sim/headless/timestamps.ts'
import { loadGame } from '../bundle/load-game.ts'
import { startHost } from '../bundle/start-host.ts'
import { currentGame, type GameLocation, locateGame } from '../games/locate-game.ts'
import { simGame } from '../games/sim-game.ts'
import type { EngineSwitch } from './arguments.ts'
import { readInput, writeOutput } from './files.ts'
import { printJson, printTable, reserveOutput } from './output.ts'

const MAX_ROWS = 20
const FIELDS = ['x', 'y', 'angle', 'vx', 'vy', 'spin'] as const

interface SimOptions {
  readonly ticks?: number
  readonly frames?: string
  readonly physics?: string
  readonly seed?: number
  readonly switch?: readonly EngineSwitch[]
  readonly data?: string
  readonly record?: string
  readonly json?: boolean
  readonly host: 'node' | 'deno'
}

export async function sim(name: string | undefined, options: SimOptions): Promise<void> {
  const { ticks, frames, physics, seed, switch: switches = [], record, json } = options
  if (json) reserveOutput()
  const location = locateGame(name)
  if (ticks === undefined && frames === undefined) {
    throw new EvenstepError('sim: say how long to run, with --ticks N or --frames FILE.')
  }
  const timestamps =
    frames === undefined ? undefined : parseTimestamps(new TextDecoder().decode(await readInput(frames)), frames)
  const [folder, data] = [dirname(location.file), options.data === undefined ? undefined : resolve(options.data)]
  const request = { id: recordedId(location), physics, seed, ticks, timestamps, switches, data }
  const { title, report, replay, error } =
    options.host === 'deno'
      ? await (await import('../launch/sim-in-deno.ts')).simInDeno(location.file, request)
      : await simGame(await loadGame(location.file), folder, request, (host) => startHost(host, folder, data))
  // The replay of a run that threw is the one most worth having.
  if (record !== undefined) await writeOutput(record, replay)
  if (error) throw error
  if (json) return printJson(report)

  console.log(`${title}: ${report.ticks} ticks on '${report.physics}', hash ${report.hash}`)
  const rows = Object.entries(report.entities).map(([name, entity]) => [
    name,
    ...FIELDS.map((field) => entity[field].toFixed(2)),
  ])
  if (rows.length > 0) printTable([['', ...FIELDS], ...rows.slice(0, MAX_ROWS)])
  if (rows.length > MAX_ROWS) console.log(`… and ${rows.length - MAX_ROWS} more. --json prints them all.`)
  if (record !== undefined) console.log(`Saved the replay: ${record}`)
}

/** An id from which `evenstep replay` finds the game again. A project's name only does so in its own folder. */
function recordedId({ id, kind, file }: GameLocation): string {
  return kind === 'project' && currentGame()?.file !== file ? file : id
}
