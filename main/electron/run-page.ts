import { app, type BrowserWindow } from 'electron'
import type { Log } from '../storage/log-file.ts'
import { PAGE_URL } from './app-scheme.ts'
import type { Manifest } from './manifest.ts'

/** How much longer a page is given, once Chromium has found that it takes no input. */
const HUNG_WAIT_MS = 10_000

/** Loads the page, logs what goes wrong in it, and offers a restart if it dies or hangs. */
export function runPage(window: BrowserWindow, manifest: Manifest, log: Log): void {
  const contents = window.webContents
  const load = (query: URLSearchParams): void => {
    window
      .loadURL(query.size > 0 ? `${PAGE_URL}?${query}` : PAGE_URL)
      .catch((error: Error) => log('warn', error.message))
  }
  contents.on('console-message', ({ level, message }) => {
    if (level === 'error' || level === 'warning') log(level === 'error' ? 'error' : 'warn', message)
    else if (manifest.development && level === 'info') console.log(message)
  })

  let hangTimer: NodeJS.Timeout | undefined
  let hasHung = false
  const stopWaiting = (): void => {
    clearTimeout(hangTimer)
    hangTimer = undefined
  }
  contents.on('unresponsive', () => {
    log('warn', 'The page has stopped answering.')
    hangTimer ??= setTimeout(() => {
      hasHung = true
      contents.forcefullyCrashRenderer()
    }, HUNG_WAIT_MS)
  })
  contents.on('responsive', stopWaiting)
  contents.on('destroyed', stopWaiting)

  contents.on('render-process-gone', (_event, details) => {
    const reason = hasHung ? 'hung' : details.reason
    hasHung = false
    stopWaiting()
    if (reason === 'clean-exit') return
    log('error', `The page's process ended: ${reason}, with code ${details.exitCode}.`)
    // Where even the offer cannot be shown, showing it again would never end.
    if (manifest.task || reason === 'launch-failed' || contents.getURL().includes('crashed=')) return app.exit(1)
    const query = new URLSearchParams(manifest.query)
    query.set('crashed', reason)
    // Chromium is still taking the dead process apart during this event.
    setImmediate(() => load(query))
  })
  load(new URLSearchParams(manifest.query))
}
