import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { app, BrowserWindow, protocol } from 'electron'
import { type Listing, PACK_URL } from '../../renderer/sim/hosting/listing.ts'
import { stagedPath } from '../../renderer/sim/hosting/staged-path.ts'
import { type PageFile, pageFile } from '../serving/page-files.ts'
import { type SendCommand, withScreenshot } from '../serving/screenshot.ts'
import type { Manifest } from './manifest.ts'

export const PAGE_URL = 'app://game/'

/** Must be called before the app is ready. */
export function declareAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ])
}

/** Serves the app's page folder, and no other file, under app://. */
export function serveAppScheme(appFolder: string, manifest: Manifest): void {
  const page = join(appFolder, 'page')
  // `handle` first loads Node's fetch, which delays the first frame by a tenth. The older way serves while Electron has it.
  if (!manifest.task && typeof protocol.registerBufferProtocol === 'function') {
    protocol.registerBufferProtocol('app', async ({ url, method }, answer) => {
      const { status, headers, body } = await respond(page, url, method)
      answer({ statusCode: status, headers, data: Buffer.from(body.buffer, body.byteOffset, body.length) })
    })
    return
  }
  protocol.handle('app', async (request) => {
    if (manifest.task && request.method === 'POST' && request.url === `${PAGE_URL}result`) {
      const result = await withScreenshot(await request.text(), attachToWindow)
      await writeFile(join(appFolder, 'result.json'), result).finally(() => app.exit(0))
    }
    const { body, ...rest } = await respond(page, request.url, request.method)
    return new Response(body, rest)
  })
}

async function respond(page: string, url: string, method: string): Promise<PageFile> {
  const empty = { headers: {}, body: new Uint8Array() }
  if (!url.startsWith(PAGE_URL)) return { ...empty, status: 404 }
  if (method !== 'GET') return { ...empty, status: 405 }
  const path = new URL(url).pathname
  if (path !== `/${PACK_URL}`) return pageFile(page, path)
  return readPack(page).then(
    (body) => ({ ...empty, status: 200, body }),
    () => ({ ...empty, status: 404 }),
  )
}

async function readPack(page: string): Promise<Buffer<ArrayBuffer>> {
  const { games, packed = [] }: Listing = JSON.parse(await readFile(join(page, 'games.json'), 'utf8'))
  return Buffer.concat(
    await Promise.all(packed.map(([path]) => readFile(join(page, games[0].folder, stagedPath(path))))),
  )
}

async function attachToWindow(): Promise<SendCommand> {
  const [{ webContents }] = BrowserWindow.getAllWindows()
  webContents.debugger.attach()
  return (method, params) => webContents.debugger.sendCommand(method, params)
}
