import type { Host } from '../sim/hosting/host.ts'
import type { ServiceReply, ServiceRequest } from '../sim/hosting/services.ts'
import { hostOver, remoteCall } from './host-over.ts'
import { localCall } from './web/local-call.ts'
import { browserWindow } from './web/window.ts'

const GONE: ServiceReply = { error: 'Deno has stopped, so nothing can be saved or read. Start the game again.' }

/** Talks to Deno over one WebSocket, which keeps requests in order and tells Deno when the page has gone. */
export function createHost(): Host {
  // The secret leaves the address, where it could be copied or kept in the history, and still outlasts a reload.
  if (location.hash) sessionStorage.setItem('secret', location.hash.slice(1))
  history.replaceState(null, '', location.pathname + location.search)
  const socket = new WebSocket(`ws://${location.host}/data?secret=${sessionStorage.getItem('secret')}`)
  const host = hostOver(localCall({ window: browserWindow }, remoteCall(sender(socket))), true)
  // A browser's window does not wait, but what `teardown` saves at once is still sent.
  addEventListener('pagehide', host.close)
  return host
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
