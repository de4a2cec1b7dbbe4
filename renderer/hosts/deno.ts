import type { DataRequest, Reply } from '../sim/hosting/messages.ts'
import { browserScreen } from './browser-screen.ts'
import type { PageHost } from './page-host.ts'
import { remoteData } from './remote-data.ts'

const GONE: Reply = { error: 'Deno has stopped, so nothing can be saved or read. Start the game again.' }

/** Talks to Deno over one WebSocket, which keeps requests in order and tells Deno when the page has gone. */
export function createHost(): PageHost {
  // The secret leaves the address, where it could be copied or kept in the history, and still outlasts a reload.
  if (location.hash) sessionStorage.setItem('secret', location.hash.slice(1))
  history.replaceState(null, '', location.pathname + location.search)
  const socket = new WebSocket(`ws://${location.host}/data?secret=${sessionStorage.getItem('secret')}`)
  const unsent: string[] = []
  const waiting: ((reply: Reply) => void)[] = []
  const post = (message: string): unknown =>
    socket.readyState === socket.CONNECTING ? unsent.push(message) : socket.send(message)
  socket.onopen = () => unsent.splice(0).forEach(post)
  socket.onmessage = ({ data }) => waiting.shift()?.(JSON.parse(data))
  socket.onclose = () => {
    for (const answer of waiting.splice(0)) answer(GONE)
  }
  const send = async (request: DataRequest): Promise<Reply> => {
    if (socket.readyState > socket.OPEN) return GONE
    post(JSON.stringify(request))
    return new Promise((answer) => waiting.push(answer))
  }

  let finish: (() => Promise<void>) | undefined
  const finishOnce = async (): Promise<void> => {
    const work = finish
    finish = undefined
    await work?.()
  }
  // A browser's window does not wait, but what `teardown` saves at once is still sent.
  addEventListener('pagehide', finishOnce)
  return {
    ...remoteData(send),
    ...browserScreen,
    quit: () => void finishOnce().finally(() => post('quit')),
    beforeClosing: (work) => {
      finish = work
    },
  }
}
