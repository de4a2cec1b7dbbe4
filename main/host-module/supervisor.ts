import { statSync } from 'node:fs'
import { join } from 'node:path'
import { show } from '../../renderer/sim/errors/wording.ts'
import { CONFIG_VARIABLE, type FromHost, type HostConfig, MODULE_FILE, PROCESS_FILE, type ToHost } from './protocol.ts'

/** A process that is not stuck answers a ping within this time, also on a busy machine. */
const PING_WAIT_MS = 2000
const MAX_CALLS_IN_PROGRESS = 1000

export interface HostProcess {
  send(message: ToHost): void
  kill(): void
}

/** Starts a script in a process of its own. `onEnd` is given the reason why that has ended, or could not start. */
export type StartProcess = (
  script: string,
  options: { readonly cwd: string; readonly env: NodeJS.ProcessEnv },
  events: { onMessage(message: FromHost): void; onEnd(reason: string): void },
) => HostProcess

/**
 * Runs a host module in a process of its own, so that nothing it does can stop the game. The process starts with the
 * first call, and again with the next call after it has crashed, hung or been rebuilt.
 */
export class Supervisor {
  readonly #config: HostConfig
  readonly #start: StartProcess
  readonly #waiting = new Map<number, (reply: Omit<FromHost, 'id'>) => void>()
  #running: { readonly child: HostProcess; readonly builtMs?: number; readonly ready: Promise<unknown> } | undefined
  #lastId: number = 0

  constructor(config: HostConfig, start: StartProcess) {
    this.#config = config
    this.#start = start
  }

  /** Takes the arguments as text, and resolves to the result as text. Rejects with a message for the game. */
  async call(name: string, args: string): Promise<string> {
    if (this.#waiting.size >= MAX_CALLS_IN_PROGRESS) {
      throw new Error(`${MAX_CALLS_IN_PROGRESS} calls are waiting for the host module. Wait for their replies.`)
    }
    const { timeoutSeconds } = this.#config
    const { child, ready } = this.#ensureRunning()
    const [id, replied] = this.#send(child, { name, args })
    // The time that the system takes to start a process is not the function's.
    await ready
    const reply = await within(replied, timeoutSeconds * 1000)
    if (reply?.value !== undefined) return reply.value
    if (reply) throw new Error(reply.error)

    this.#waiting.delete(id)
    if (this.#running?.child === child && !(await within(this.#send(child, {})[1], PING_WAIT_MS))) {
      this.#end(child, 'it had stopped answering')
    }
    throw new Error(`${show(name)} did not answer within ${timeoutSeconds} s. If it needs longer, raise host.timeout.`)
  }

  stop(): void {
    if (this.#running) this.#end(this.#running.child, 'the game has ended')
  }

  #ensureRunning(): { child: HostProcess; ready: Promise<unknown> } {
    const { bundle, gameFolder } = this.#config
    const builtMs = statSync(join(bundle, MODULE_FILE), { throwIfNoEntry: false })?.mtimeMs
    if (this.#running && this.#running.builtMs !== builtMs) this.#end(this.#running.child, 'its code was changed')
    if (this.#running) return this.#running
    const child: HostProcess = this.#start(
      join(bundle, PROCESS_FILE),
      { cwd: gameFolder, env: { ...process.env, [CONFIG_VARIABLE]: JSON.stringify(this.#config) } },
      { onMessage: (message) => this.#receive(message), onEnd: (reason) => this.#end(child, reason) },
    )
    this.#running = { child, builtMs, ready: this.#send(child, {})[1] }
    return this.#running
  }

  #send(child: HostProcess, message: Omit<ToHost, 'id'>): [id: number, reply: Promise<Omit<FromHost, 'id'>>] {
    const id = ++this.#lastId
    child.send({ id, ...message })
    return [id, new Promise((resolve) => this.#waiting.set(id, resolve))]
  }

  /** The module itself can send on the same channel, so a message may be anything. */
  #receive(message: FromHost | null): void {
    if (!message) return
    this.#waiting.get(message.id)?.(message)
    this.#waiting.delete(message.id)
  }

  #end(child: HostProcess, reason: string): void {
    if (this.#running?.child !== child) return
    this.#running = undefined
    child.kill()
    for (const answer of this.#waiting.values()) answer({ error: `The host module's process ended: ${reason}.` })
    this.#waiting.clear()
  }
}

/** Resolves to undefined if the promise takes longer than that. */
function within<Value>(promise: Promise<Value>, ms: number): Promise<Value | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms, undefined)
    promise.then(resolve).finally(() => clearTimeout(timer))
  })
}
