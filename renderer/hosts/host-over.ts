import { EvenstepError } from '../sim/errors/evenstep-error.ts'
import type { Host } from '../sim/hosting/host.ts'
import { type Call, MAX_LOG_MESSAGE_LENGTH, type ServiceReply, type ServiceRequest } from '../sim/hosting/services.ts'
import { base64Of } from './base64.ts'

export interface PageHost extends Host {
  /** Runs the closing listeners. Resolves when all have ended, also those that an earlier call started. */
  close(isUnloading: boolean): Promise<unknown>
}

/** A host that does everything through one channel. */
export function hostOver(call: Call, canQuit: boolean): PageHost {
  const listeners = new Set<(isUnloading: boolean) => Promise<void>>()
  let closing: Promise<unknown> | undefined
  const close = (isUnloading: boolean): Promise<unknown> => {
    closing ??= Promise.allSettled([...listeners].map((listener) => listener(isUnloading)))
    return closing
  }
  const quit = (): void => void close(false).then(() => call('window', 'quit', []).catch(() => {}))
  return {
    call,
    close,
    storage: (game) => ({
      list: (namespace) => call('storage', 'list', [game, namespace]),
      read: (namespace, slot) => call('storage', 'read', [game, namespace, slot]),
      write: (namespace, slot, text) => call('storage', 'write', [game, namespace, slot, text]),
      remove: (namespace, slot) => call('storage', 'remove', [game, namespace, slot]),
    }),
    isFullScreen: () => call('window', 'isFullScreen', []),
    setFullScreen: (on) => call('window', 'setFullScreen', [on]),
    quit: canQuit ? quit : undefined,
    log(level, message) {
      call('log', 'write', [level, message.slice(0, MAX_LOG_MESSAGE_LENGTH)]).catch(() => console[level](message))
    },
    keepReplay: (game, reason, replay) => call('replays', 'keep', [game, reason, base64Of(replay)]),
    onClosing(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
  }
}

/** The channel to another process. `send` must deliver requests in order. */
export function remoteCall(send: (request: ServiceRequest) => Promise<ServiceReply>): Call {
  return async (service, method, args) => {
    const reply = await send({ service, method, args })
    if ('error' in reply) throw new EvenstepError(reply.error)
    return reply.value as never
  }
}
