import type { LocalService } from './local-call.ts'

/** Only in Chromium's browsers. */
interface KeyboardLock {
  readonly keyboard?: { lock(codes: string[]): Promise<void> }
}

/** Full screen as a browser gives it to a page. */
export const browserWindow: LocalService<'window'> = {
  isFullScreen: async () => Boolean(document.fullscreenElement),
  async setFullScreen(on) {
    if (on === Boolean(document.fullscreenElement)) return
    if (!on) return document.exitFullscreen()
    await document.documentElement.requestFullscreen()
    // Otherwise the browser takes Esc to leave full screen, and the game's menu never sees it.
    await (navigator as KeyboardLock).keyboard?.lock(['Escape']).catch(() => {})
  },
}
