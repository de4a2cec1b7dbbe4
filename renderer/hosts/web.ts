import { EvenstepError } from '../sim/errors/evenstep-error.ts'
import type { Host } from '../sim/hosting/host.ts'
import { NO_HOST } from '../sim/hosting/services.ts'
import { hostOver } from './host-over.ts'
import { localCall } from './web/local-call.ts'
import { PerGame } from './web/per-game.ts'
import { browserReplays } from './web/replays.ts'
import { BrowserStorage } from './web/storage.ts'
import { onUnloading } from './web/unloading.ts'
import { browserWindow } from './web/window.ts'

export function createHost(): Host {
  const storages = new PerGame((game) => new BrowserStorage(game))
  const call = localCall(
    {
      storage: {
        list: (game, ...rest) => storages.of(game).list(...rest),
        read: (game, ...rest) => storages.of(game).read(...rest),
        write: (game, ...rest) => storages.of(game).write(...rest),
        remove: (game, ...rest) => storages.of(game).remove(...rest),
      },
      log: { write: (level, message) => console[level](message) },
      replays: browserReplays,
      window: browserWindow,
    },
    () => Promise.reject(new EvenstepError(`${NO_HOST}: this is a web build.`)),
  )
  const host = hostOver(call, false)
  onUnloading(() => {
    for (const storage of storages.values()) storage.startUnloading()
    host.close(true)
    for (const storage of storages.values()) storage.finishUnloading()
  })
  return {
    ...host,
    tab: {
      isFirst: (game) => storages.of(game).lock.isFirst,
      lastWritesTarget: (game) => storages.of(game).lastWritesTarget(),
      maySave: (game) => storages.of(game).lock.isHeld,
    },
  }
}
