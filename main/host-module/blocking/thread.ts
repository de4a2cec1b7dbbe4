// Supervises a host module for a thread that is blocked until each reply.
import { type MessagePort, workerData } from 'node:worker_threads'
import { childProcess } from '../child-process.ts'
import type { HostConfig } from '../protocol.ts'
import { Supervisor } from '../supervisor.ts'

export interface ThreadData {
  readonly config: HostConfig
  readonly port: MessagePort
  /** Set to 1 once the reply has been posted. */
  readonly signal: Int32Array
}

const { config, port, signal }: ThreadData = workerData
const supervisor = new Supervisor(config, childProcess(process.execPath, ['--enable-source-maps']))

port.on('message', async (call: { name: string; args: string } | undefined) => {
  const done = call ? supervisor.call(call.name, call.args) : Promise.resolve(supervisor.stop())
  port.postMessage(await done.then((value) => ({ value })).catch((error) => ({ error: error.message })))
  Atomics.store(signal, 0, 1)
  Atomics.notify(signal, 0)
})
