import { once } from 'node:events'
import { dirname, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { pathToFileURL } from 'node:url'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import { writeGameModule } from '../bundle/load-game.ts'
import type { SimJob, SimReply } from '../deno/protocol.ts'
import type { SimOutcome, SimRequest } from '../games/sim-game.ts'
import { scratchFolder } from '../scratch-folder.ts'
import { bundleForDeno, startDeno } from './deno-program.ts'
import { exitOnSignals } from './signals.ts'

/** Runs a game under Deno, which may read the game's folder and do nothing else. None of the game runs in Node. */
export async function simInDeno(file: string, request: SimRequest): Promise<SimOutcome> {
  const scratch = scratchFolder()
  const bundle = join(scratch.path, 'game.mjs')
  const [script] = await Promise.all([
    bundleForDeno(scratch.path, 'sim'),
    writeGameModule(file, bundle, './evenstep.js'),
  ])
  const job: SimJob = { module: pathToFileURL(bundle).href, folder: dirname(file), request }
  const deno = startDeno(script, { read: [scratch.path, job.folder] })
  const stop = (): void => void deno.kill()
  exitOnSignals()
  process.on('exit', stop)
  deno.stdin.end(JSON.stringify(job))
  const [output, [code]] = await Promise.all([text(deno.stdout), once(deno, 'close')])
  process.off('exit', stop)
  scratch.remove()
  if (code !== 0) throw new EvenstepError(`Deno ended with code ${code}.`)

  const { run, error: thrown }: SimReply = JSON.parse(output.trimEnd().split('\n').at(-1) ?? '')
  // Our own frames lie in the bundles, or are Deno's. Only the game's are worth showing.
  const isGames = (line: string): boolean => !line.includes(pathToFileURL(scratch.path).href) && !/\bext:/.test(line)
  const error =
    thrown && Object.assign(new Error(), thrown, { stack: thrown.stack.split('\n').filter(isGames).join('\n') })
  if (!run) throw error
  const report = run.report as SimOutcome['report']
  return { title: run.title, report, replay: Buffer.from(run.replayBase64, 'base64'), error }
}
