import { join } from 'node:path'
import { app, BrowserWindow, type Input } from 'electron'
import type { DataFolder } from '../storage/data-folder.ts'
import { PAGE_URL } from './app-scheme.ts'
import { CLOSING_CHANNEL } from './channels.ts'
import type { Manifest } from './manifest.ts'
import { answerRequests } from './requests.ts'
import { firstSize, recallPlace, rememberPlace } from './window-place.ts'

/** How long a closing window waits for the game's `teardown`. A game that hangs is closed all the same. */
const CLOSING_WAIT_MS = 2000

/** Opens the app's one window. The app ends with it. */
export function openWindow(appFolder: string, manifest: Manifest, dataPath: string, data: DataFolder): BrowserWindow {
  const placeFile = join(dataPath, 'window.json')
  const place = recallPlace(placeFile)
  const window = new BrowserWindow({
    ...(place?.bounds ?? { ...firstSize(manifest.size), useContentSize: true }),
    ...(manifest.icon && { icon: join(appFolder, manifest.icon) }),
    title: manifest.title,
    backgroundColor: manifest.background,
    show: manifest.task !== 'hidden',
    minWidth: 160,
    minHeight: 120,
    webPreferences: {
      preload: join(appFolder, 'preload', 'index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      devTools: manifest.development === true,
      spellcheck: false,
      backgroundThrottling: !manifest.task,
    },
  })
  if (place?.maximised) window.maximize()
  if (place?.fullScreen) window.setFullScreen(true)

  let isQuitting = false
  const quit = async (): Promise<void> => {
    if (isQuitting) return
    isQuitting = true
    rememberPlace(window, placeFile)
    await data.settled()
    window.destroy()
  }
  window.on('close', (event) => {
    event.preventDefault()
    window.webContents.send(CLOSING_CHANNEL)
    setTimeout(quit, CLOSING_WAIT_MS)
  })
  window.on('closed', () => app.quit())
  answerRequests(window, data, quit)
  watchKeys(window)
  watchPage(window, manifest, data)
  load(window, manifest.query ?? '', data)
  return window
}

function load(window: BrowserWindow, query: string, data: DataFolder): void {
  window.loadURL(query ? `${PAGE_URL}?${query}` : PAGE_URL).catch((error: Error) => data.log('warn', error.message))
}

/** Full screen is the window's and not the page's, so that Chromium leaves Esc to the game. */
function watchKeys(window: BrowserWindow): void {
  window.webContents.on('before-input-event', (event, { type, code, alt, isAutoRepeat }: Input) => {
    if (type !== 'keyDown' || isAutoRepeat) return
    // This does nothing in a package, whose window has no developer tools.
    if (code === 'F12') window.webContents.toggleDevTools()
    if (code !== 'F11' && !(alt && code === 'Enter')) return
    event.preventDefault()
    window.setFullScreen(!window.isFullScreen())
  })
}

/** Logs what goes wrong in the page, and offers a restart if its process dies. */
function watchPage(window: BrowserWindow, manifest: Manifest, data: DataFolder): void {
  const contents = window.webContents
  contents.on('console-message', ({ level, message }) => {
    if (level === 'error' || level === 'warning') data.log(level === 'error' ? 'error' : 'warn', message)
    else if (manifest.development && level === 'info') console.log(message)
  })
  window.on('unresponsive', () => data.log('warn', 'The page has stopped answering.'))
  contents.on('render-process-gone', (_event, { reason, exitCode }) => {
    if (reason === 'clean-exit') return
    data.log('error', `The page's process ended: ${reason}, with code ${exitCode}.`)
    // Where even the offer cannot be shown, showing it again would never end.
    if (manifest.task || reason === 'launch-failed' || contents.getURL().includes('crashed=')) return app.exit(1)
    const query = new URLSearchParams(manifest.query)
    query.set('crashed', reason)
    // Chromium is still taking the dead process apart during this event.
    setImmediate(() => load(window, query.toString(), data))
  })
}
