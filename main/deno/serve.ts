// Runs under Deno: serves a built page on loopback, and keeps its saves. It prints the page's URL, and ends when the
// page has gone or its standard input is closed.
import { Buffer } from 'node:buffer'
import { timingSafeEqual } from 'node:crypto'
import { pageFile } from '../serving/page-files.ts'
import { DataFolder } from '../storage/data-folder.ts'
import type { ServeOrder } from './orders.ts'

/** A page that reloads is back within this time. */
const RETURN_WAIT_MS = 2000

const { page, dataFolder, games, query }: ServeOrder = JSON.parse(Deno.args[0])
const data = new DataFolder(dataFolder, games, (level, message) => level !== 'info' && console.error(message))
const secret = crypto.randomUUID()
const sockets = new Set<WebSocket>()
let leaving: ReturnType<typeof setTimeout> | undefined

async function end(): Promise<never> {
  await data.settled()
  return Deno.exit(0)
}

async function respond(request: Request): Promise<Response> {
  // Another site can point a name of its own at this address, but not send this Host with it.
  if (request.headers.get('host') !== host) return new Response(null, { status: 403 })
  if (request.method !== 'GET') return new Response(null, { status: 405 })
  const url = new URL(request.url)
  if (url.pathname !== '/data') {
    const { body, ...rest } = await pageFile(page, url.pathname)
    return new Response(body, rest)
  }
  // Any page may open a WebSocket to any address. The browser vouches for its origin, and the secret for the rest.
  const isOurs = request.headers.get('origin') === `http://${host}` && isSecret(url.searchParams.get('secret') ?? '')
  if (!isOurs || request.headers.get('upgrade')?.toLowerCase() !== 'websocket')
    return new Response(null, { status: 403 })
  const { socket, response } = Deno.upgradeWebSocket(request)
  attend(socket)
  return response
}

function isSecret(guess: string): boolean {
  const [given, wanted] = [Buffer.from(guess), Buffer.from(secret)]
  return given.length === wanted.length && timingSafeEqual(given, wanted)
}

/** Answers each request, in the order asked. */
function attend(socket: WebSocket): void {
  let answered: Promise<unknown> = Promise.resolve()
  sockets.add(socket)
  clearTimeout(leaving)
  socket.onmessage = (event) => {
    if (event.data === 'quit') return void end()
    const reply = data.answer(parsed(event.data))
    answered = answered.then(async () => {
      const json = JSON.stringify(await reply)
      if (socket.readyState === socket.OPEN) socket.send(json)
    })
  }
  socket.onclose = () => {
    sockets.delete(socket)
    if (sockets.size === 0) leaving = setTimeout(end, RETURN_WAIT_MS)
  }
}

function parsed(message: unknown): unknown {
  try {
    return JSON.parse(String(message))
  } catch {
    // Refused like any other message of the wrong form.
    return undefined
  }
}

const server = Deno.serve({ hostname: '127.0.0.1', port: 0, onListen: () => {} }, respond)
const host = `127.0.0.1:${server.addr.port}`
// A browser sends no one the part after the #.
console.log(`http://${host}/?${query}#${secret}`)
await new Response(Deno.stdin.readable).arrayBuffer()
await end()
