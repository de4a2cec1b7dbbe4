import type { Bridge } from '../sim/hosting/messages.ts'
import type { PageHost } from './page-host.ts'
import { remoteData, unwrap } from './remote-data.ts'

declare const evenstepBridge: Bridge

export function createHost(): PageHost {
  const { send, onClosing } = evenstepBridge
  let finish: (() => Promise<void>) | undefined
  let isQuitting = false
  const quit = async (): Promise<void> => {
    if (isQuitting) return
    isQuitting = true
    try {
      await finish?.()
    } finally {
      // Messages arrive in order, and the main process ends only when the writes before this one have.
      send({ kind: 'quit' })
    }
  }
  onClosing(quit)
  return {
    ...remoteData(send),
    isFullScreen: async () => unwrap(await send({ kind: 'isFullScreen' })),
    setFullScreen: async (on) => unwrap(await send({ kind: 'setFullScreen', on })),
    quit,
    beforeClosing: (work) => {
      finish = work
    },
  }
}
