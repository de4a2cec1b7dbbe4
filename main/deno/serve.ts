// Runs under Deno: serves a built page on loopback, and keeps its saves. It prints the page's URL, and ends when the
// page has gone or its standard input is closed.
import { Buffer } from 'node:buffer'
import { timingSafeEqual } from 'node:crypto'
import process from 'node:process'
import { createInterface } from 'node:readline'
import { openDataFolder } from '../services/data-folder.ts'
import { Dispatcher } from '../services/dispatcher.ts'
import { moduleService } from '../services/module.ts'
import { pageFile } from '../serving/page-files.ts'
import { HOST_CALL_PREFIX, type RelayedCall, type RelayedReply, type ServeJob } from './protocol.ts'

/** With no page connected, Deno ends this long after the last request. A page that reloads asks for itself sooner. */
const GONE_WAIT_MS = 2000
/** The same, once a page has been asked for. It may take long to start on a busy machine. */
const LOADING_WAIT_MS = 60_000

const { page, dataFolder, games, hosted, query }: ServeJob = JSON.parse(Deno.args[0])
const data = openDataFolder(dataFolder, games, (level, message) => level !== 'info' && console.error(message))
const dispatcher = new Dispatcher({
  ...data.services,
  module: moduleService(hosted, callModule),
  window: { quit: { args: [], run: () => void end() } },
})
const secret = crypto.randomUUID()
const sockets = new Set<WebSocket>()
const relayed = new Map<number, (reply: RelayedReply) => void>()
let lastRelayedId = 0
let endTimer: ReturnType<typeof setTimeout> | undefined
/** Whether a page has been fetched and has not yet connected. */
let isLoading = false

async function end(): Promise<never> {
  await dispatcher.settled()
  return Deno.exit(0)
}

/** The command that started this process runs the host module. */
async function callModule(game: string, name: string, args: string): Promise<string> {
  const call: RelayedCall = { id: ++lastRelayedId, game, call: { name, args } }
  console.log('%s', HOST_CALL_PREFIX + JSON.stringify(call))
  const { value, error } = await new Promise<RelayedReply>((resolve) => relayed.set(call.id, resolve))
  relayed.delete(call.id)
  if (value === undefined) throw new Error(error)
  return value
}

async function respond(request: Request): Promise<Response> {
  // Another site can point a name of its own at this address, but not send this Host with it.
  if (request.headers.get('host') !== host) return new Response(null, { status: 403 })
  const url = new URL(request.url)
  if (url.pathname !== '/data') {
    if (request.method !== 'GET') return new Response(null, { status: 405 })
    if (url.pathname === '/') isLoading = true
    if (endTimer !== undefined) endUnlessPageReturns()
    const { body, ...rest } = await pageFile(page, url.pathname)
    return new Response(body, rest)
  }
  // Any page may open a WebSocket to any address. The browser vouches for its origin, and the secret for the rest.
  const isOurs = request.headers.get('origin') === `http://${host}` && isSecret(url.searchParams.get('secret') ?? '')
  // A worker posts its last saves itself, when its page is unloading.
  if (isOurs && request.method === 'POST') return Response.json(await dispatcher.answer(parsed(await request.text())))
  if (!isOurs || request.headers.get('upgrade')?.toLowerCase() !== 'websocket')
    return new Response(null, { status: 403 })
  const { socket, response } = Deno.upgradeWebSocket(request)
  answerCalls(socket)
  return response
}

function isSecret(guess: string): boolean {
  const [given, wanted] = [Buffer.from(guess), Buffer.from(secret)]
  return given.length === wanted.length && timingSafeEqual(given, wanted)
}

function endUnlessPageReturns(): void {
  clearTimeout(endTimer)
  endTimer = setTimeout(end, isLoading ? LOADING_WAIT_MS : GONE_WAIT_MS)
}

function answerCalls(socket: WebSocket): void {
  sockets.add(socket)
  isLoading = false
  clearTimeout(endTimer)
  endTimer = undefined
  socket.onmessage = async (event) => {
    const { id, request } = parsed(event.data)
    const reply = await dispatcher.answer(request)
    if (socket.readyState === socket.OPEN) socket.send(JSON.stringify({ id, reply }))
  }
  socket.onclose = () => {
    sockets.delete(socket)
    if (sockets.size === 0) endUnlessPageReturns()
  }
}

function parsed(message: unknown): { id?: unknown; request?: unknown } {
  try {
    return Object(JSON.parse(String(message)))
  } catch {
    // Refused like any other message of the wrong form.
    return {}
  }
}

const server = Deno.serve({ hostname: '127.0.0.1', port: 0, onListen: () => {} }, respond)
const host = `127.0.0.1:${server.addr.port}`
// A browser sends no one the part after the #.
console.log(`http://${host}/?${query}#${secret}`)
for await (const line of createInterface(process.stdin)) {
  const reply: RelayedReply = JSON.parse(line)
  relayed.get(reply.id)?.(reply)
}
await end()
