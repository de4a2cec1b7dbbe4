import { once } from 'node:events'
import { mkdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { HostOptions } from '../../renderer/sim/api/host.ts'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import { writeGameModule } from '../bundle/load-game.ts'
import { prepareHost } from '../bundle/start-host.ts'
import type { SimJob, SimReply } from '../deno/protocol.ts'
import type { SimOutcome, SimRequest } from '../games/sim-game.ts'
import { scratchFolder } from '../scratch-folder.ts'
import { bundleForDeno, startDeno } from './deno-program.ts'
import { relayHostCalls } from './host-relay.ts'
import { exitOnSignals } from './signals.ts'

/** Runs a game under Deno, which may read the game's folder and use its data folder. None of the game runs in Node. */
export async function simInDeno(file: string, request: SimRequest): Promise<SimOutcome> {
  const scratch = scratchFolder()
  const bundle = join(scratch.path, 'game.mjs')
  const [script] = await Promise.all([
    bundleForDeno(scratch.path, 'sim'),
    writeGameModule(file, bundle, './evenstep.js'),
  ])
  const job: SimJob = { module: pathToFileURL(bundle).href, folder: dirname(file), request }
  const data = request.data === undefined ? [] : [request.data]
  // Deno could not make the folder, as it may not touch the one above.
  for (const folder of data) await mkdir(folder, { recursive: true }).catch(() => {})
  const deno = startDeno(script, { read: [scratch.path, job.folder, ...data], write: data })
  const stop = (): void => void deno.kill()
  exitOnSignals()
  process.on('exit', stop)
  let lastLine = ''
  relayHostCalls(
    deno,
    ({ host }) => prepareHost(host as HostOptions, job.folder, request.data, scratch.path),
    (line) => {
      lastLine = line
    },
  )
  deno.stdin.write(`${JSON.stringify(job)}\n`)
  const [code] = await once(deno, 'close')
  process.off('exit', stop)
  scratch.remove()
  if (code !== 0) throw new EvenstepError(`Deno ended with code ${code}.`)

  const { run, error: thrown }: SimReply = JSON.parse(lastLine)
  // Our own frames lie in the bundles, or are Deno's. Only the game's are worth showing.
  const isGames = (line: string): boolean => !line.includes(pathToFileURL(scratch.path).href) && !/\bext:/.test(line)
  const error =
    thrown && Object.assign(new Error(), thrown, { stack: thrown.stack.split('\n').filter(isGames).join('\n') })
  if (!run) throw error
  const report = run.report as SimOutcome['report']
  return { title: run.title, report, replay: Buffer.from(run.replayBase64, 'base64'), error }
}
