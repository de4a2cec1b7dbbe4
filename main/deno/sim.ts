// Runs under Deno: takes a job on standard input, runs the game with no window, and answers on standard output.
import { Buffer } from 'node:buffer'
import type { HostOptions } from '../../renderer/sim/api/host.ts'
import { EvenstepError, messageOf } from '../../renderer/sim/errors/evenstep-error.ts'
import type { BlockingHost } from '../../renderer/sim/hosting/host.ts'
import { simGame } from '../games/sim-game.ts'
import { HOST_CALL_PREFIX, type RelayedCall, type RelayedReply, type SimJob, type SimReply } from './protocol.ts'
import { readLine } from './read-line.ts'

function described(error: unknown): SimReply['error'] {
  const { name = 'Error', stack = '' } = error instanceof Error ? error : {}
  return { name, message: messageOf(error), stack }
}

/** The command that started this process runs the host module, and ends it when this process ends. */
async function startHost(host: HostOptions): Promise<BlockingHost> {
  const relay = (call: Omit<RelayedCall, 'id' | 'game'>): RelayedReply => {
    print('%s', `\n${HOST_CALL_PREFIX}${JSON.stringify({ id: 0, game: '', ...call })}`)
    return JSON.parse(readLine())
  }
  const { error } = relay({ host })
  if (error !== undefined) throw new EvenstepError(error)
  return {
    call(name, args) {
      const { value, error } = relay({ call: { name, args } })
      return { value, error }
    },
    stop() {},
  }
}

async function runJob({ module, folder, request }: SimJob): Promise<SimReply> {
  const { title, report, replay, error } = await simGame((await import(module)).default, folder, request, startHost)
  return {
    run: { title, report, replayBase64: Buffer.from(replay).toString('base64') },
    error: error === undefined ? undefined : described(error),
  }
}

// Standard output is kept for the answer: what a game logs goes to standard error.
const print = console.log
Object.assign(console, { log: console.error, info: console.error, debug: console.error })
const job: SimJob = JSON.parse(readLine())
runJob(job)
  .catch((error: unknown): SimReply => ({ error: described(error) }))
  .then((answer) => {
    print(`\n${JSON.stringify(answer)}`)
    Deno.exit(0)
  })
