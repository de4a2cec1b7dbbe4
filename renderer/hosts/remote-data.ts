import { EvenstepError } from '../sim/errors/evenstep-error.ts'
import type { Host } from '../sim/host.ts'
import { type DataRequest, LONGEST_LOG_MESSAGE, type Reply } from '../sim/hosting/messages.ts'
import { base64Of } from './base64.ts'

/** The value in a reply, or its error thrown. */
export function unwrap<Value>(reply: Reply): Value {
  if ('error' in reply) throw new EvenstepError(reply.error)
  return reply.value as Value
}

/** The part of a host whose files another process keeps. `send` must deliver requests in order. */
export function remoteData(
  send: (request: DataRequest) => Promise<Reply>,
): Pick<Host, 'storage' | 'log' | 'keepReplay'> {
  const ask = async <Value>(request: DataRequest): Promise<Value> => unwrap<Value>(await send(request))
  return {
    storage: (game) => ({
      list: (shelf) => ask({ kind: 'list', game, shelf }),
      read: (shelf, slot) => ask({ kind: 'read', game, shelf, slot }),
      write: (shelf, slot, text) => ask({ kind: 'write', game, shelf, slot, text }),
      remove: (shelf, slot) => ask({ kind: 'remove', game, shelf, slot }),
    }),
    log: (level, message) => {
      send({ kind: 'log', level, message: message.slice(0, LONGEST_LOG_MESSAGE) }).catch(() => console[level](message))
    },
    keepReplay: (game, reason, replay) => ask({ kind: 'keepReplay', game, reason, base64: base64Of(replay) }),
  }
}
