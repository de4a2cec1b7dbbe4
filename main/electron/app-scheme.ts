import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { app, BrowserWindow, protocol } from 'electron'
import { type Listing, PACK_URL } from '../../renderer/sim/hosting/listing.ts'
import { stagedPath } from '../../renderer/sim/hosting/staged-path.ts'
import { pageFile } from '../serving/page-files.ts'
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
  protocol.handle('app', async (request) => {
    if (!request.url.startsWith(PAGE_URL)) return new Response(null, { status: 404 })
    const path = new URL(request.url).pathname
    if (path === `/${PACK_URL}`) return new Response(await readPack(join(appFolder, 'page')))
    if (request.method === 'GET') {
      const { body, ...rest } = await pageFile(join(appFolder, 'page'), path)
      return new Response(body, rest)
    }
    if (!manifest.task || path !== '/result') return new Response(null, { status: 405 })
    await writeFile(join(appFolder, 'result.json'), await withScreenshot(await request.text(), attachToWindow))
    app.exit(0)
    return new Response(null)
  })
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
  // A hidden window draws no frame unless something is watching it.
  webContents.beginFrameSubscription(() => {})
  return (method, params) => webContents.debugger.sendCommand(method, params)
}
