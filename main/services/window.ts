import type { BrowserWindow } from 'electron'
import * as v from 'valibot'
import type { Service } from './dispatcher.ts'

/** Under Deno the window is a browser's, so there the page does all of this but `quit` by itself. */
export function windowService(window: BrowserWindow, quit: () => void): Service<'window'> {
  return {
    isFullScreen: { args: [], run: () => window.isFullScreen() },
    setFullScreen: { args: [v.boolean()], run: (on) => window.setFullScreen(on) },
    quit: { args: [], run: () => void quit() },
  }
}
