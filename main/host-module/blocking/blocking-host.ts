import { once } from 'node:events'
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads'
import type { BlockingHost } from '../../../renderer/sim/hosting/host.ts'
import type { HostConfig } from '../protocol.ts'
import type { ThreadData } from './thread.ts'

/** Starts a host module for a run with no window, whose ticks are synchronous. `script` is thread.ts, bundled. */
export async function startBlockingHost(script: string, config: HostConfig): Promise<BlockingHost> {
  const { port1, port2 } = new MessageChannel()
  const signal = new Int32Array(new SharedArrayBuffer(4))
  const workerData: ThreadData = { config, port: port2, signal }
  const thread = new Worker(script, { workerData, transferList: [port2], execArgv: [] })
  await once(thread, 'online')
  // A run that is never disposed must not keep a test runner alive. The module's process ends with this one.
  thread.unref()
  let isStopped = false
  const ask = (message: unknown): ReturnType<BlockingHost['call']> => {
    Atomics.store(signal, 0, 0)
    port1.postMessage(message)
    Atomics.wait(signal, 0, 0)
    return receiveMessageOnPort(port1)?.message
  }
  return {
    call: (name, args) => (isStopped ? { error: 'The run was disposed.' } : ask({ name, args })),
    stop() {
      if (isStopped) return
      isStopped = true
      ask(undefined)
      thread.terminate()
    },
  }
}
