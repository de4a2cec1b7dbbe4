import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { codeOf } from '../storage/disk.ts'
import { pageFile } from './page-files.ts'

export interface PageServer {
  /** Ends in a slash. */
  readonly url: string
  close(): void
}

export interface ServeOptions {
  /** Taken if it is free. A browser keeps saves by port. */
  readonly port?: number
  /** Called with what a page that was opened for a task posts to `result`. */
  readonly onResult?: (json: string) => void
}

/** Serves a built page to this machine alone. */
export async function servePage(folder: string, { port = 0, onResult }: ServeOptions = {}): Promise<PageServer> {
  const ownHost = (): string => `127.0.0.1:${(server.address() as AddressInfo).port}`
  const server = createServer(async (request, response) => {
    const path = (request.url ?? '/').split('?')[0]
    // Another site can point a name of its own at this address, but not send this Host with it.
    if (request.headers.host !== ownHost()) {
      response.writeHead(403).end()
    } else if (request.method === 'GET') {
      const { status, headers, body } = await pageFile(folder, path)
      response.writeHead(status, headers).end(body)
    } else if (onResult && path === '/result' && request.headers.origin === `http://${ownHost()}`) {
      await text(request).then(onResult, () => {})
      response.end()
    } else {
      response.writeHead(405).end()
    }
  })
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening')
  } catch (error) {
    if (codeOf(error) !== 'EADDRINUSE' && codeOf(error) !== 'EACCES') throw error
    await once(server.listen(0, '127.0.0.1'), 'listening')
  }
  return {
    url: `http://${ownHost()}/`,
    close: () => {
      server.close()
      server.closeAllConnections()
    },
  }
}
