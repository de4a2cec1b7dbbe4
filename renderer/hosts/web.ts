import { EvenstepError } from '../sim/errors/evenstep-error.ts'
import type { Host } from '../sim/hosting/host.ts'
import { hostOver } from './host-over.ts'
import { localCall } from './web/local-call.ts'
import { browserReplays } from './web/replays.ts'
import { browserStorage } from './web/storage.ts'
import { browserWindow } from './web/window.ts'

export function createHost(): Host {
  const call = localCall(
    {
      storage: browserStorage(),
      log: { write: (level, message) => console[level](message) },
      replays: browserReplays,
      window: browserWindow,
    },
    () => Promise.reject(new EvenstepError('There is no host: this is a web build.')),
  )
  return hostOver(call, false)
}
