// Runs under Deno: takes a job on standard input, runs the game with no window, and answers on standard output.
import { Buffer } from 'node:buffer'
import { messageOf } from '../../renderer/sim/errors/evenstep-error.ts'
import { simGame } from '../games/sim-game.ts'
import type { SimJob, SimReply } from './protocol.ts'

function described(error: unknown): SimReply['error'] {
  const { name = 'Error', stack = '' } = error instanceof Error ? error : {}
  return { name, message: messageOf(error), stack }
}

async function runJob({ module, folder, request }: SimJob): Promise<SimReply> {
  const { title, report, replay, error } = await simGame((await import(module)).default, folder, request)
  return {
    run: { title, report, replayBase64: Buffer.from(replay).toString('base64') },
    error: error === undefined ? undefined : described(error),
  }
}

// Standard output is kept for the answer: what a game logs goes to standard error.
const print = console.log
Object.assign(console, { log: console.error, info: console.error, debug: console.error })
const job: SimJob = await new Response(Deno.stdin.readable).json()
runJob(job)
  .catch((error: unknown): SimReply => ({ error: described(error) }))
  .then((answer) => {
    print(`\n${JSON.stringify(answer)}`)
    Deno.exit(0)
  })
