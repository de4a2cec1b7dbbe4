import type { Callbacks } from '../../sim/core/world/callbacks.ts'
import { addHostAssets } from '../../sim/game/host-assets.ts'
import { loadAssets } from '../../sim/game/load-assets.ts'
import { StatesCopier } from '../../sim/game/states.ts'
import type { LastWritesTarget } from '../../sim/hosting/host.ts'
import { checkGame } from '../../sim/settings/settings.ts'
import { emptyStatus, Runner } from '../link/runner.ts'
import { type FromWorker, type StartCommand, type ToWorker, toPlainError, type Update } from './messages.ts'
import { PictureSender } from './picture-changes.ts'

type WriteLast = (target: LastWritesTarget, slot: string, text?: string) => void

/** Makes this worker run a game for the page that started it. */
export function serveSimulation(
  load: () => Promise<{ default: unknown }>,
  openLastWrites: (target: LastWritesTarget) => WriteLast,
): void {
  const sender = new PictureSender()
  let buffers: ArrayBuffer[] = []
  let runner: Runner
  let copier: StatesCopier | undefined
  let writeLast: WriteLast | undefined
  /** Set once the page is unloading. */
  let lastWrites: LastWritesTarget | undefined
  let stopped = false
  let queue = Promise.resolve()

  function post(message: FromWorker): void {
    const transfer = buffers
    buffers = []
    self.postMessage(message, { transfer })
  }

  const callbacks: Callbacks = {
    store: (slot, text) => (lastWrites ? writeLast?.(lastWrites, slot, text) : post({ type: 'store', slot, text })),
    request: (what) => post({ type: 'request', what }),
    send: (channel, data) => post({ type: 'send', channel, data }),
    warn: (message) => post({ type: 'warn', message }),
  }

  function update(tickMs: number): Update {
    const { core, picture } = runner.simulation
    const status = emptyStatus()
    runner.readStatus(status)
    const { behaviour, scenes } = core.settings
    const isDrawn =
      core.settings.views.length > 0 || behaviour.draw || scenes.get(core.context.scenes.current ?? '')?.draw
    copier ??= new StatesCopier(core)
    const states = isDrawn ? copier.copy() : undefined
    return { status, states, sounds: runner.takeSounds(), tickMs, picture: sender.changes(picture, buffers) }
  }

  function tick(frame: Float32Array): void {
    if (stopped) return
    try {
      const startMs = performance.now()
      runner.simulation.core.inputFrame.set(frame)
      runner.step()
      post({ type: 'ticked', update: update(performance.now() - startMs) })
    } catch (error) {
      stopped = true
      post({ type: 'threw', error: toPlainError(error) })
    }
  }

  async function start({ start, files, hostAssets }: StartCommand): Promise<void> {
    writeLast = start.lastWrites && openLastWrites(start.lastWrites)
    const settings = checkGame((await load()).default)
    const own = await loadAssets(
      settings.assets,
      async (path) => files.get(path) ?? Promise.reject(new Error(path)),
      undefined,
      true,
    )
    const assets = hostAssets ? await addHostAssets(own, hostAssets, callbacks) : own
    runner = await Runner.start(settings, assets, start, callbacks)
  }

  async function handle(message: ToWorker): Promise<void> {
    if (message.type === 'tick') return tick(message.frame)
    if (message.type === 'post') return runner.post(message.channel, message.data)
    const { command } = message
    if (command.type === 'dispose' && command.lastWrites) {
      lastWrites = command.lastWrites
      writeLast ??= openLastWrites(lastWrites)
    }
    try {
      const value = await (command.type === 'start' ? start(command) : runner.handleCommand(command))
      const redrawn = ['start', 'goTo', 'edit'].includes(command.type)
      post({ type: 'answer', value, update: redrawn ? update(0) : undefined })
    } catch (error) {
      post({ type: 'answer', error: toPlainError(error) })
    }
  }

  // A tick must not overtake a command that is waiting for an engine to load.
  self.onmessage = ({ data }: MessageEvent<ToWorker>): void => {
    queue = queue.then(() => handle(data))
  }
}
