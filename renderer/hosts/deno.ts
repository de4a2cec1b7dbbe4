import type { Host } from '../sim/hosting/host.ts'
import type { ArgsOf, ServiceReply, ServiceRequest, Services } from '../sim/hosting/services.ts'
import { hostOver, remoteCall } from './host-over.ts'
import { localCall } from './web/local-call.ts'
import { PerGame } from './web/per-game.ts'
import { changedElsewhereError, openElsewhereError, TabLock } from './web/tab-lock.ts'
import { onUnloading } from './web/unloading.ts'
import { browserWindow } from './web/window.ts'

const GONE: ServiceReply = { error: 'Deno has stopped, so nothing can be saved or read. Start the game again.' }

/** Talks to Deno over one WebSocket, which keeps requests in order and tells Deno when the page has gone. */
export function createHost(): Host {
  // The secret leaves the address, where it could be copied or kept in the history, and still outlasts a reload.
  if (location.hash) sessionStorage.setItem('secret', location.hash.slice(1))
  history.replaceState(null, '', location.pathname + location.search)
  const address = `${location.host}/data?secret=${sessionStorage.getItem('secret')}`
  const toDeno = remoteCall(sender(new WebSocket(`ws://${address}`)))
  const locks = new PerGame((game) => new TabLock(game))
  /** The games that were open in no other tab when this one read their saves. */
  const owned = new Set<string>()
  const isFirst = async (game: string): Promise<boolean> => {
    if (await locks.of(game).isFirst) owned.add(game)
    return owned.has(game)
  }
  const ifOwned = <Method extends 'write' | 'remove'>(method: Method) => {
    return async (...args: ArgsOf<Services['storage'][Method]>): Promise<void> => {
      const [game, , slot] = args as string[]
      if (owned.has(game) || (await isFirst(game))) return void (await toDeno('storage', method, args))
      throw (locks.of(game).isHeld ? changedElsewhereError : openElsewhereError)(slot)
    }
  }
  const storage = { write: ifOwned('write'), remove: ifOwned('remove') }
  const host = hostOver(localCall({ window: browserWindow, storage }, toDeno), true)
  // What `teardown` saves at once is still sent.
  onUnloading(() => {
    host.close(true)
    for (const lock of locks.values()) lock.release()
  })
  return {
    ...host,
    tab: {
      isFirst,
      maySave: (game) => owned.has(game),
      lastWritesTarget: (game) => ({ kind: 'post', game, url: `http://${address}` }),
    },
  }
}

/** Each request has a number, as a slow one may be answered after later ones. */
function sender(socket: WebSocket): (request: ServiceRequest) => Promise<ServiceReply> {
  const unsent: string[] = []
  const waiting = new Map<number, (reply: ServiceReply) => void>()
  let lastId = 0
  socket.onopen = () => {
    for (const message of unsent.splice(0)) socket.send(message)
  }
  socket.onmessage = ({ data }) => {
    const { id, reply } = JSON.parse(data)
    waiting.get(id)?.(reply)
    waiting.delete(id)
  }
  socket.onclose = () => {
    for (const answer of waiting.values()) answer(GONE)
  }
  return async (request) => {
    if (socket.readyState > socket.OPEN) return GONE
    const id = ++lastId
    const message = JSON.stringify({ id, request })
    if (socket.readyState === socket.CONNECTING) unsent.push(message)
    else socket.send(message)
    return new Promise((answer) => waiting.set(id, answer))
  }
}
