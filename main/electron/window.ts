import { join } from 'node:path'
import { app, BrowserWindow, type Input, powerSaveBlocker } from 'electron'
import type { DataFolder } from '../services/data-folder.ts'
import { Dispatcher, type ProvidedServices } from '../services/dispatcher.ts'
import { windowService } from '../services/window.ts'
import { CLOSING_CHANNEL } from './channels.ts'
import { answerCalls } from './ipc.ts'
import type { Manifest } from './manifest.ts'
import { preloadPath } from './preload-path.ts'
import { runPage } from './run-page.ts'
import { firstSize, loadPlacement, savePlacement } from './window-place.ts'

/** How long a closing window waits for the game's `teardown`. A game that hangs is closed all the same. */
const CLOSING_WAIT_MS = 2000

/** Opens the app's one window. The app ends with it. */
export function openWindow(
  appFolder: string,
  manifest: Manifest,
  data: DataFolder,
  furtherServices: ProvidedServices,
): BrowserWindow {
  const placeFile = join(data.path, 'window.json')
  const place = loadPlacement(placeFile)
  // A picture or a trial must not depend on the game's window.
  const { fullscreen, ...own } = (!manifest.task && manifest.window) || {}
  const window = new BrowserWindow({
    ...firstSize(manifest.size),
    minWidth: 160,
    minHeight: 120,
    ...own,
    // The player chose no size for a window that cannot be resized, and a later version may need another.
    ...(place && own.resizable !== false
      ? place.bounds
      : { x: place?.bounds.x, y: place?.bounds.y, useContentSize: true }),
    ...(manifest.icon && { icon: join(appFolder, manifest.icon) }),
    title: manifest.title,
    backgroundColor: manifest.background,
    show: manifest.task !== 'hidden',
    webPreferences: {
      preload: preloadPath(appFolder),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      devTools: manifest.development === true,
      spellcheck: false,
      backgroundThrottling: !manifest.task,
      // A window that is only hidden may stop drawing, and a screenshot would wait for its next frame for ever.
      offscreen: manifest.task === 'hidden',
    },
  })
  if (place?.maximised) window.maximize()
  if (place?.fullScreen ?? fullscreen) window.setFullScreen(true)

  let isQuitting = false
  const quit = async (): Promise<void> => {
    if (isQuitting) return
    isQuitting = true
    savePlacement(window, placeFile)
    await dispatcher.settled()
    window.destroy()
  }
  const dispatcher = new Dispatcher({ ...data.services, ...furtherServices, window: windowService(window, quit) })
  const askToClose = (event: { preventDefault(): void }): void => {
    event.preventDefault()
    window.webContents.send(CLOSING_CHANNEL)
    setTimeout(quit, CLOSING_WAIT_MS)
  }
  window.on('close', askToClose)
  // Windows closes no window when it shuts down, and may end the process as soon as 'session-end' has returned. So
  // the game ends when Windows first asks. Objecting makes Windows wait, and it goes on once the app has quit.
  window.on('query-session-end', askToClose)
  // A forced shutdown does not ask.
  window.on('session-end', askToClose)
  window.on('closed', () => app.quit())
  // On X11 a restored window can have the focus without Chromium's noticing, and the page would then get no keys.
  window.on('restore', () => window.webContents.focus())
  answerCalls(window.webContents, dispatcher)
  watchKeys(window)
  keepScreenAwake(window)
  runPage(window, manifest, data.log)
  return window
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

/** Systems do not count a gamepad as activity, and would blank the screen in mid-play. */
function keepScreenAwake(window: BrowserWindow): void {
  window.on('focus', () => {
    const blocker = powerSaveBlocker.start('prevent-display-sleep')
    window.once('blur', () => powerSaveBlocker.stop(blocker))
  })
}
